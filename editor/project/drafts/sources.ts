import { computed } from "@preact/signals";
import type { ModSource } from "../../../src/protocol/mods.ts";
import { bundledModsWithTests } from "../bundled-tests.ts";
import { draftStore } from "./drafts.ts";
import { library } from "../library.ts";
import type { FileAddress } from "./file-address.ts";

/** A mod whose files the Workshop can show: a draft, or one that is only there to be read. */
export interface Source extends ModSource {
  readonly key: string;
  readonly readOnly?: boolean;
}

export const bundledSources: readonly Source[] = bundledModsWithTests.map((mod) => ({
  ...mod,
  key: `bundled:${mod.name}`,
  readOnly: true,
}));

/** Installed mods, then bundled ones. As in Play, among equal versions a dependency is met by the first. */
export const readOnlySources = computed((): readonly Source[] => [
  ...library.value
    .filter(({ origin }) => origin === "installed")
    .map(({ key, source }) => ({ ...source, key, readOnly: true })),
  ...bundledSources,
]);

export const sources = computed((): readonly Source[] => [...draftStore.drafts.value, ...readOnlySources.value]);

export function findSource(key: string): Source | undefined {
  return sources.value.find((source) => source.key === key);
}

export function bytesAt({ source, path }: FileAddress): Uint8Array | undefined {
  return findSource(source)?.files.get(path);
}
