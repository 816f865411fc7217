import { withDependencies } from "../../../src/formats/dependencies.ts";
import { readManifest } from "../../../src/formats/mod-source.ts";
import type { StartOptions } from "../../../src/protocol/command.ts";
import type { LoadReport } from "../../../src/protocol/mods.ts";
import { draftStore } from "../../storage/drafts.ts";
import { bundledSources, readOnlySources, type Source } from "../sources.ts";

export type Place = NonNullable<StartOptions["at"]>;

const BASE = "base";

/** A draft and what it needs. With `hosted`, also the base game, for a mod that brings no game with it. */
export function modsFor(draft: Source, hosted: boolean): Source[] {
  const available = [...readOnlySources.peek(), ...draftStore.drafts.peek().filter(({ key }) => key !== draft.key)];
  const host = available.filter(({ name }) => hosted && name === BASE && draft.name !== BASE).slice(0, 1);
  const mods = withDependencies([draft, ...host], available);
  return mods.flatMap((mod) => [draft, ...available].find((source) => source === mod) ?? []);
}

/** What can run when the draft cannot: its dependencies, and the base game in case they hold none. */
export function modsWithout(draft: Source): Source[] {
  const needed = readManifest(draft).manifest ? modsFor(draft, false).slice(1) : [];
  const base = bundledSources.find(({ name }) => name === BASE);
  return needed.some(({ name }) => name === BASE) || !base ? needed : modsFor(base, false);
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

/** The chosen place if it exists. Otherwise a whole game begins at its own start, and an add-on on its first recipe. */
export function placeToStart(report: LoadReport, mod: string, chosen: Place | "start" | undefined): Place | undefined {
  if (chosen === "start") return undefined;
  if (chosen && added(report, chosen.kind).includes(chosen.id)) return chosen;
  const [id] = added(report, "game", mod).length > 0 ? [] : added(report, "recipe", mod);
  return id === undefined ? undefined : { kind: "recipe", id };
}
