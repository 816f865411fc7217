import type { GeneratedMap } from "../protocol/maps.ts";
import { drawMap } from "./png-tiles.ts";
import { writePng } from "./png.ts";
import { encodeText } from "./text.ts";
import { writeTiled } from "./tiled.ts";

/** The extension of each format. */
export const MAP_FORMATS = { text: ".txt", png: ".png", tiled: ".tmj" } as const;
export type MapFormat = keyof typeof MAP_FORMATS;

export interface ExportedFile {
  readonly name: string;
  readonly bytes: Uint8Array<ArrayBuffer>;
}

/** The file `name` and, for Tiled, the image of its tileset, which belongs in the same folder. */
export function exportMap(map: GeneratedMap, format: MapFormat, name: string): ExportedFile[] {
  if (format === "text") return [{ name, bytes: encodeText(`${map.rows.join("\n")}\n`) }];
  if (format === "png") return [{ name, bytes: writePng(drawMap(map)) }];
  const imageName = `${name.replace(/\.[^.]*$/, "")}.tileset.png`;
  const { text, image } = writeTiled(map, imageName);
  return [
    { name, bytes: encodeText(text) },
    { name: imageName, bytes: writePng(image) },
  ];
}
