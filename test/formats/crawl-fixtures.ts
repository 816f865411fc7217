import { importFile } from "../../src/formats/importing/import-file.ts";
import { encodeText } from "../../src/formats/text/text.ts";
import type { ModSource } from "../../src/protocol/mods.ts";
import { bundled } from "../support/mods.ts";

export const BASE = bundled("base").find(({ name }) => name === "base") as ModSource;

export function desJob(text: string, game = BASE) {
  const nothing = async () => undefined;
  const file = { name: "some.des", bytes: encodeText(text) };
  return {
    id: "crawl",
    game,
    file,
    neighbours: { text: nothing, bytes: nothing },
    loadGame: async () => ({ kinds: [], definitions: [] }),
  };
}

/** Throws if the file is refused. */
export async function imported(text: string, game = BASE) {
  const made = await importFile(desJob(text, game));
  if (!("mod" in made)) throw new Error(JSON.stringify(made.problems));
  return made;
}
