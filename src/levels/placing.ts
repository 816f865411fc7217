import { PLACED_FIELDS, readScalar, ROLES } from "../formats/vault/vault-legend.ts";
import { cellOf, contains, type Point } from "../grid/geometry.ts";
import type { Random } from "../grid/random.ts";
import { DOORWAY, FLOOR, type Paint, type Sketch, WALL } from "../grid/sketch.ts";
import { withArticle } from "../protocol/article.ts";
import { memo } from "../protocol/memo.ts";
import { isNumeric } from "../protocol/numeric.ts";
import { mirrored, type OneWay, opposite, turned } from "../protocol/one-way.ts";
import { Mistake } from "../protocol/problem.ts";
import type { Json, Schemas } from "../protocol/schema.ts";
import type { Content } from "../schema/definition.ts";
import { copyOf, isPlainObject, own } from "../schema/given.ts";
import { clears } from "../schema/operations.ts";
import { t, type Values } from "../schema/types.ts";
import { LIMITS } from "../protocol/limits.ts";
import { TERRAIN } from "../sim/kinds/terrain.ts";
import { didYouMean } from "../protocol/suggestion.ts";
import type { Placement, Spec } from "./kinds/spec.ts";

/** A level holds at most this many monsters and items. */
export const MOST_THINGS = 20_000;

export function assertRoomFor(things: number): void {
  if (things > MOST_THINGS) throw new Mistake(`a level can hold at most ${MOST_THINGS} placed things. Place fewer.`);
}

/** A placement that waits for furnishing. Its terrain is on the sketch already. */
export interface Placed extends Omit<Placement, "fields"> {
  readonly fields?: Readonly<Record<string, Json>>;
  /** It was placed in a solid terrain, as only an anchor can be, so that does not bury it. */
  readonly isInSolid?: boolean;
  /** Which of the level's vaults has placed it, from 1. */
  readonly vault?: number;
}

export type LevelSketch = Sketch<Placed>;

/** What `mod` means by a role or a terrain's name. A role wins: the terrain `floor` is written `base:floor`. */
export function paintNamed(content: Content, name: string, mod: string): Paint {
  if (ROLES.includes(name)) return { name, solid: name === "wall" };
  const id = content.qualify("terrain", name, mod);
  const { solid, opens_to } = content.get(TERRAIN, id).fields;
  return { name: id, solid: solid && opens_to === undefined };
}

export function isDoorPaint(content: Content, { name }: Paint): boolean {
  if (ROLES.includes(name)) return name === "door";
  const { solid, opens_to } = content.get(TERRAIN, name).fields;
  return solid && opens_to !== undefined;
}

type Occupants = Omit<Placement, "fields">;

export function placesMonster({ monster, random }: Occupants): boolean {
  return monster !== undefined || random === "monster";
}

export function placesItem({ item, random }: Occupants): boolean {
  return item !== undefined || random === "chest" || random === "treasure";
}

/** Whether its lock is on the cell's door, and not on an item. */
export function locksDoor(spec: Placed): boolean {
  return spec.lock !== undefined && !placesItem(spec);
}

/** Every placement that a spec can come to. */
export function outcomesOf(spec: Spec): Placement[] {
  if (typeof spec === "string") return [{ terrain: spec }];
  const { one_of: choices = [], ...shared } = spec;
  if (choices.length === 0) return [shared];
  return choices.map((choice) => {
    const given = Object.entries(typeof choice === "string" ? { terrain: choice } : choice);
    return copyOf(shared, { weight: 1, ...Object.fromEntries(given.filter(([, value]) => value !== undefined)) });
  });
}

/** Checks what no schema can, and throws a `Mistake`. */
export function checkPlacement(content: Content, placement: Placement, mod: string): Placed {
  const { fields, ...rest } = withOwnAnchorField(content, placement);
  const { terrain, lock, contents = [] } = rest;
  const paint = terrain === undefined ? undefined : paintNamed(content, terrain, mod);
  const [isMonster, isItem] = [placesMonster(rest), placesItem(rest)];
  if (paint?.solid === true && (standsOnCell(rest) || rest.mark !== undefined || rest.hidden === true)) {
    throw new Mistake(
      `nothing can be placed or hidden in "${terrain}", which is solid. Leave the terrain out, or use an open one.`,
    );
  }
  if (lock !== undefined && !isItem && paint !== undefined && !isDoorPaint(content, paint)) {
    throw new Mistake(`the lock "${lock}" has nothing to lock, as "${terrain}" is no door. Use a door or an item.`);
  }
  checkWay(content, rest, paint);
  if ((contents.length > 0 || Object.keys(fields ?? {}).length > 0) && !isMonster && !isItem) {
    const what = contents.length > 0 ? "contents" : Object.keys(fields ?? {}).join(", ");
    throw new Mistake(`there is no monster or item here to have "${what}". Name one.`);
  }
  if (rest.order !== undefined && rest.anchor === undefined)
    throw new Mistake('there is no anchor here to have an "order". Name one with "anchor".');
  if (fields === undefined) return rest;
  return copyOf(rest, { fields: checkFields(content, isMonster ? "monster" : "item", fields, mod) });
}

function checkWay(content: Content, placement: Occupants, paint: Paint | undefined): void {
  const { one_way, opens_from, terrain } = placement;
  if (one_way === undefined && opens_from === undefined) return;
  if (one_way !== undefined && opens_from !== undefined)
    throw new Mistake('a cell cannot have both "one_way" and "opens_from". Keep one.');
  if (standsOnCell(placement) || placement.mark !== undefined)
    throw new Mistake("a one-way cell cannot hold a thing or a mark. Put that beside it.");
  if (paint?.solid === true) throw new Mistake(`"${terrain}" is solid, so it leads nowhere. Use an open terrain.`);
  if (opens_from !== undefined && paint !== undefined && !isDoorPaint(content, paint))
    throw new Mistake(`"opens_from" needs a door, and "${terrain}" is none. Use a door, or "one_way".`);
}

/** How a drawing was placed: with left and right swapped or not, and then turned clockwise. */
export interface Orientation {
  readonly mirror: boolean;
  readonly quarterTurns: number;
}

function wayOf({ one_way, opens_from }: Placed, orientation: Orientation | undefined): OneWay | undefined {
  const drawn = one_way ?? (opens_from && opposite(opens_from));
  if (drawn === undefined) return undefined;
  const towards = turned(orientation?.mirror ? mirrored(drawn, "left_right") : drawn, orientation?.quarterTurns ?? 0);
  return { towards, isShortcut: one_way === undefined };
}

/** Where a mod has declared a field called `anchor`, a legend that places such a thing means that field too. */
function withOwnAnchorField(content: Content, placement: Placement): Placement {
  const { anchor, fields } = placement;
  const kind = placesMonster(placement) ? "monster" : placesItem(placement) ? "item" : "";
  if (anchor === undefined || own(content.kind(kind)?.fields ?? {}, "anchor") === undefined) return placement;
  return { ...placement, fields: { anchor: readScalar(anchor), ...fields } };
}

const PLACED = { ...PLACED_FIELDS, count: t.integer({ min: 1, max: LIMITS.stack }) };
const withEntityFields = memo((fields: Schemas): Schemas => copyOf(fields, PLACED));

/** Checks values that are to replace a definition's on one entity. */
export function checkFields(content: Content, kind: string, fields: Values, mod: string): Record<string, Json> {
  const schemas = withEntityFields(content.kind(kind)?.fields ?? {});
  const checked = Object.entries(fields).map(([name, value]): [string, Json] => {
    const schema = own(schemas, name);
    if (schema === undefined) {
      throw new Mistake(`${withArticle(kind)} has no field "${name}".${didYouMean(name, Object.keys(schemas))}`);
    }
    if (clears(schema, value)) return [name, false];
    const result = content.check(schema, value, mod, `field "${name}"`);
    if (!isJson(result)) throw new Mistake(`field "${name}" cannot be set on one ${kind}. Define another ${kind}.`);
    return [name, result];
  });
  return Object.fromEntries(checked);
}

/** Makes a spec's choice, paints its terrain, sets its mark, and leaves the rest for furnishing. */
export function placeSpec(
  sketch: LevelSketch,
  { x, y }: Point,
  spec: Spec,
  source: { readonly content: Content; readonly random: Random; readonly mod: string },
  orientation?: Orientation,
): void {
  const { content, random, mod } = source;
  const outcomes = outcomesOf(spec);
  const chosen = outcomes.length === 1 ? outcomes[0] : random.weighted(outcomes, ({ weight = 1 }) => weight);
  if (chosen === undefined || !contains(sketch, x, y)) return;
  const placed = checkPlacement(content, chosen, mod);
  const way = wayOf(placed, orientation);
  const waits = standsOnCell(placed) || placed.lock !== undefined || placed.hidden === true || way?.isShortcut === true;

  const cell = cellOf(sketch, { x, y });
  if (placed.terrain !== undefined) {
    sketch.cells[cell] = sketch.addPaint(paintNamed(content, placed.terrain, mod));
  } else if (waits && !standsOnCell(placed)) {
    if (!isDoorPaint(content, sketch.palette[sketch.cells[cell] ?? WALL] ?? { name: "wall", solid: true })) {
      sketch.cells[cell] = DOORWAY;
    }
  } else if (!sketch.isOpen(cell)) {
    sketch.cells[cell] = FLOOR;
  }
  if (placed.mark !== undefined) sketch[placed.mark] = { x, y };
  if (!waits && placed.anchor === undefined && way === undefined) return;
  assertRoomFor(sketch.placements.length + 1);
  sketch.placements.push({
    x,
    y,
    spec: sketch.isOpen(cell) ? placed : { ...placed, isInSolid: true },
    ...(way && { way }),
  });
}

function standsOnCell({ monster, item, random, key }: Occupants): boolean {
  return (monster ?? item ?? random ?? key) !== undefined;
}

function isJson(value: unknown): value is Json {
  if (typeof value !== "object") return isNumeric(value) || typeof value === "boolean" || typeof value === "string";
  if (value === null) return true;
  const plain = Array.isArray(value) || isPlainObject(value);
  return plain && Object.values(value).every((inner) => inner === undefined || isJson(inner));
}
