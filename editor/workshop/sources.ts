import { computed } from "@preact/signals";
import type { ModSource } from "../../src/protocol/mods.ts";
import { bundledModsWithTests } from "../storage/bundled-tests.ts";
import { draftStore } from "../storage/drafts.ts";

/** A mod whose files the Workshop can show: a draft, or one that is only there to be read. */
export interface Source extends ModSource {
  readonly key: string;
  readonly readOnly?: boolean;
}

/** A file of a source. */
export interface FileAddress {
  readonly source: string;
  readonly path: string;
}

export const bundledSources: readonly Source[] = bundledModsWithTests.map((mod) => ({
  ...mod,
  key: `bundled:${mod.name}`,
  readOnly: true,
}));

const sources = computed<readonly Source[]>(() => [...draftStore.drafts.value, ...bundledSources]);

export function findSource(key: string): Source | undefined {
  return sources.value.find((source) => source.key === key);
}

export function bytesAt({ source, path }: FileAddress): Uint8Array | undefined {
  return findSource(source)?.files.get(path);
}

export function sameFile(a: FileAddress | undefined, b: FileAddress | undefined): boolean {
  return a?.source === b?.source && a?.path === b?.path;
}

/** One string for each file, to key maps and lists by. */
export function fileKey({ source, path }: FileAddress): string {
  return `${source}/${path}`;
}

export function fileName(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1);
}
