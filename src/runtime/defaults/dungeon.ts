import type { Bag } from "../../levels/kinds/styles.ts";
import { poolOf } from "../../levels/furnishing/pools.ts";
import type { PendingDefinition } from "../../packs/pending-definition.ts";
import { bareName } from "../../protocol/ids.ts";
import { engineAlias } from "../../schema/namesakes.ts";
import type { Values } from "../../schema/types.ts";
import type { WrittenGame } from "./written-game.ts";

const BLOCKS = { solid: true, opaque: true };

interface PlainStyle {
  readonly kind: string;
  readonly fields: Values;
  readonly terrains: Readonly<Record<string, Values>>;
  /** For a scenario, the field of the style that each character draws from. */
  readonly legend: Readonly<Record<string, string>>;
}

const FLOORS: PlainStyle = {
  kind: "floor_style",
  fields: { choices: ["floor"] },
  terrains: { floor: { name: "floor", glyph: ".", colour: "#9a8868", background: "#1c1812" } },
  legend: { ".": "choices" },
};
const WALLS: PlainStyle = {
  kind: "wall_style",
  fields: { choices: ["wall"] },
  terrains: { wall: { name: "wall", glyph: "#", colour: "#8a7a60", background: "#4a3c2a", ...BLOCKS } },
  legend: { "#": "choices" },
};
const DOORS: PlainStyle = {
  kind: "door_style",
  fields: { choices: ["door"] },
  terrains: {
    open_door: { name: "open door", glyph: "'", colour: "#d09a50", closes_to: "door" },
    door: { name: "door", glyph: "+", colour: "#d09a50", opens_to: "open_door", ...BLOCKS },
  },
  legend: { "+": "choices" },
};
const EXITS: PlainStyle = {
  kind: "exit_style",
  fields: { up: ["stairs_up"], down: ["stairs_down"] },
  terrains: {
    stairs_up: { name: "stairs up", glyph: "<", colour: "#ffffff" },
    stairs_down: { name: "stairs down", glyph: ">", colour: "#ffffff" },
  },
  legend: { "<": "up", ">": "down" },
};
const STYLES = [FLOORS, WALLS, DOORS, EXITS];

/** What levels and scenarios are made of. */
export function addDungeon(game: WrittenGame): void {
  const lacks = ({ kind }: PlainStyle): boolean => game.all(kind).length === 0;
  // With floors and walls of its own a game can make levels, and doors or treasure would change those.
  const isPlain = game.wants("dungeon") ?? (lacks(FLOORS) || lacks(WALLS));
  for (const style of (isPlain ? STYLES : [EXITS]).filter(lacks)) addStyle(game, style);
  game.fill("game", (pending) => (pending.written.id === game.id ? legendFor(game, pending, isPlain) : undefined));
  if (!isPlain) return;
  addTreasure(game);
  game.fill("monster", (pending) =>
    pending.written.id === game.resolved("game")["player"]
      ? unsetIn(pending, { frequency: 0, opens_doors: true })
      : undefined,
  );
}

/** The game's own terrain serves if it has the name and the nature of a plain one. Otherwise those get other names. */
function addStyle(game: WrittenGame, { kind, fields, terrains }: PlainStyle): void {
  const suits = ([name, plain]: [string, Values]): boolean => {
    if (!game.has("terrain", name)) return true;
    const isSame = (field: string): boolean => Boolean(game.fieldOf("terrain", name, field)) === Boolean(plain[field]);
    return game.all("terrain").some(({ id }) => bareName(id) === name) && isSame("solid") && isSame("opens_to");
  };
  const prefix = Object.entries(terrains).every(suits) ? "" : "plain_";
  const renamed = (values: Values): Values =>
    Object.fromEntries(
      Object.entries(values).map(([field, value]) => {
        if (Array.isArray(value)) return [field, value.map((name) => prefix + String(name))];
        return [field, field === "opens_to" || field === "closes_to" ? prefix + String(value) : value];
      }),
    );
  for (const [name, terrain] of Object.entries(terrains)) game.define("terrain", prefix + name, renamed(terrain));
  game.define(kind, "plain", renamed(fields));
}

function addTreasure(game: WrittenGame): void {
  if (game.all("treasure_style").length === 0) game.define("treasure_style", "plain", { queries: [{}] });
  if (game.all("furnishing").length === 0) game.define("furnishing", "plain", {});
  const [treasure, furnishing] = [game.all("treasure_style").at(0)?.id, game.all("furnishing").at(-1)?.id];
  game.fill("furnishing", (pending) =>
    pending.written.id === furnishing ? unsetIn(pending, { treasure, hidden_doors: false }) : undefined,
  );
}

function unsetIn({ setBy, schemas }: PendingDefinition, values: Values): Values {
  const nameOf = (field: string): string => (engineAlias(field) in schemas ? engineAlias(field) : field);
  const fields = Object.entries(values).map(([field, value]) => [nameOf(field), value] as const);
  return Object.fromEntries(fields.filter(([field]) => !setBy.has(field)));
}

/** Each character that the game's legend lacks means the first terrain of its first style. */
function legendFor(game: WrittenGame, { values }: PendingDefinition, isPlain: boolean): Values | undefined {
  const own = values["scenario_legend"] as Readonly<Record<string, string>>;
  if (!isPlain && "#" in own && "." in own) return undefined;
  const usual = STYLES.flatMap(({ kind, legend }) => {
    const styles = game.all(kind);
    return Object.entries(legend).flatMap(([character, field]) => {
      const bag = styles[0] && (game.resolved(kind, styles[0].id)[field] as Bag | undefined);
      return poolOf(bag ?? [])
        .slice(0, 1)
        .map(({ id }) => [character, id] as const);
    });
  });
  return { scenario_legend: Object.freeze({ ...Object.fromEntries(usual), ...own }) };
}
