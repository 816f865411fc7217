import * as z from "zod/mini";
import type { ModSource, Settings } from "../../protocol/mods.ts";
import { carriedMod } from "../mod/carried-files.ts";
import { migrateMod } from "../text/text-migration.ts";
import { containerKind, damaged, readContainer, SAVE_EXTENSION, type Unreadable, writeContainer } from "./container.ts";
import { COUNT, listedMods, listMods, MOD_LISTING } from "./mod-listing.ts";

const SUMMARY = z.object({
  /** The game's title. */
  title: z.string(),
  seed: z.string(),
  turn: COUNT,
  outcome: z.enum(["playing", "won", "lost"]),
  /** In a game whose saves only suspend: names the character, who has one save wherever it is kept. */
  character: z.optional(z.string().check(z.regex(/^[\w-]{1,64}$/))),
});
const INDEX = z.extend(MOD_LISTING, { summary: SUMMARY });

export type SaveSummary = Readonly<z.infer<typeof SUMMARY>>;

export function summaryOf({ title, seed, turn, outcome, character }: SaveSummary): SaveSummary {
  return { title, seed, turn, outcome, ...(character !== undefined && { character }) };
}

/** A game together with the mods that it was made with. */
export interface SaveFile {
  readonly summary: SaveSummary;
  readonly mods: readonly ModSource[];
  readonly settings: Settings;
  readonly snapshot: Uint8Array;
}

/** Holds only the files that the mods carry. The bytes do not depend on the order of mods, files or settings. */
export function writeSaveFile({ summary, mods, settings, snapshot }: SaveFile): Uint8Array<ArrayBuffer> {
  const contents = new Map<string, Uint8Array>();
  const listing = listMods({ mods: mods.map(carriedMod), settings }, contents);
  return writeContainer("save", { index: { summary: summaryOf(summary), ...listing }, contents, tail: snapshot });
}

export function readSaveFile(bytes: Uint8Array): { readonly save: SaveFile } | Unreadable {
  const kind = containerKind(bytes);
  if (kind === undefined) return { error: `this is not a Tallow save. Choose a ${SAVE_EXTENSION} file.` };
  if (kind === "record") {
    return { error: "this is a record of a game, not a save. Drop it on the Workshop, or give it to tallow replay." };
  }
  const container = readContainer("save", bytes);
  if ("error" in container) return container;
  const index = INDEX.safeParse(container.index).data;
  const listed = index && listedMods(index, container.contents);
  if (!listed) return damaged("save");
  // Format 1 has the same layout, and its mods' text may be in an encoding that has to be guessed.
  const mods = container.format === 1 ? listed.mods.map(migrateMod) : listed.mods;
  return { save: { summary: index.summary, mods, settings: listed.settings, snapshot: container.tail } };
}
