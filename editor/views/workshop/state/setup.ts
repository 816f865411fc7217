import { withDependencies } from "../../../../src/formats/mod/dependencies.ts";
import { parseStage } from "../../../../src/formats/stage/stage-file.ts";
import { readText } from "../../../../src/formats/text/text.ts";
import { DEFAULT_GAME, withGame } from "../../../../src/launch/game.ts";
import type { StartOptions } from "../../../../src/protocol/command.ts";
import type { LoadReport } from "../../../../src/protocol/mods.ts";
import { inFile, type Problem } from "../../../../src/protocol/problem.ts";
import type { GameRecord } from "../../../../src/protocol/record.ts";
import type { Source, Sources } from "../../../project/drafts/sources.ts";

/** The id of a stage is its path in the draft. */
export interface Place {
  readonly kind: "recipe" | "branch" | "stage";
  readonly id: string;
  /** Left out: its first level. */
  readonly depth?: number | undefined;
}

export interface Setup {
  readonly key: string;
  readonly seed: string;
  /** Left out: wherever suits the draft. */
  readonly place?: Place | "start";
  /** A game that a tool has asked to be shown, in place of the seed and the place. */
  readonly showing?: { readonly title: string; readonly start: StartOptions };
  /** The same for a record. It stays open when another draft is chosen. */
  readonly record?: OpenedRecord;
}

export interface OpenedRecord {
  /** The file's name. */
  readonly title: string;
  readonly record: GameRecord;
}

/** A draft and what it needs. */
export function modsFor(sources: Sources, draft: Source, isDefaultAdded = false): Source[] {
  const available = sources.seenFrom(draft.key);
  return isDefaultAdded ? withGame([draft], DEFAULT_GAME, available) : withDependencies([draft], available);
}

/** What can run when the draft cannot: its dependencies, and the default game in case they hold none. */
export function modsWithout(sources: Sources, draft: Source): Source[] {
  return withGame(modsFor(sources, draft).slice(1), DEFAULT_GAME, sources.bundled);
}

export function sameMods(a: readonly Source[], b: readonly Source[]): boolean {
  return a.length === b.length && a.every((mod, index) => mod.key === b[index]?.key && mod.files === b[index].files);
}

/** The ids of one kind that the mods added; with `mod`, that one alone. */
export function added(report: LoadReport | undefined, kind: string, mod?: string): string[] {
  return (report?.mods ?? [])
    .filter(({ manifest }) => mod === undefined || manifest.id === mod)
    .flatMap(({ adds }) => adds.filter((definition) => definition.kind === kind).map(({ id }) => id));
}

/** The file of the stage that is chosen, if one is and the draft has it. */
export function stageFile({ files }: Source, { place, showing }: Setup): Uint8Array | undefined {
  return showing === undefined && typeof place === "object" && place.kind === "stage" ? files.get(place.id) : undefined;
}

/** How to start a draft. There is no way if its stage cannot be read. */
export function startOf(
  draft: Source,
  setup: Setup,
  report: LoadReport,
): { start?: StartOptions; problems: Problem[] } {
  const { seed, place, showing } = setup;
  const bytes = stageFile(draft, setup);
  if (bytes === undefined || typeof place !== "object") {
    return { start: showing?.start ?? { seed, at: placeToStart(report, draft.name, place) }, problems: [] };
  }
  const read = readText(bytes);
  if ("problem" in read) return { problems: inFile(draft.name, place.id, [read.problem]) };
  const { stage, problems } = parseStage(read.text, { mod: draft.name, file: place.id });
  return { start: stage && { seed, stage }, problems: inFile(draft.name, place.id, problems) };
}

/** The chosen place if it exists. Otherwise a whole game begins at its own start, and an add-on on its first recipe. */
function placeToStart(report: LoadReport, mod: string, chosen: Setup["place"]): StartOptions["at"] {
  if (chosen === "start") return undefined;
  if (chosen && chosen.kind !== "stage" && added(report, chosen.kind).includes(chosen.id)) {
    return { kind: chosen.kind, id: chosen.id, depth: chosen.depth };
  }
  const [id] = added(report, "game", mod).length > 0 ? [] : added(report, "recipe", mod);
  return id === undefined ? undefined : { kind: "recipe", id };
}
