import type { DefinitionView } from "../../protocol/mods.ts";
import { readFlag } from "../recipe/recipe-values.ts";
import type { Properties } from "./element.ts";
import { type Game, isDoor, isWall } from "./game.ts";
import type { LayerFacts, MapObject, Tile } from "./tiled-map.ts";
import { isCollisionLayer, isWallLayer, namesWall, saysSolid, wordsOf } from "./words.ts";

/** What an object stands for. A `spawn` may be the entry, if nothing says so more plainly. */
export type Meaning =
  | { readonly type: "thing" | "terrain"; readonly definition: DefinitionView }
  | { readonly type: "entry" | "spawn" | "exit" | "door" | "lock" | "secret" | "way" | "wall" | "stranger" | "other" };

type Described = Pick<MapObject, "name" | "class" | "properties">;

const ENTRY = /^(?:start|starting|entry|entrance|(?:start|entry)(?:point|pos|position)|player(?:start|spawn))$/;
const PLAYER = /^(?:player|hero)$/;
const SPAWN = /^(?:spawn|spawnpoint|spawnpos)$/;
const EXIT = /^(?:exit|warp|portal|teleport|teleporter|goal|finish|stairs?|staircase|downstairs|transition)$/;
const DOOR = /^(?:doors?|doorway|gate)$/;
const THING = /^(?:monsters?|enemy|enemies|mobs?|creatures?|npcs?|items?|pickups?|loot|treasure|spawner)$/;
const FILLER =
  /^(?:\d+|the|point|position|pos|location|marker|zone|area|level|map|main|default|info|up|down|next|here)$/;
/** The properties that may name a monster or an item. */
export const NAMING = /^(?:id|monster|item|enemy|mob|creature|kind|type|spawn_?type)$/i;

export function meaningOf(object: MapObject, layer: LayerFacts, game: Game): Meaning {
  if (object.isText) return { type: "other" };
  const properties = new Map([...(object.tile?.properties ?? []), ...object.properties]);
  const meaning = meaningOfWords({ ...object, properties }, game);
  if (meaning.type !== "other") return meaning;
  const isSolid =
    saysSolid(properties) ?? (isCollisionLayer(layer) || isWallLayer(layer) || (object.tile?.shapes.length ?? 0) > 0);
  if (isSolid) return { type: "wall" };
  // A layer called "Exits" says what its objects are.
  const inherited = meaningOfWords({ ...object, properties, class: layer.name.replace(/s$/i, "") }, game);
  return object.class === "" && ["entry", "spawn", "exit", "door"].includes(inherited.type) ? inherited : meaning;
}

export function meaningOfTile(tile: Tile, game: Game): Meaning {
  return meaningOfWords({ name: "", class: tile.class, properties: tile.properties }, game);
}

function meaningOfWords(object: Described, game: Game): Meaning {
  const { name, properties } = object;
  const kind = object.class.toLowerCase();
  if (kind === "lock" || kind === "secret") return { type: kind };
  if (kind === "one_way" || kind === "opens_from") return { type: "way" };
  const terrain = kind === "terrain" ? game.find("terrain", properties.get("id") ?? name) : undefined;
  // One whose `solid` has been changed in Tiled is the game's terrain no longer.
  if (terrain && (isDoor(terrain) || saysSolid(properties) !== !isWall(terrain)))
    return { type: "terrain", definition: terrain };

  const flags = [...properties].flatMap(([key, value]) => (!/^\d/.test(value) && readFlag(value) === true ? key : []));
  const byClass = markOf(object.class);
  if (byClass !== undefined && byClass !== "spawn") return { type: byClass };
  const definition = thingOf(object, game);
  if (definition !== undefined) return { type: "thing", definition };
  if (wordsOf(object.class).some((word) => THING.test(word))) return { type: "stranger" };
  const mark = [name, properties.get("type") ?? "", ...flags].map(markOf).find(Boolean);
  if (mark !== undefined && mark !== "spawn") return { type: mark };
  if ((byClass ?? mark) === undefined) return { type: "other" };
  return { type: namesCreature(properties) ? "stranger" : "spawn" };
}

function markOf(label: string): "entry" | "spawn" | "exit" | "door" | "wall" | undefined {
  const words = wordsOf(label).filter((word) => !FILLER.test(word));
  const isAll = (...patterns: RegExp[]): boolean =>
    words.length > 0 && words.every((word) => patterns.some((it) => it.test(word)));
  if (isAll(SPAWN)) return "spawn";
  if (isAll(ENTRY, PLAYER, SPAWN) || /^(?:stairs? ?up|up ?stairs?)$/.test(wordsOf(label).join(" "))) return "entry";
  // The last word says what it is: an "exit sign" is no exit. So does the first before "to".
  const heads = [words.at(-1) ?? "", words[1] === "to" ? (words[0] ?? "") : ""];
  if (heads.some((word) => EXIT.test(word)) || words.join() === "exit,door") return "exit";
  if (heads.some((word) => DOOR.test(word))) return "door";
  return namesWall(label) ? "wall" : undefined;
}

function thingOf({ name, class: label, properties }: Described, game: Game): DefinitionView | undefined {
  const named = [...properties].flatMap(([key, value]) => (NAMING.test(key) ? value : []));
  // With a class such as "region", a name is only a name.
  const isNameOfThing =
    label === "" ||
    wordsOf(label).some((word) => THING.test(word) || SPAWN.test(word) || /^(?:entity|object|actor)$/.test(word));
  const names = [...named, ...(isNameOfThing ? [name] : []), label].flatMap((it) => [
    it,
    it.replace(/[\s_-]?\d{1,6}$/, ""),
  ]);
  const kinds = label.toLowerCase() === "item" ? (["item", "monster"] as const) : (["monster", "item"] as const);
  for (const each of names) {
    const found = game.find(kinds[0], each) ?? game.find(kinds[1], each);
    // The game's own player is no monster to place.
    if (found !== undefined && !PLAYER.test(each.toLowerCase())) return found;
  }
  return undefined;
}

function namesCreature(properties: Properties): boolean {
  return [...properties.keys()].some((key) =>
    wordsOf(key).some((word) => THING.test(word) || /^(?:beings|count)$/.test(word)),
  );
}
