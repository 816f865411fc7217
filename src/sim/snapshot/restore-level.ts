import { DANGER, DOOR, OPAQUE, SOLID } from "../../grid/cells.ts";
import type { LevelAddress } from "../../protocol/plan.ts";
import { Mistake } from "../../protocol/problem.ts";
import { factsOf, Level, paletteEntryOf } from "../level.ts";
import type { World } from "../world.ts";
import type { Rename } from "./handles.ts";
import type { LevelRecord } from "./record.ts";

const TERRAIN_FLAGS = SOLID | OPAQUE | DOOR | DANGER;

/** The level without its marks, which wait for their owners. */
export function restoreLevel(world: World, record: LevelRecord, rename: Rename): Level {
  const { name, width, height } = record;
  const area = width * height;
  const copy = (bytes: Uint8Array, size: number): ArrayBuffer => {
    if (area === 0 || bytes.length !== area * size) throw new Mistake(`the cells of "${name}" are cut short.`);
    return new Uint8Array(bytes).buffer;
  };
  const renamed = (address: LevelAddress): LevelAddress => ({ ...address, id: rename(address.kind, address.id) });

  const facts = factsOf(record, renamed(record.address), record.fingerprint);
  const palette = record.palette.map(([id, flags]) =>
    paletteEntryOf(world.content, rename("terrain", id), flags & TERRAIN_FLAGS),
  );
  const level = new Level(world.content, facts, palette, new Uint16Array(copy(record.terrain, 2)));
  for (const [player, cells] of record.known) level.known.set(player, new Uint16Array(copy(cells, 2)));
  for (const [id, amounts] of record.layers) level.layers.set(rename("layer", id), new Float32Array(copy(amounts, 4)));
  for (const [cell, lock] of record.locks) level.setLock(cell, lock);
  for (const [cell, way] of record.oneWays ?? []) level.setOneWay(cell, way);
  for (const [cell, id] of record.secrets) level.secrets.set(cell, rename("terrain", id));
  level.exits = record.exits.map((exit) => ({ ...exit, to: renamed(exit.to) }));
  level.anchors = record.anchors ?? [];
  return level;
}
