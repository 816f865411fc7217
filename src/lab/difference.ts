import type { LuaValue } from "../lua/values.ts";
import { jsonText } from "../protocol/json-text.ts";
import type { Run } from "../runtime/run.ts";
import { isPlainObject } from "../schema/given.ts";
import { captureWorld } from "../sim/snapshot/capture.ts";
import { handleName } from "../sim/snapshot/handles.ts";

/** The first thing that differs between a game and its reloaded twin, in words. */
export function describeDifference(played: Run, reloaded: Run): string {
  const [ours, theirs] = [factsOf(played), factsOf(reloaded)];
  const path = [...ours.keys(), ...theirs.keys()].find((key) => ours.get(key) !== theirs.get(key));
  if (path === undefined) return "saved tables differ in the order of their keys, or in which of them are shared";
  return `${path} is ${ours.get(path) ?? "nil"}, but ${theirs.get(path) ?? "nil"} after a reload`;
}

/** A game as flat pairs of a path and a value. What a modder would know best comes first. */
function factsOf({ session: { sandbox, states }, world }: Run): Map<string, string> {
  const facts = new Map<string, string>();
  const seen = new Set<object>();
  const pending: [string, unknown][] = [...states].map(([mod, state]) => [`${mod}'s state`, state]);
  const { entities, players, streams, ...rest } = captureWorld(world, {
    add(table, _, path) {
      pending.push([path, table]);
      return 0;
    },
    lost: () => undefined,
  });
  const later: [string, unknown][] = [
    ...entities.map(({ at, ...entity }): [string, unknown] => [
      `${entity.definition}#${entity.id}`,
      { place: at && `${at.x + 1}, ${at.y + 1}`, ...entity },
    ]),
    ["players", players],
    ["world", rest],
    ["random streams", Object.fromEntries(streams.map(([name, state]) => [name, state.join(" ")]))],
  ];
  const text = (value: LuaValue): string =>
    typeof value === "object"
      ? (handleName(world, value) ?? (sandbox.isTable(value) ? "a table" : "a function"))
      : jsonText(value);

  for (const queue of [pending, later]) {
    for (const [path, value] of queue) {
      const enter = (item: unknown, key: LuaValue): number =>
        queue.push([typeof key === "string" ? `${path}.${key}` : `${path}[${text(key)}]`, item]);
      if (sandbox.isTable(value)) {
        facts.set(path, "a table");
        if (!seen.has(value)) sandbox.forEach(value, enter);
        seen.add(value);
      } else if (value instanceof Uint8Array)
        facts.set(path, `cells that sum to ${value.reduce((sum, byte, at) => (sum + byte * at) % 1e9, 0)}`);
      else if (Array.isArray(value)) value.forEach((item, index) => enter(item, index + 1));
      else if (isPlainObject(value)) for (const [key, item] of Object.entries(value)) enter(item, key);
      else if (value !== undefined && value !== null) facts.set(path, text(value));
    }
  }
  return facts;
}
