import type { Point } from "../../protocol/command.ts";
import { jsonText } from "../../protocol/json-text.ts";
import type { GeneratedMap, MapThing } from "../../protocol/maps.ts";
import { opposite } from "../../protocol/one-way.ts";
import { levelKey } from "../../protocol/plan.ts";
import type { Json } from "../../protocol/schema.ts";
import { crc32 } from "../zip/crc32.ts";
import { drawTileset, TILE_SIZE, tileOfTerrain, tileOfThing } from "./png-tiles.ts";
import type { Image } from "./png.ts";
import { encodeText } from "../text/text.ts";

const COLUMNS = 8;
/** The value of a property of the map. It is the checksum of the file as it would be with that value empty. */
const CHECKSUM = /(?<=\{"name":"tallow_checksum","type":"string","value":")\w*/;

/** A map in Tiled's JSON format, and the image of the tileset inside it, which it expects beside it as `imageName`. */
export function writeTiled(map: GeneratedMap, imageName: string): { text: string; image: Image } {
  const keyOf = ({ kind, id }: MapThing): string => `${kind} ${id}`;
  const sorts = new Map(map.planned.map((thing) => [keyOf(thing), thing]));
  const gids = new Map([...sorts.keys()].map((key, index) => [key, map.looks.length + index + 1]));
  const tiles = [
    ...map.looks.map((look) => ({ type: "terrain", values: { id: look.id, name: look.name, solid: look.solid } })),
    ...[...sorts.values()].map(({ kind, id, name }) => ({ type: kind, values: { id, name } })),
  ];
  const image = drawTileset([...map.looks.map(tileOfTerrain), ...[...sorts.values()].map(tileOfThing)], COLUMNS);

  let lastId = 0;
  function object(
    type: string,
    name: string,
    { x, y }: Point,
    values: Readonly<Record<string, Json>> = {},
    gid?: number,
  ): Json {
    // Tiled anchors a tile object at its bottom left corner, and any other at its top left.
    const place = {
      x: x * TILE_SIZE,
      y: (gid === undefined ? y : y + 1) * TILE_SIZE,
      width: TILE_SIZE,
      height: TILE_SIZE,
    };
    return {
      id: ++lastId,
      type,
      name,
      ...(gid !== undefined && { gid }),
      ...place,
      rotation: 0,
      visible: true,
      properties: properties(values),
    };
  }
  const things = map.planned.map((thing) => {
    const contents = thing.contents.map(({ id, fields }) => ({ id, ...fields }));
    const values = { ...thing.fields, id: thing.id, ...(contents.length > 0 && { contents }) };
    return object(thing.kind, thing.name, thing, values, gids.get(keyOf(thing)));
  });
  const marks = [
    object("entry", "entry", map.entry),
    ...map.exits.map((exit) => object("exit", exit.role, exit, { to: levelKey(exit.to) })),
    ...map.locks.map((door) => object("lock", door.lock, door)),
    ...map.secrets.map((secret) => object("secret", "secret", secret)),
    ...(map.oneWays ?? []).map((way) =>
      way.isShortcut ? object("opens_from", opposite(way.towards), way) : object("one_way", way.towards, way),
    ),
  ];

  const { width, height, name, seed, layout, difficulty } = map;
  const layer = { x: 0, y: 0, opacity: 1, visible: true };
  const tileSize = { tilewidth: TILE_SIZE, tileheight: TILE_SIZE };
  const document = {
    type: "map",
    version: "1.10",
    // The release that made this version of the format.
    tiledversion: "1.10.0",
    orientation: "orthogonal",
    renderorder: "right-down",
    infinite: false,
    width,
    height,
    ...tileSize,
    nextlayerid: 4,
    nextobjectid: lastId + 1,
    properties: properties({ name, seed, layout, difficulty, tallow_checksum: "" }),
    tilesets: [
      {
        firstgid: 1,
        name: "tallow",
        image: imageName,
        imagewidth: image.width,
        imageheight: image.height,
        ...tileSize,
        columns: COLUMNS,
        tilecount: (COLUMNS * image.height) / TILE_SIZE,
        margin: 0,
        spacing: 0,
        tiles: tiles.map(({ type, values }, id) => ({ id, type, properties: properties(values) })),
      },
    ],
    layers: [
      {
        id: 1,
        type: "tilelayer",
        name: "terrain",
        ...layer,
        width,
        height,
        data: Array.from(map.terrain, (look) => look + 1),
      },
      { id: 2, type: "objectgroup", name: "things", ...layer, draworder: "index", objects: things },
      { id: 3, type: "objectgroup", name: "marks", ...layer, draworder: "index", objects: marks },
    ],
  };
  return { text: withChecksum(`${JSON.stringify(document)}\n`), image };
}

/** Whether `writeTiled` wrote this, and nothing has changed it since. */
export function isUneditedTiled(text: string): boolean {
  return CHECKSUM.test(text) && withChecksum(text) === text;
}

function withChecksum(text: string): string {
  return text.replace(CHECKSUM, crc32(encodeText(text.replace(CHECKSUM, ""))).toString(16));
}

function properties(values: Readonly<Record<string, Json>>): Json {
  return Object.entries(values).map(([name, value]) => {
    if (typeof value === "boolean") return { name, type: "bool", value };
    if (typeof value === "bigint" && Number.isSafeInteger(Number(value)))
      return { name, type: "int", value: Number(value) };
    if (typeof value === "number") return { name, type: Number.isInteger(value) ? "int" : "float", value };
    return { name, type: "string", value: typeof value === "string" ? value : jsonText(value) };
  });
}
