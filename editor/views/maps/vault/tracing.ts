import type { LegendChoice } from "../../../../src/formats/vault/vault-legend.ts";
import { writeVault } from "../../../../src/formats/vault/vault.ts";
import type { Point } from "../../../../src/protocol/command.ts";
import type { GeneratedMap, MapThing } from "../../../../src/protocol/maps.ts";
import { opposite } from "../../../../src/protocol/one-way.ts";
import type { Scalar } from "../../../../src/protocol/schema.ts";
import { Legend } from "./legend.ts";

/** A generated level as the text of a drawn map. A cell keeps one monster and one item, and side exits become floor. */
export function traceLevel(map: GeneratedMap): string {
  const indexOf = ({ x, y }: Point): number => y * map.width + x;
  const extras = new Map<number, LegendChoice>();
  const glyphs = new Map<number, string>();
  const add = (at: Point, choice: LegendChoice): void =>
    void extras.set(indexOf(at), { ...extras.get(indexOf(at)), ...choice });
  // A level's own names for its locks are long, and say where it came from.
  const locks: string[] = [];
  const rename = (lock: string): string => `lock_${locks.includes(lock) ? locks.indexOf(lock) + 1 : locks.push(lock)}`;
  for (const secret of map.secrets) add(secret, { hidden: true });
  for (const door of map.locks) add(door, { lock: rename(door.lock) });
  for (const way of map.oneWays ?? [])
    add(way, way.isShortcut ? { opens_from: opposite(way.towards) } : { one_way: way.towards });
  for (const thing of map.planned) {
    add(thing, choiceOf(thing, rename));
    glyphs.set(indexOf(thing), thing.glyph);
  }

  const usual = Object.entries({ "#": commonest(map, "#"), ".": commonest(map, "."), D: commonest(map, "D") });
  const own = Object.fromEntries(usual.flatMap(([character, terrain]) => (terrain ? [[character, { terrain }]] : [])));
  const legend = new Legend(own);
  const sideExits = new Set(map.exits.filter(({ role }) => role === "side").map(indexOf));
  const rows = map.rows.map((row, y) =>
    Array.from(row, (code, x) => {
      const cell = indexOf({ x, y });
      const look = map.looks[map.terrain[cell] ?? 0];
      if (code === "<" || code === ">") return code;
      if (!look || sideExits.has(cell)) return ".";
      return legend.characterFor({ terrain: look.id, ...extras.get(cell) }, glyphs.get(cell) ?? look.glyph);
    }).join(""),
  );
  return writeVault({ name: map.name, weight: 0, legend: { ...own, ...Object.fromEntries(legend.added) }, rows });
}

/** The terrain that most of the cells with this code have. */
function commonest({ rows, looks, terrain }: GeneratedMap, code: string): string | undefined {
  const counts = looks.map(() => 0);
  const codes = rows.join("");
  for (const [cell, look] of terrain.entries()) if (codes[cell] === code) counts[look] = (counts[look] ?? 0) + 1;
  const most = Math.max(...counts);
  return most === 0 ? undefined : looks[counts.indexOf(most)]?.id;
}

function choiceOf(thing: MapThing, rename: (lock: string) => string): LegendChoice {
  const key = [thing, ...thing.contents].map(({ fields }) => fields.unlocks).find((name) => typeof name === "string");
  if (typeof thing.fields.unlocks === "string") return { key: rename(thing.fields.unlocks) };
  const { lock, ...others } = thing.fields;
  const fields = Object.entries(others).filter((field): field is [string, Scalar] => typeof field[1] !== "object");
  const held = thing.contents.filter((inner) => inner.fields.unlocks === undefined);
  const counts = held.map((inner) => Number(inner.fields.count ?? 1));
  return {
    ...(thing.kind === "monster" ? { monster: thing.id } : { item: thing.id }),
    ...(key !== undefined && { key: rename(key) }),
    ...(typeof lock === "string" && { lock: rename(lock) }),
    contents: held.map(({ id }) => id),
    ...(counts.some((count) => count !== 1) && { counts }),
    fields: Object.fromEntries(fields),
  };
}
