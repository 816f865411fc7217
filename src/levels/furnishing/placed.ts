import { cellOf } from "../../grid/geometry.ts";
import type { Random } from "../../grid/random.ts";
import type { PlannedThing } from "../../protocol/plan.ts";
import { locksDoor, type Placed, placesItem, placesMonster } from "../placing.ts";
import { drawTreasure, drawTreasures, keyTo } from "./loot.ts";
import { drawFrom } from "./pools.ts";
import type { FurnishingSite } from "./site.ts";

const MOST_IN_A_CHEST = 3;

/** Turns what the layout and the vaults placed into things, locks and secrets. */
export function furnishPlaced(site: FurnishingSite, random: Random): void {
  const { sketch, entry } = site.floorplan;
  // A cell holds one creature, and the entry's is the player.
  const occupied = new Set([entry]);
  for (const placement of sketch.placements) {
    const cell = cellOf(sketch, placement);
    const { spec } = placement;
    furnishTerrain(site, cell, spec, random);

    const wanted = spec.monster ?? (spec.random === "monster" ? drawFrom(site.styles.monsters, random) : undefined);
    const monster = occupied.has(cell) ? undefined : wanted;
    const forMonster = placesMonster(spec);
    const key = spec.key === undefined ? [] : [keyTo(site, spec.key)];
    const contents = (spec.contents ?? []).map((id, index): PlannedThing => {
      const count = spec.counts?.[index] ?? 1;
      return { kind: "item", id, ...(count > 1 && { fields: { count } }) };
    });
    const item = itemOf(site, spec, random);

    if (monster !== undefined) {
      occupied.add(cell);
      site.put(cell, withExtras({ kind: "monster", id: monster }, spec.fields, [...contents, ...key]));
    }
    if (item !== undefined) {
      const fields = { ...(!forMonster && spec.fields), ...(spec.lock !== undefined && { lock: spec.lock }) };
      site.put(cell, withExtras(item, fields, forMonster ? [] : contents));
    }
    // What has lost its holder to a style of `none` lies on the floor.
    if (monster === undefined)
      for (const thing of forMonster || !item ? [...contents, ...key] : key) site.put(cell, thing);
  }
}

function furnishTerrain(site: FurnishingSite, cell: number, spec: Placed, random: Random): void {
  if (spec.lock !== undefined && locksDoor(spec)) site.locks.set(cell, spec.lock);
  if (spec.random === "trap") {
    const trap = drawFrom(site.styles.traps, random);
    if (trap !== undefined) site.traps.set(cell, trap);
  } else if (spec.hidden === true) {
    site.hidden.add(cell);
  }
  const decor = spec.random === "decor" ? drawFrom(site.styles.decor, random) : undefined;
  if (decor !== undefined) site.fittings.set(cell, decor);
}

function itemOf(site: FurnishingSite, spec: Placed, random: Random): PlannedThing | undefined {
  if (spec.item !== undefined) return { kind: "item", id: spec.item };
  if (!placesItem(spec)) return undefined;
  const chest = spec.random === "chest" ? site.styles.furnishing.chest : undefined;
  if (chest === undefined || site.styles.treasure.length === 0) return drawTreasure(site, random);
  return { kind: "item", id: chest, contents: drawTreasures(site, random.int(1, MOST_IN_A_CHEST), random) };
}

function withExtras(thing: PlannedThing, more: PlannedThing["fields"], held: readonly PlannedThing[]): PlannedThing {
  const fields = { ...thing.fields, ...more };
  const contents = [...(thing.contents ?? []), ...held];
  return { ...thing, ...(Object.keys(fields).length > 0 && { fields }), ...(contents.length > 0 && { contents }) };
}
