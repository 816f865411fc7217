// Small maps in Tiled's formats.
import { png } from "../support/pictures.ts";

export type Files = Record<string, string | Uint8Array>;

const [RED, GREEN, BLUE, WHITE] = [
  [200, 0, 0, 255],
  [0, 200, 0, 255],
  [0, 0, 200, 255],
  [255, 255, 255, 255],
];
/** Tile 1 is red, 2 is green with a white pixel at its top right, 3 is blue, and 4 is clear but for its blue top row. */
export const PICTURE = png(64, 16, (x, y) =>
  x < 16 ? RED : x === 31 && y === 0 ? WHITE : x < 32 ? GREEN : x < 48 || y === 0 ? BLUE : [0, 0, 0, 0],
);
export const SOLID = '<properties><property name="collides" type="bool" value="true"/></properties>';
export const ROOM = ["1111111", "1222221", "1222221", "1222221", "1111111"];

export function tileset(tiles = `<tile id="0">${SOLID}</tile>`, attributes = 'firstgid="1"'): string {
  return `<tileset ${attributes} name="set" tilewidth="16" tileheight="16"><image source="set.png" width="64" height="16"/>${tiles}</tileset>`;
}

/** A digit is a tile, and a dot is none. */
export function layer(name: string, rows: readonly string[], attributes = ""): string {
  const csv = rows.map((row) => row.replaceAll(".", "0").split("").join()).join(",\n");
  return `<layer name="${name}" width="${rows[0]?.length}" height="${rows.length}" ${attributes}><data encoding="csv">\n${csv}\n</data></layer>`;
}

export function objects(inner: string, attributes = 'name="Objects"'): string {
  return `<objectgroup ${attributes}>${inner}</objectgroup>`;
}

/** A point in the middle of a cell. */
export function point(x: number, y: number, attributes: string, properties: Record<string, string> = {}): string {
  const listed = Object.entries(properties).map(([name, value]) => `<property name="${name}" value="${value}"/>`);
  return `<object ${attributes} x="${16 * x + 8}" y="${16 * y + 8}"><properties>${listed.join("")}</properties><point/></object>`;
}

/** Each part is on a line of its own, from line 3. */
export function tmx(parts: readonly string[], attributes = 'width="7" height="5"'): string {
  const head = `<map version="1.8" orientation="orthogonal" ${attributes} tilewidth="16" tileheight="16">`;
  return ['<?xml version="1.0" encoding="UTF-8"?>', head, ...parts, "</map>\n"].join("\n");
}

export function tmj(layers: readonly object[], more: object = {}): string {
  const tiles = [{ id: 0, properties: [{ name: "collides", type: "bool", value: true }] }];
  const size = { tilewidth: 16, tileheight: 16 };
  const tilesets = [{ firstgid: 1, name: "set", image: "set.png", imagewidth: 64, imageheight: 16, ...size, tiles }];
  return JSON.stringify(
    { width: 5, height: 4, orientation: "orthogonal", ...size, layers, tilesets, ...more },
    null,
    1,
  );
}

/** A ring round a pillar, 5 by 4, with one floor flipped. */
export const RING = [1, 1, 1, 1, 1, 1, 2, 2, 0x80000002, 1, 1, 2, 1, 2, 1, 1, 1, 1, 1, 1];
export const RING_BYTES = new Uint8Array(Uint32Array.from(RING).buffer);
/** From the `zstd` command: with the size in its header, and from a pipe, with a window and a checksum. */
export const RING_ZSTD = [
  "KLUv/SBQxQAAQAEAAAACgAIBBgAgyQoBkG8owsAmph0R",
  "KLUv/QRYxQAAQAEAAAACgAIBBgAgyQoBkG8owsAmph0RXqpgjQ==",
];

export function ring(data: string): string {
  return tmx([tileset(), `<layer name="Ground" width="5" height="4">${data}</layer>`], 'width="5" height="4"');
}

/** Rooms with a pillared floor, scenery, a collision layer and objects, as large as asked. */
export function largeMap(width: number, height: number, data: (numbers: number[]) => string): string {
  const isWall = (x: number, y: number) =>
    x === 0 || y === 0 || x === width - 1 || y === height - 1 || (x % 9 < 2 && y % 7 < 2);
  const tiles: Record<string, (x: number, y: number) => number> = {
    Ground: (x, y) => (isWall(x, y) ? 1 : 2 + ((x * 7 + y * 13) % 2)),
    Fringe: (x, y) => ((x * 31 + y * 17) % 23 === 0 ? 4 : 0),
    Over: (x, y) => ((x * 5 + y * 29) % 41 === 0 ? 4 : 0),
    Collision: (x, y) => Number(isWall(x, y)),
  };
  const layers = Object.entries(tiles).map(([name, tileAt]) => {
    const numbers = Array.from({ length: width * height }, (_, cell) => tileAt(cell % width, Math.floor(cell / width)));
    return `<layer name="${name}" width="${width}" height="${height}">${data(numbers)}</layer>`;
  });
  const marks = Array.from({ length: 40 }, (_, index) =>
    point(3 + 4 * index, 3, `name="${index % 2 ? "kobold" : "torch"}"`),
  );
  return tmx([tileset(""), ...layers, objects(marks.join("\n"))], `width="${width}" height="${height}"`);
}
