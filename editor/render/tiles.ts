import { computed, effect, signal } from "@preact/signals";
import * as z from "zod/mini";
import { legible } from "../../src/controls/colour.ts";
import { idOf } from "../../src/formats/mod/mod-source.ts";
import { tileProblem } from "../../src/formats/picture/tile.ts";
import type { Look } from "../../src/protocol/frame.ts";
import type { ModSet, ModSource } from "../../src/protocol/mods.ts";
import { remembered } from "../ui/remembered.ts";
import type { Painter } from "./atlas.ts";

export const showsTiles = remembered("tiles", z.boolean(), false);

/** Icons by name, and the running mods' PNGs by `MOD/PATH`. They load only once tiles are chosen. */
const icons = signal<ReadonlyMap<string, CanvasImageSource>>(new Map());
const pngs = signal<ReadonlyMap<string, CanvasImageSource>>(new Map());
const offered = signal<readonly ModSource[]>([]);

/** What to draw with now. It is empty while glyphs are chosen. */
export const pictures = computed(() => new Map(showsTiles.value ? [...icons.value, ...pngs.value] : []));

/** Says which mods are being shown. */
export function offerTiles({ mods }: ModSet): void {
  offered.value = mods;
}

effect(() => {
  if (!showsTiles.value || icons.peek().size > 0) return;
  void import("./icons.tsx").then(async ({ iconImages }) => (icons.value = new Map(await iconImages())));
});

effect(() => {
  const mods = showsTiles.value ? offered.value : [];
  const files = mods.flatMap((mod) =>
    [...mod.files]
      .filter(([path, bytes]) => /\.png$/i.test(path) && tileProblem(bytes) === undefined)
      .map(([path, bytes]) => [`${idOf(mod)}/${path}`, bytes] as const),
  );
  if (files.length === 0 && pngs.peek().size === 0) return;
  const decoding = files.map(
    async ([name, bytes]) => [name, await createImageBitmap(new Blob([bytes.slice()]))] as const,
  );
  // One that cannot be read leaves its icon or its glyph.
  void Promise.allSettled(decoding).then((results) => {
    if (offered.peek() === mods)
      pngs.value = new Map(results.flatMap((each) => (each.status === "fulfilled" ? [each.value] : [])));
  });
});

/** Draws a look's PNG or icon, if it has one that has loaded. */
export function picturePainter(look: Look, from: ReadonlyMap<string, CanvasImageSource>): Painter | undefined {
  const [tile, icon] = [from.get(look.tile ?? ""), from.get(look.icon ?? "")];
  if (tile) {
    return (context, size) => {
      context.imageSmoothingEnabled = false;
      context.drawImage(tile, 0, 0, size, size);
    };
  }
  return (
    icon &&
    ((context, size) => {
      context.drawImage(icon, size * 0.1, size * 0.1, size * 0.8, size * 0.8);
      context.globalCompositeOperation = "source-atop";
      context.fillStyle = legible(look.colour);
      context.fillRect(0, 0, size, size);
    })
  );
}
