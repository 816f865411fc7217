import { computed, effect, signal } from "@preact/signals";
import { createContext } from "preact";
import * as z from "zod/mini";
import { legible } from "../../src/controls/colour.ts";
import { idOf } from "../../src/formats/mod/mod-source.ts";
import { tileProblem } from "../../src/formats/picture/tile.ts";
import type { Look } from "../../src/protocol/frame.ts";
import type { ModSource } from "../../src/protocol/mods.ts";
import { remembered } from "../ui/remembered.ts";
import type { SpritePainter } from "./atlas.ts";
import { useProvided } from "../ui/use-provided.ts";

/** The pictures that a map is drawn with when the player chooses tiles. */
export class Tiles {
  /** The player's choice of tiles over glyphs. */
  readonly areShown = remembered("tiles", z.boolean(), false);
  /** The mods whose PNGs to use: those of the game in Play. */
  readonly mods = signal<readonly ModSource[]>([]);
  /** Icons by name, and the mods' PNGs by `MOD/PATH`. They load only once tiles are chosen. */
  readonly #icons = signal<ReadonlyMap<string, CanvasImageSource>>(new Map());
  readonly #pngs = signal<ReadonlyMap<string, CanvasImageSource>>(new Map());
  /** What to draw with now. It is empty while glyphs are chosen. */
  readonly pictures = computed(() => new Map(this.areShown.value ? [...this.#icons.value, ...this.#pngs.value] : []));

  constructor() {
    effect(() => this.#loadIcons());
    effect(() => this.#loadPngs());
  }

  #loadIcons(): void {
    if (!this.areShown.value || this.#icons.peek().size > 0) return;
    void import("./icons.tsx").then(async ({ iconImages }) => (this.#icons.value = new Map(await iconImages())));
  }

  #loadPngs(): void {
    const mods = this.areShown.value ? this.mods.value : [];
    const files = mods.flatMap((mod) =>
      [...mod.files]
        .filter(([path, bytes]) => /\.png$/i.test(path) && tileProblem(bytes) === undefined)
        .map(([path, bytes]) => [`${idOf(mod)}/${path}`, bytes] as const),
    );
    if (files.length === 0 && this.#pngs.peek().size === 0) return;
    const decoding = files.map(
      async ([name, bytes]) => [name, await createImageBitmap(new Blob([bytes.slice()]))] as const,
    );
    // One that cannot be read leaves its icon or its glyph.
    void Promise.allSettled(decoding).then((results) => {
      if (this.mods.peek() === mods)
        this.#pngs.value = new Map(results.flatMap((each) => (each.status === "fulfilled" ? [each.value] : [])));
    });
  }
}

export const TilesContext = createContext<Tiles | undefined>(undefined);

export function useTiles(): Tiles {
  return useProvided(TilesContext, "TilesContext");
}

/** Draws a look's PNG or icon, if it has one that has loaded. */
export function picturePainter(look: Look, from: ReadonlyMap<string, CanvasImageSource>): SpritePainter | undefined {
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
