import { modOf } from "../protocol/ids.ts";
import type { Origin } from "../protocol/problem.ts";
import { sameBytes } from "../protocol/same-bytes.ts";
import type { LuaValue } from "../lua/values.ts";
import { jsonText } from "../protocol/json-text.ts";
import type { Run } from "../runtime/run.ts";
import { isPlainObject } from "../schema/given.ts";
import { captureWorld } from "../sim/snapshot/capture.ts";
import { handleName } from "../sim/snapshot/handles.ts";

/** One value that two games do not share, in words. */
export interface Difference {
  readonly path: string;
  readonly ours: string;
  readonly theirs: string;
  /** Where the local or global is that it lies in. */
  readonly origin?: Origin | undefined;
}

type Pair = readonly [path: () => string, ours: unknown, theirs: unknown];

/**
 * The first thing that differs between two games, looking first at what a modder would know best. What a mod keeps
 * for itself counts only if both games have that mod.
 */
export function firstDifference(ours: Run, theirs: Run, comparesVariables = false): Difference | undefined {
  const isShared = (mod: string): boolean => ours.session.versions.has(mod) && theirs.session.versions.has(mod);
  const seen = new Set<unknown>();
  const [left, right] = [rootsOf(ours, isShared), rootsOf(theirs, isShared)];
  const origins = new Map<string, Origin>();
  // Under other code, variables are not the same ones.
  for (const [roots, { session }] of comparesVariables
    ? ([
        [left, ours],
        [right, theirs],
      ] as const)
    : []) {
    for (const { key, name, origin, value } of session.sandbox.keptVariables()) {
      roots.set(`${key}\n${name}`, value);
      origins.set(`${key}\n${name}`, origin);
    }
  }
  for (const root of new Set([...left.keys(), ...right.keys()])) {
    const pairs: Pair[] = [[() => root.slice(root.indexOf("\n") + 1), left.get(root), right.get(root)]];
    // The loop reaches the pairs that it adds.
    for (const [path, a, b] of pairs) {
      if (seen.has(a) || isSameData(a, b)) continue;
      const [partsOfA, partsOfB] = [partsOf(ours, a), partsOf(theirs, b)];
      if (partsOfA && partsOfB) {
        seen.add(a);
        for (const key of new Set([...partsOfA.keys(), ...partsOfB.keys()])) {
          pairs.push([() => path() + key, partsOfA.get(key), partsOfB.get(key)]);
        }
      } else if (a instanceof Uint8Array && b instanceof Uint8Array) {
        return { path: path(), ours: "one set of cells", theirs: "another" };
      } else if (textOf(ours, a) !== textOf(theirs, b)) {
        return { path: path(), ours: textOf(ours, a), theirs: textOf(theirs, b), origin: origins.get(root) };
      }
    }
  }
  return undefined;
}

/** Nearly all of two worlds is the same, and this finds that without naming each part. It knows no Lua table. */
function isSameData(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (a instanceof Uint8Array && b instanceof Uint8Array) return sameBytes(a, b);
  if (Array.isArray(a) && Array.isArray(b))
    return a.length === b.length && a.every((item, at) => isSameData(item, b[at]));
  if (!isPlainObject(a) || !isPlainObject(b)) return false;
  for (const key in a) if (!isSameData(a[key], b[key])) return false;
  for (const key in b) if (!(key in a)) return false;
  return true;
}

/** The parts of a value, by the text that each adds to a path, such as `.hp` or `[2]`. */
type Parts = ReadonlyMap<string, unknown>;

/** The top-level values to compare, by name. A name that can repeat gets a unique first line, which is not shown. */
function rootsOf({ session, world }: Run, isShared: (mod: string) => boolean): Map<string, unknown> {
  const roots = new Map<string, unknown>();
  for (const [mod, state] of session.states) if (isShared(mod)) roots.set(`${mod}'s state`, state);
  const counts = new Map<string, number>();
  const record = captureWorld(world, {
    add(table, mod, path) {
      const name = `${mod}\n${path}`;
      counts.set(name, (counts.get(name) ?? 0) + 1);
      if (isShared(mod) && !isEmpty(session, table)) roots.set(`${counts.get(name)} ${name}`, table);
      return 0;
    },
  });
  // A failure is counted by its line, and a fingerprint is of a level's code: neither is something that happened.
  const { entities, players, streams, groups, timers, levels, failures: _, ...rest } = record;
  for (const { at, data: _, memories: __, scripts: ___, ...entity } of entities) {
    roots.set(`${entity.definition}#${entity.id}`, { place: at && `${at.x + 1}, ${at.y + 1}`, ...entity });
  }
  const sharedStreams = streams.filter(([name]) => !name.startsWith("mod ") || isShared(name.slice(4)));
  return new Map<string, unknown>([
    ...roots,
    ["players", players],
    ["world", rest],
    ["levels", levels.map((level) => ({ ...level, fingerprint: undefined }))],
    ["groups", groups.map(({ members }) => members)],
    ["timers", timers.filter(({ id }) => isShared(modOf(id)))],
    ["random streams", Object.fromEntries(sharedStreams)],
  ]);
}

/** Reading `data` makes its table, which is no difference. */
function isEmpty({ sandbox }: Run["session"], table: object): boolean {
  let count = 0;
  if (sandbox.isTable(table)) sandbox.forEach(table, () => count++);
  return count === 0;
}

function partsOf(run: Run, value: unknown): Parts | undefined {
  const { sandbox } = run.session;
  if (Array.isArray(value)) return new Map(value.map((item, index) => [`[${index + 1}]`, item]));
  if (!sandbox.isTable(value)) {
    return isPlainObject(value) ? new Map(Object.entries(value).map(([key, item]) => [`.${key}`, item])) : undefined;
  }
  const parts = new Map<string, LuaValue>();
  sandbox.forEach(value, (item, key) => parts.set(typeof key === "string" ? `.${key}` : `[${textOf(run, key)}]`, item));
  return parts;
}

function textOf({ session, world }: Run, value: unknown): string {
  if (value === undefined || value === null) return "nil";
  if (typeof value !== "object") return jsonText(value);
  if (session.sandbox.isTable(value)) return "a table";
  return Array.isArray(value) || isPlainObject(value) ? "there" : (handleName(world, value) ?? "a function");
}
