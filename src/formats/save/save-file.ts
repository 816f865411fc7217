import type { Outcome } from "../../protocol/frame.ts";
import type { ModSource, Settings } from "../../protocol/mods.ts";
import { carriedMod } from "../mod/carried-files.ts";
import { migrateMod } from "../text/text-migration.ts";
import { containerKind, damaged, readContainer, SAVE_EXTENSION, type Unreadable, writeContainer } from "./container.ts";
import { isCount, isModListing, isObject, isText, listedMods, listMods } from "./mod-listing.ts";

export interface SaveSummary {
  /** The game's title. */
  readonly title: string;
  readonly seed: string;
  readonly turn: number;
  readonly outcome: Outcome;
  /** In a game whose saves only suspend: names the character, who has one save wherever it is kept. */
  readonly character?: string;
}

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
  const { index, contents, tail: snapshot, format } = container;
  const { summary } = index;
  const listed = isModListing(index) ? listedMods(index, contents) : undefined;
  if (!listed || !isSummary(summary)) return damaged("save");
  // Format 1 has the same layout, and its mods' text may be in an encoding that has to be guessed.
  return {
    save: {
      summary,
      mods: format === 1 ? listed.mods.map(migrateMod) : listed.mods,
      settings: listed.settings,
      snapshot,
    },
  };
}

function isSummary(summary: unknown): summary is SaveSummary {
  if (!isObject(summary)) return false;
  const { title, seed, turn, outcome, character = "0" } = summary;
  return (
    isText(character) &&
    /^[\w-]{1,64}$/.test(character) &&
    isText(title) &&
    isText(seed) &&
    isCount(turn) &&
    (outcome === "playing" || outcome === "won" || outcome === "lost")
  );
}
