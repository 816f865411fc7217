import { expect } from "vitest";
import { importFile } from "../../src/formats/importing/import-file.ts";
import { encodeText } from "../../src/formats/text/text.ts";
import type { ModSource } from "../../src/protocol/mods.ts";
import { createSimulation } from "../../src/runtime/simulation.ts";
import { base, bundled, lines, load } from "./mods.ts";

const BASE = bundled("base")[0]!;

/** Imports `m.txt` as the mod `x`, with these files beside it. */
export function importText(main: string | Uint8Array, beside: Record<string, string> = {}, game: ModSource = BASE) {
  const text = async (name: string) =>
    Object.hasOwn(beside, name) ? { name, bytes: encodeText(beside[name]!) } : undefined;
  const file = { name: "m.txt", bytes: typeof main === "string" ? encodeText(main) : main };
  const check = async (mod: ModSource) => createSimulation().check(base(mod)).problems;
  return importFile({ id: "x", game, file, neighbours: { text, bytes: text }, check });
}

/** The same, and the mod must load with no problem. */
export async function importedMonsters(main: string, beside?: Record<string, string>) {
  const result = await importText(main, beside);
  const loaded = result.mod && load(base(result.mod));
  expect(loaded?.problems ?? []).toEqual([]);
  return {
    ...result,
    problems: lines(result.problems),
    errors: lines(result.problems.filter(({ severity }) => severity === "error")),
    monster: (id: string) => loaded?.fields("monster", `x:${id}`),
  };
}
