import type { GeneratedMap } from "../../protocol/maps.ts";
import { drawMap } from "./png-tiles.ts";
import { isPngFrom, writePng } from "./png.ts";
import { SMALLEST_SIDE } from "../recipe/recipe-keys.ts";
import { encodeText } from "../text/text.ts";
import { isUneditedTiled, writeTiled } from "./tiled.ts";

/** The extension of each format. */
export const MAP_FORMATS = { text: ".txt", png: ".png", tiled: ".tmj" } as const;
export type MapFormat = keyof typeof MAP_FORMATS;

const SOFTWARE = { map: "Tallow map", tileset: "Tallow tileset" };

export interface ExportedFile {
  readonly name: string;
  readonly bytes: Uint8Array<ArrayBuffer>;
}

/** The file `name` and, for Tiled, the image of its tileset, which belongs in the same folder. */
export function exportMap(map: GeneratedMap, format: MapFormat, name: string): ExportedFile[] {
  if (format === "text") return [{ name, bytes: encodeText(`${map.rows.join("\n")}\n`) }];
  if (format === "png") return [{ name, bytes: writePng(drawMap(map), SOFTWARE.map) }];
  const imageName = tilesetName(name);
  const { text, image } = writeTiled(map, imageName);
  return [
    { name, bytes: encodeText(text) },
    { name: imageName, bytes: writePng(image, SOFTWARE.tileset) },
  ];
}

export function tilesetName(mapName: string): string {
  return `${mapName.replace(/\.[^.]*$/, "")}.tileset.png`;
}

/** Whether `exportMap` wrote this as the map, and nothing has changed it since, as far as the format can show. */
export function isExportedMap(bytes: Uint8Array, format: MapFormat): boolean {
  if (format === "png") return isPngFrom(bytes, SOFTWARE.map);
  const text = new TextDecoder("utf-8", { ignoreBOM: true }).decode(bytes);
  return format === "tiled" ? isUneditedTiled(text) : isLevelText(text);
}

export function isExportedTileset(bytes: Uint8Array): boolean {
  return isPngFrom(bytes, SOFTWARE.tileset);
}

/** A text map cannot hold a checksum. It counts as ours only if it is a full-size rectangle with one entry. */
function isLevelText(text: string): boolean {
  if (/[^#.D<>\n]/.test(text) || !text.endsWith("\n")) return false;
  const rows = text.slice(0, -1).split("\n");
  const width = rows[0]?.length ?? 0;
  const count = (glyph: string): number => text.split(glyph).length - 1;
  const isRectangle = Math.min(width, rows.length) >= SMALLEST_SIDE && rows.every((row) => row.length === width);
  return isRectangle && count("<") === 1 && count(">") <= 1;
}
