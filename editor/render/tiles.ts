import { computed, effect, signal, type Signal } from "@preact/signals";
import { createContext } from "preact";
import * as z from "zod/mini";
import { idOf } from "../../src/formats/mod/mod-source.ts";
import type { ModSource } from "../../src/protocol/mods.ts";
import { remembered } from "../ui/remembered.ts";
import { useProvided } from "../ui/use-provided.ts";
import { DecodedPictures } from "./decoded-pictures.ts";
import { Pictures } from "./pictures.ts";

/** Whether a game is drawn with tiles, and the pictures for that. Play has one, and the Workshop's preview another. */
export class Tiles {
  /** The mods whose PNGs to use. */
  readonly mods = signal<readonly ModSource[]>([]);
  /** What the game on screen asks for. It holds until the user chooses. */
  readonly arePreferred = signal(false);
  /** Assigning it is the user's choice, which is remembered. */
  readonly areShown: Pick<Signal<boolean>, "value">;
  readonly #icons = signal<ReadonlyMap<string, CanvasImageSource>>(new Map());
  readonly #decoded = new DecodedPictures();
  readonly #reported = new Set<string>();
  readonly #files = computed(() => new Map(this.mods.value.map((mod) => [idOf(mod), mod.files])));

  /** What to draw with now. There is nothing while glyphs are shown. */
  readonly pictures = computed(() => {
    if (!this.areShown.value) return undefined;
    void this.#decoded.version.value;
    return new Pictures(this.#icons.value, this.#files.value, this.#decoded, this.#reported);
  });

  /** `setting` is the name that the choice is remembered by. */
  constructor(setting = "tiles") {
    const choice = remembered(setting, z.nullable(z.boolean()), null);
    const shown = computed(() => choice.value ?? this.arePreferred.value);
    this.areShown = {
      get value() {
        return shown.value;
      },
      set value(chosen) {
        choice.value = chosen;
      },
    };
    effect(() => this.#loadIcons());
    effect(() => this.#forgetGone());
  }

  #loadIcons(): void {
    if (!this.areShown.value || this.#icons.peek().size > 0) return;
    void import("./icons.tsx").then(async ({ iconImages }) => (this.#icons.value = new Map(await iconImages())));
  }

  #forgetGone(): void {
    const files = this.#files.value;
    this.#decoded.keepOnly((name) => {
      const [mod = "", ...path] = name.split("/");
      return files.get(mod)?.has(path.join("/")) ?? false;
    });
  }
}

export const TilesContext = createContext<Tiles | undefined>(undefined);

export function useTiles(): Tiles {
  return useProvided(TilesContext, "TilesContext");
}
