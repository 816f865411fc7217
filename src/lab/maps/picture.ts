import type { MeasuredLevel } from "../../levels/measures/measuring.ts";
import type { SketchStep } from "../../levels/steps.ts";
import type { TerrainLook } from "../../protocol/frame.ts";
import type { GeneratedMap, MapStep, MapThing } from "../../protocol/maps.ts";
import type { Measures } from "../../protocol/measures.ts";
import type { LevelAddress, LevelPlan, PlannedThing, SpawnedThing } from "../../protocol/plan.ts";
import { lookOf } from "../../sim/view/looks.ts";
import type { Content } from "../../schema/definition.ts";
import { ITEM } from "../../sim/kinds/item.ts";
import { MONSTER } from "../../sim/kinds/monster.ts";
import { TERRAIN } from "../../sim/kinds/terrain.ts";
import { paletteEntryOf } from "../../sim/level.ts";

/** How the roles look before any style has filled them. */
const ROLE_LOOKS: ReadonlyMap<string, TerrainLook> = new Map([
  ["wall", { name: "wall", glyph: "#", colour: "#a8987c", background: "#51463a", solid: true }],
  ["floor", { name: "floor", glyph: "·", colour: "#7d7160", background: "#211c17", solid: false }],
  ["door", { name: "door", glyph: "+", colour: "#f0b860", background: "#6b431a", solid: false }],
]);

export function pictureOf(
  content: Content,
  seed: string,
  address: LevelAddress,
  { plan, floorplan, things }: MeasuredLevel,
  measures: Measures,
): GeneratedMap {
  const { name, difficulty, width, height, entry, exits, locks } = plan;
  const palette = [...new Set([...plan.palette, ...plan.secrets.map((secret) => secret.terrain)])];
  const terrain = plan.terrain.slice();
  for (const secret of plan.secrets) terrain[secret.y * width + secret.x] = palette.indexOf(secret.terrain);
  return {
    seed,
    address,
    name,
    layout: floorplan.source,
    vaults: floorplan.vaults,
    difficulty,
    width,
    height,
    looks: palette.map((id) => ({ id, ...lookOf(paletteEntryOf(content, id), plan.background) })),
    terrain,
    rows: rowsOf(content, plan, palette, terrain),
    entry,
    exits,
    things: inDrawingOrder(content, things),
    planned: inDrawingOrder(content, plan.things),
    locks,
    secrets: plan.secrets.map(({ x, y }) => ({ x, y })),
    ...(plan.oneWays && { oneWays: plan.oneWays }),
    measures,
  };
}

export function stepOf(content: Content, { name, origin, width, height, cells, palette, graph }: SketchStep): MapStep {
  const background = ROLE_LOOKS.get("floor")?.background;
  const looks = palette.map(
    (paint) => ROLE_LOOKS.get(paint.name) ?? lookOf(paletteEntryOf(content, paint.name), background),
  );
  return { name, ...(origin && { origin }), width, height, looks, terrain: cells, ...(graph && { graph }) };
}

function inDrawingOrder(content: Content, things: readonly SpawnedThing[]): GeneratedMap["things"] {
  return things
    .toSorted((one, other) => Number(one.kind === "monster") - Number(other.kind === "monster"))
    .map((thing) => ({ ...thingOf(content, thing), ...thing.look, x: thing.x, y: thing.y }));
}

function thingOf(content: Content, { kind, id, fields = {}, contents = [] }: PlannedThing): MapThing {
  const own = kind === "monster" ? content.get(MONSTER, id).fields : content.get(ITEM, id).fields;
  const shown = (field: "name" | "glyph" | "colour"): string => {
    const value = fields[field];
    return typeof value === "string" ? value : own[field];
  };
  const look = { name: shown("name"), glyph: shown("glyph"), colour: shown("colour") };
  return { kind, id, ...look, fields, contents: contents.map((inner) => thingOf(content, inner)) };
}

function rowsOf(content: Content, plan: LevelPlan, palette: readonly string[], terrain: Uint16Array): string[] {
  const { width, height, entry, exits } = plan;
  const codes = palette.map((id) => {
    const { solid, opens_to, closes_to } = content.get(TERRAIN, id).fields;
    return ((opens_to ?? closes_to) !== undefined ? "D" : solid ? "#" : ".").charCodeAt(0);
  });
  const bytes = new Uint8Array(terrain.length);
  for (let cell = 0; cell < bytes.length; cell++) bytes[cell] = codes[terrain[cell] ?? 0] ?? 0;
  bytes[entry.y * width + entry.x] = "<".charCodeAt(0);
  for (const { x, y, role } of exits) if (role === "onward") bytes[y * width + x] = ">".charCodeAt(0);
  const text = new TextDecoder().decode(bytes);
  return Array.from({ length: height }, (_, y) => text.slice(y * width, (y + 1) * width));
}
