import type { Session } from "../../api/session.ts";
import { CLASSES } from "../../api/surface.ts";
import type { KeptVariable } from "../../lua/contract.ts";
import type { Activation, Peek } from "../../lua/debugging/contract.ts";
import type { LuaValue } from "../../lua/values.ts";
import { addTo } from "../../protocol/grouping.ts";
import { catchMistake, Mistake } from "../../protocol/problem.ts";
import type { InspectRoot, NodePath, ValueNode } from "../../protocol/studio.ts";
import type { Run } from "../../runtime/run.ts";
import { isPlainObject } from "../../schema/given.ts";
import { Hook } from "../../schema/hook.ts";
import { Entity } from "../../sim/entity.ts";
import { Group } from "../../sim/groups.ts";
import { TIMER } from "../../sim/kinds/timer.ts";
import { type ScriptRun, waitingLine } from "../../sim/time/script-runs.ts";
import type { Pause } from "./debugger.ts";
import { isSameScript, waitingStack } from "./script-calls.ts";
import { waitText } from "./wording.ts";

/** A value as a person reads it. Its parts are found only when it is opened. */
interface Shown extends Pick<ValueNode, "text" | "type" | "origin" | "variable"> {
  readonly parts?: () => readonly Part[];
}

type Part = readonly [name: string, shown: Shown];
type Named = Iterable<readonly [name: string, value: unknown]>;

const MOST_PARTS = 200;
const SUMMARY = 4;

export function inspect(run: Run, pause: Pause | undefined, root: InspectRoot, open: readonly NodePath[]): ValueNode[] {
  const { session, world } = run;
  const inspector = new Inspector(
    session,
    (path, depth) => ("kept" in root && depth === 0) || open.includes(path),
    pause,
  );
  if ("kept" in root) return inspector.kept();
  if ("timers" in root) return inspector.timers();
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
    private readonly pause?: Pause,
  ) {}

  entity(entity: Entity): ValueNode[] {
    return this.#tree(() => this.#partsOfHost(entity));
  }

  values(named: Named): ValueNode[] {
    return this.#tree(() => this.#parts(named));
  }

  variables(activation: Activation): ValueNode[] {
    return this.#tree(() => this.#variables(activation));
  }

  kept(): ValueNode[] {
    const byMod = new Map<string, KeptVariable[]>();
    for (const variable of this.session.sandbox.keptVariables()) addTo(byMod, variable.origin.mod, variable);
    const row = ({ name, exact, origin, key }: KeptVariable): Part => [
      name,
      { ...this.#show(exact), origin, variable: key },
    ];
    return this.#tree(() => [...byMod].flatMap(([mod, variables]) => heading(mod, listed(variables, row))));
  }

  timers(): ValueNode[] {
    return this.#tree(() => this.#timers(undefined));
  }

  #variables({ locals, upvalues }: Activation): Part[] {
    return [...this.#parts(locals), ...this.#group("Upvalues", upvalues)];
  }

  /** Soonest first. */
  #timers(owner: Entity | undefined): Part[] {
    const { world } = this.session;
    const timers = [...world.timers].filter((timer) => timer.owner === owner).sort((a, b) => a.due - b.due);
    return listed(timers, ({ id, run, due, data }) => {
      const origin = (run ?? world.content.find(TIMER, id)?.fields.run)?.origin;
      return [run ? "function" : id, { ...this.#show(data), type: "group", text: `due on turn ${due}`, origin }];
    });
  }

  #script({ id }: Entity, behaviour: string, run: ScriptRun): Shown {
    const { session, pause } = this;
    const isStopped = pause && isSameScript(pause.script, { entity: id, behaviour });
    const origin = isStopped ? pause.stack[0]?.origin : waitingLine(session.world, run);
    if (origin === undefined) return { type: "group", text: "starts again at its next go", origin: run.script.origin };
    const parts = (): Part[] =>
      listed(isStopped ? pause.stack : waitingStack(session, behaviour, run), (activation) => [
        activation.name ?? "function",
        {
          type: "group",
          text: [...activation.locals.keys()].join(", "),
          origin: activation.origin,
          parts: () => this.#variables(activation),
        },
      ]);
    return { type: "group", text: isStopped ? "stopped in the debugger" : waitText(run), origin, parts };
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
    const summary = summaryOf(text, all.length);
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
      ...heading(
        "scripts",
        listed([...(host.scripts ?? [])], ([key, run]) => [key, this.#script(host, key, run)]),
      ),
      ...heading("timers", this.#timers(host)),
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

/** A node is known by its name, so one that repeats is numbered. */
function listed<Item>(items: readonly Item[], partOf: (item: Item) => Part): Part[] {
  const counts = new Map<string, number>();
  const parts = items.slice(0, MOST_PARTS).map((item): Part => {
    const [name, shown] = partOf(item);
    const count = (counts.get(name) ?? 0) + 1;
    counts.set(name, count);
    return [count === 1 ? name : `${name} (${count})`, shown];
  });
  return withRest(parts, items.length);
}

function heading(name: string, parts: readonly Part[]): Part[] {
  return parts.length === 0
    ? []
    : [[name, { type: "group", text: summaryOf(parts.map(([part]) => part)), parts: () => parts }]];
}

function summaryOf(texts: readonly string[], count = texts.length): string {
  return [...texts.slice(0, SUMMARY), ...(count > SUMMARY ? ["…"] : [])].join(", ");
}

function withRest(parts: Part[], count: number): Part[] {
  return count > parts.length ? [...parts, ["…", { type: "group", text: `${count - parts.length} more` }]] : parts;
}

/** Some properties raise an error at some moments, as `world.turn` does in a layout. */
function orNothing<Value>(read: () => Value): Value | undefined {
  const value = catchMistake(read);
  return value instanceof Mistake ? undefined : value;
}
