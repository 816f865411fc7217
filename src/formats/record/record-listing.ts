import type { Command, StartOptions } from "../../protocol/command.ts";
import type { GameRecord, RecordPart } from "../../protocol/record.ts";
import { addContent, type Contents, listedMods, listMods, type ModListing } from "../save/mod-listing.ts";
import { encodeText } from "../text/text.ts";

/** A record as JSON, for a file and for the browser's storage. Snapshots and steps are named by their content hashes. */
export interface RecordListing {
  readonly modSets: readonly ModListing[];
  readonly parts: readonly {
    /** Its place in `modSets`. */
    readonly mods: number;
    readonly from: StartOptions | string;
    readonly steps: string;
    readonly isSeamless?: boolean;
    readonly hasError?: boolean;
  }[];
}

/** By a part's beginning. Autosave lists a long record again and again, and only its end has changed. */
const encodedSteps = new WeakMap<object, { readonly steps: readonly Command[]; readonly bytes: Uint8Array }>();

export function listRecord(record: GameRecord, contents: Map<string, Uint8Array>): RecordListing {
  const modSets = [...new Set(record.map(({ mods }) => mods))];
  const parts = record.map(({ mods, from, steps, isSeamless, hasError }) => {
    let encoded = encodedSteps.get(from);
    if (encoded?.steps.length !== steps.length || encoded.steps.some((step, at) => step !== steps[at])) {
      encoded = { steps, bytes: encodeText(JSON.stringify(steps)) };
    }
    encodedSteps.set(from, encoded);
    return {
      mods: modSets.indexOf(mods),
      from: "start" in from ? from.start : addContent(contents, from.snapshot),
      steps: addContent(contents, encoded.bytes),
      isSeamless,
      hasError,
    };
  });
  return { modSets: modSets.map((mods) => listMods(mods, contents)), parts };
}

/** Undefined if a file is missing, or `readSteps` refuses one. */
export function listedRecord(
  listing: RecordListing,
  contents: Contents,
  readSteps: (bytes: Uint8Array) => readonly Command[] | undefined,
): GameRecord | undefined {
  const modSets = listing.modSets.map((mods) => listedMods(mods, contents));
  const record: RecordPart[] = [];
  for (const part of listing.parts) {
    const [mods, bytes] = [modSets[part.mods], contents.get(part.steps)];
    const snapshot = typeof part.from === "string" ? contents.get(part.from) : undefined;
    const from = typeof part.from === "string" ? snapshot && { snapshot } : { start: part.from };
    const steps = bytes && readSteps(bytes);
    if (!mods || !from || !steps) return undefined;
    record.push({ ...part, mods, from, steps });
  }
  return record;
}
