import { LARGEST_SIDE } from "../recipe/recipe-keys.ts";

/** docs/importing-maps.md states these. */
export const TILED_LIMITS = {
  /** In cells. */
  side: LARGEST_SIDE,
  /** Of a cell of the map, in pixels. */
  tileSide: 4096,
  layers: 256,
  /** In all the tile layers together. */
  cells: 16_000_000,
  objects: 10_000,
  /** Different tiles in the layers. */
  tiles: 65_536,
  /** Tilesets, templates and pictures. */
  files: 2000,
  /** Of the tilesets and templates together. */
  outsideBytes: 8 * 1024 * 1024,
  /** Of the templates, counted once for each object that uses one. */
  templateBytes: 16 * 1024 * 1024,
  /** Of one map, layer, tileset, tile or object. */
  properties: 256,
  /** Of the pictures that are decoded. */
  pixels: 4096 * 4096,
  /** The cells that shapes and large tiles cover, counted once for each that covers them. */
  covered: 40_000_000,
} as const;
