import type { Session } from "../../api/session.ts";
import { CLASSES } from "../../api/surface.ts";
import type { Activation, Peek } from "../../lua/debugging/contract.ts";
import type { LuaValue } from "../../lua/values.ts";
import { catchMistake, Mistake } from "../../protocol/problem.ts";
import type { InspectRoot, NodePath, ValueNode } from "../../protocol/studio.ts";
import type { Run } from "../../runtime/run.ts";
import { isPlainObject } from "../../schema/given.ts";
import { Hook } from "../../schema/hook.ts";
import { Entity } from "../../sim/entity.ts";
import { Group } from "../../sim/groups.ts";
import type { Pause } from "./debugger.ts";

/** A value as a person reads it. Its parts are found only when it is opened. */
interface Shown extends Pick<ValueNode, "text" | "type" | "origin"> {
  readonly parts?: () => readonly Part[];
}

type Part = readonly [name: string, shown: Shown];
type Named = Iterable<readonly [name: string, value: unknown]>;

const MOST_PARTS = 200;
const SUMMARY = 4;

export function inspect(run: Run, pause: Pause | undefined, root: InspectRoot, open: readonly NodePath[]): ValueNode[] {
  const { session, world } = run;
  const inspector = new Inspector(session, (path) => open.includes(path));
  if ("state" in root) return inspector.values(session.states);
  if ("entity" in root) {
    const entity = world.entities.get(root.entity);
    return entity === undefined ? [] : inspector.entity(entity);
  }
  const activation = pause?.stack[root.frame];
  return activation === undefined ? [] : inspector.variables(activation);
}

/** Reads values of Lua and of the world. It runs no Lua, and changes nothing. */
export class Inspector {
  constructor(
    private readonly session: Session,
    private readonly isOpen: (path: NodePath, depth: number) => boolean,
  ) {}

  entity(entity: Entity): ValueNode[] {
    return this.#tree(() => this.#partsOfHost(entity));
  }

  values(named: Named): ValueNode[] {
    return this.#tree(() => this.#parts(named));
  }

  variables({ locals, upvalues }: Activation): ValueNode[] {
    return this.#tree(() => [...this.#parts(locals), ...this.#group("Upvalues", upvalues)]);
  }

  #tree(parts: () => readonly Part[]): ValueNode[] {
    return this.session.look(() => this.#nodes(parts(), "", 0));
  }

  #nodes(parts: readonly Part[], parent: NodePath, depth: number): ValueNode[] {
    return parts.map(([name, { parts: inner, ...shown }]) => {
      const path = depth === 0 ? name : `${parent}\n${name}`;
      const children = inner && this.isOpen(path, depth) ? this.#nodes(inner(), path, depth + 1) : undefined;
      return { name, ...shown, opens: inner !== undefined, ...(children && { children }) };
    });
  }

  #parts(named: Named): Part[] {
    const all = [...named];
    const shown = all.slice(0, MOST_PARTS).map(([name, value]): Part => [name, this.#show(value)]);
    return withRest(shown, all.length);
  }

  #group(name: string, named: Named = []): Part[] {
    const all = [...named];
    const text = all.slice(0, SUMMARY).map(([key, value]) => (/^\d+$/.test(key) ? this.#show(value).text : key));
    const summary = [...text, ...(all.length > SUMMARY ? ["…"] : [])].join(", ");
    return all.length === 0 ? [] : [[name, { type: "group", text: summary, parts: () => this.#parts(all) }]];
  }

  #show(value: unknown): Shown {
    if (value instanceof Hook) return { type: "function", text: "function", origin: value.origin };
    if (!Array.isArray(value) && !isPlainObject(value)) {
      return this.#peeked(this.session.sandbox.debugTools.peek(value as LuaValue));
    }
    const named = Array.isArray(value) ? numbered(value) : Object.entries(value).filter(isSet);
    const [[, group] = []] = this.#group("", named);
    return group ? { ...group, type: "table", text: `{ ${group.text} }` } : { type: "table", text: "{}" };
  }

  #peeked({ type, text, origin, host, entries }: Peek): Shown {
    const shown = { type, text, ...(origin && { origin }) };
    if (host !== undefined) return { ...shown, parts: () => this.#partsOfHost(host) };
    if (entries === undefined) return shown;
    const parts = (): Part[] => {
      const { first, count } = entries(MOST_PARTS);
      const peeked = first.map(([name, peek]): Part => [name, this.#peeked(peek)]);
      return withRest(peeked, count);
    };
    return { ...shown, parts };
  }

  #partsOfHost(host: object): Part[] {
    const { session } = this;
    const api = CLASSES.find(({ type }) => host instanceof type);
    const read = (names: readonly string[], get: (name: string) => unknown): Named =>
      names.map((name) => [name, orNothing(() => get(name))] as const).filter(isSet);
    const isGone = orNothing(() => [api?.assertValid?.(host)]) === undefined;
    if (api === undefined || isGone) return this.#parts([["valid", false]]);
    // Each mod has a `data` of its own, and all of them are shown below.
    const names = Object.keys(api.properties).filter((name) => name !== "data");
    const properties = read(names, (name) => api.properties[name]?.get(host, session));
    const fieldNames = Object.keys(api.fields?.schemas(host, session) ?? {});
    const fields = read(fieldNames, (name) => api.fields?.get(host, name, session));
    if (!(host instanceof Entity)) {
      return [
        ...this.#parts([...properties, ...fields]),
        ...this.#group("data", host instanceof Group ? host.data : []),
      ];
    }
    const memories = [...(host.memories ?? [])].filter(([, table]) => this.#show(table).parts);
    return [
      ...this.#group("data", host.data),
      ...this.#group("memory", memories),
      ...this.#group("statuses", host.statuses),
      ...this.#group("contents", numbered([...host.contents])),
      ...this.#group("fields", fields),
      ...this.#parts(properties),
    ];
  }
}

export function numbered(values: readonly unknown[]): Named {
  return values.map((value, index) => [String(index + 1), value]);
}

function isSet([, value]: readonly [string, unknown]): boolean {
  return value !== undefined;
}

function withRest(parts: Part[], count: number): Part[] {
  return count > parts.length ? [...parts, ["…", { type: "group", text: `${count - parts.length} more` }]] : parts;
}

/** Some properties raise an error at some moments, as `world.turn` does in a layout. */
function orNothing<Value>(read: () => Value): Value | undefined {
  const value = catchMistake(read);
  return value instanceof Mistake ? undefined : value;
}
