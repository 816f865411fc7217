import { textOf } from "../../../../src/formats/editing/json.ts";
import type { LegendChoice, LegendEntry } from "../../../../src/formats/vault/vault-legend.ts";
import type { Point } from "../../../../src/protocol/command.ts";
import type { Look, MapView, TerrainLook } from "../../../../src/protocol/frame.ts";
import { bareName } from "../../../../src/protocol/ids.ts";
import type { DefinitionView } from "../../../../src/protocol/mods.ts";
import {
  COMPASS,
  describeOneWay,
  ONE_WAY_ARROWS,
  ONE_WAY_COLOUR,
  type OneWay,
  opposite,
} from "../../../../src/protocol/one-way.ts";
import { pictureOf } from "../../../painter/pictures.ts";
import type { Drawing } from "./drawing.ts";
import { Legend, NOTHING } from "./legend.ts";

const FLOOR = { name: "floor", glyph: ".", colour: "#8d8070", background: "#2b241d", solid: false };
const ROLES = new Map<string, TerrainLook>([
  ["wall", { name: "wall", glyph: "#", colour: "#8c7c64", solid: true }],
  ["floor", FLOOR],
  ["door", { name: "door", glyph: "+", colour: "#b8823c", solid: true }],
]);
const UNKNOWN = { name: "unknown", glyph: "?", colour: "#f4806e" };
const MARKS = new Map<string, Look>([
  ["entry", { name: "entry", glyph: "<", colour: "#9dc77b" }],
  ["exit", { name: "exit", glyph: ">", colour: "#f0a63c" }],
]);
const KEY = { name: "key", glyph: "-", colour: "#e8c35a" };
/** What sets these apart from a plain door, and from a monster or an item with no lock or key. */
const LOCKED = { glyph: "¤", colour: "#ffe27a", background: "#8a6a10" };
const HIDDEN = { colour: "#d9c2ff", background: "#4a3566" };
const ONE_WAY = { colour: ONE_WAY_COLOUR, background: "#1f3a50" };
const SHORT_CUT = { colour: "#ffe9c4", background: "#8a5220" };
const WITH_LOCK_OR_KEY = "#c79a1e";

/** What stands in for a thing that the level's styles will choose. */
export const RANDOM_GLYPHS = new Map([
  ["monster", "m"],
  ["treasure", "$"],
  ["chest", "C"],
  ["decor", "*"],
  ["trap", "^"],
]);

/** How the entries of a legend look, given the loaded definitions. */
export class Looks {
  readonly #looks = new Map<string, TerrainLook>();

  constructor(definitions: readonly DefinitionView[]) {
    for (const { kind, id, fields } of definitions) {
      const { name, glyph, colour, background, solid } = fields;
      if (typeof name !== "string" || typeof glyph !== "string" || typeof colour !== "string") continue;
      const look = { name, glyph, colour, solid: solid === true, background: textOf(background) || undefined };
      this.#looks.set(`${kind} ${id}`, look).set(`${kind} ${bareName(id)}`, look);
    }
  }

  ground(terrain = "floor"): TerrainLook {
    return ROLES.get(terrain) ?? this.#looks.get(`terrain ${terrain}`) ?? { ...UNKNOWN, solid: false };
  }

  thing({ monster, item, random, mark, key, anchor, order }: LegendChoice): Look | undefined {
    if (monster !== undefined) return this.#looks.get(`monster ${monster}`) ?? UNKNOWN;
    if (item !== undefined) return this.#looks.get(`item ${item}`) ?? UNKNOWN;
    if (random !== undefined) return { name: random, glyph: RANDOM_GLYPHS.get(random) ?? "?", colour: "#cba0dc" };
    if (mark !== undefined || key !== undefined) return mark === undefined ? KEY : MARKS.get(mark);
    const glyph = order !== undefined && order < 10 ? String(order) : "×";
    return anchor === undefined ? undefined : { name: `anchor ${anchor}`, glyph, colour: "#86bcd1" };
  }

  /** A one-way cell shows an arrow in the direction that it can be crossed, on the colour of its lock or secret if any. */
  #under(choice: LegendChoice): TerrainLook {
    const [ground, way] = [this.#gated(choice), oneWayOf(choice)];
    if (!way) return ground;
    const colours = choice.hidden || choice.lock !== undefined ? {} : way.isShortcut ? SHORT_CUT : ONE_WAY;
    return { ...ground, ...colours, name: describeOneWay(way), glyph: ONE_WAY_ARROWS[way.towards], solid: false };
  }

  /** The ground of a cell, which shows if it is locked or hidden, or if what stands there has a lock or a key. */
  #gated(choice: LegendChoice): TerrainLook {
    const { terrain, lock, key, hidden } = choice;
    const hasThing = (choice.monster ?? choice.item ?? choice.random) !== undefined;
    const ground = this.ground(terrain ?? (!hasThing && (hidden || lock !== undefined) ? "door" : "floor"));
    const isLocked = lock !== undefined && !hasThing;
    const name = [hidden && "hidden", isLocked && "locked", ground.name].filter(Boolean).join(" ");
    if (hidden)
      return {
        ...ground,
        ...HIDDEN,
        name,
        solid: false,
        ...(isLocked && { glyph: LOCKED.glyph, colour: LOCKED.colour }),
      };
    if (isLocked) return { ...ground, ...LOCKED, name, solid: false };
    return hasThing && (lock ?? key) !== undefined ? { ...ground, background: WITH_LOCK_OR_KEY } : ground;
  }

  /** The one glyph that says most about an entry. */
  of(entry: LegendEntry): Look & { readonly background?: string | undefined } {
    const choice = firstChoice(entry);
    const under = this.#under(choice);
    const isMarked = choice.hidden || (choice.lock ?? choice.key ?? oneWayOf(choice)) !== undefined;
    return { ...(this.thing(choice) ?? under), background: isMarked ? under.background : undefined };
  }

  picture({ legend: own, rows, width }: Drawing): MapView {
    const legend = new Legend(own);
    const characters = [...new Set(rows.flat())].filter((character) => character !== NOTHING);
    const choices = characters.map((character) => firstChoice(legend.entryOf(character) ?? { terrain: "" }));
    const places = new Map(characters.map((character, index) => [character, index]));
    const thingLooks = choices.map((choice) => this.thing(choice));
    const terrain = rows.flat().map((character) => places.get(character) ?? -1);
    const things = terrain.flatMap((place, cell): (Look & Point)[] => {
      const look = thingLooks[place];
      return look ? [{ ...look, x: cell % width, y: Math.floor(cell / width) }] : [];
    });
    const looks = choices.map((each) => this.#under(each));
    return pictureOf({ width, height: rows.length, looks, terrain }, things);
  }
}

function oneWayOf({ one_way, opens_from }: LegendChoice): OneWay | undefined {
  const side = COMPASS.find((each) => each === (one_way ?? opens_from));
  const isShortcut = one_way === undefined;
  return side && { towards: isShortcut ? opposite(side) : side, isShortcut };
}

function firstChoice({ one_of: choices = [], ...shared }: LegendEntry): LegendChoice {
  return { ...shared, ...choices[0] };
}
