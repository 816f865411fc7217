import { base64 } from "@scure/base";
import catalogue from "virtual:bundled-mods";
import { encodeText } from "../../src/formats/text/text.ts";
import { DEFAULT_GAME } from "../../src/launch/game.ts";
import type { ModFiles, ModSource } from "../../src/protocol/mods.ts";

/** The ids of the mods that come with Tallow. */
export const BUNDLED_IDS: readonly string[] = catalogue.map(({ id }) => id);

/** Every profile offers these. */
export const BUNDLED_GAMES = [DEFAULT_GAME, "candle", "void"];

/** Text, or a file that is not text. */
type BundledFile = string | { readonly base64: string };

function bytesOf(file: BundledFile): Uint8Array {
  return typeof file === "string" ? encodeText(file) : base64.decode(file.base64);
}

/** Fetches the mods that come with Tallow, each file once. */
export class BundledMods {
  readonly #fetched = new Map<string, Promise<ModFiles>>();

  /** The bundled mods that have these ids, and all that they need, without tests. The `name` of each is its id. */
  fetch(ids: readonly string[]): Promise<ModSource[]> {
    const wanted = new Set(ids);
    // The loop reaches the ids that it adds.
    for (const id of wanted) for (const need of catalogue.find((mod) => mod.id === id)?.needs ?? []) wanted.add(need);
    const chosen = catalogue.filter(({ id }) => wanted.has(id));
    return Promise.all(chosen.map(async ({ id, files }) => ({ name: id, files: await this.#fetchFiles(id, files) })));
  }

  /** Every bundled mod in full. */
  fetchWithTests(): Promise<ModSource[]> {
    return Promise.all(
      catalogue.map(async ({ id, files, tests }) => {
        const parts = await Promise.all([files, tests].flatMap((url) => (url ? [this.#fetchFiles(id, url)] : [])));
        return { name: id, files: new Map(parts.flatMap((part) => [...part])) };
      }),
    );
  }

  #fetchFiles(id: string, url: string): Promise<ModFiles> {
    const files =
      this.#fetched.get(url) ??
      fetch(url)
        .then((response) => response.json() as Promise<Record<string, BundledFile>>)
        .then((listed) => new Map(Object.entries(listed).map(([path, file]) => [path, bytesOf(file)])))
        .catch((cause: unknown) => {
          this.#fetched.delete(url);
          throw new Error(`The mod "${id}" could not be fetched. Check your connection, and reload the page.`, {
            cause,
          });
        });
    this.#fetched.set(url, files);
    return files;
  }
}
