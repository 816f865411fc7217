import { computed, type ReadonlySignal, signal } from "@preact/signals";
import { decodeText } from "../../../src/formats/text/text.ts";
import type { ModSource } from "../../../src/protocol/mods.ts";
import type { FileAddress } from "./file-address.ts";
import type { DraftStore } from "./drafts-store.ts";
import { modsSeenFrom } from "./received.ts";

/** A mod whose files the Workshop can show: a draft, or one that is only there to be read. */
export interface Source extends ModSource {
  readonly key: string;
  readonly readOnly?: boolean;
  readonly isRecorded?: boolean;
}

/** Empty if there is no such mod or file. */
export function fileText(mod: ModSource | undefined, path: string): string {
  const bytes = mod?.files.get(path);
  return bytes ? decodeText(bytes) : "";
}

/** Every mod whose files can be shown. */
export class Sources {
  /** With their tests. */
  readonly bundled: readonly Source[];
  /** Installed mods, then bundled ones. As in Play, among equal versions a dependency is met by the first. */
  readonly readOnly: ReadonlySignal<readonly Source[]>;
  /** The drafts, then the read-only mods. */
  readonly all: ReadonlySignal<readonly Source[]>;
  /** The mods of the record that is open. They can be shown, but meet no draft's dependencies. */
  readonly recorded = signal<readonly Source[]>([]);

  constructor(drafts: DraftStore, installed: () => readonly Source[], bundled: readonly ModSource[]) {
    this.bundled = bundled.map((mod) => ({ ...mod, key: `bundled:${mod.name}`, readOnly: true }));
    this.readOnly = computed(() => [...installed().map((mod) => ({ ...mod, readOnly: true })), ...this.bundled]);
    this.all = computed(() => [...drafts.all.value, ...this.readOnly.value]);
  }

  /** The mods that can meet the dependencies of the draft with this key. */
  seenFrom(key: string): Source[] {
    return modsSeenFrom(key, this.all.peek());
  }

  find(key: string): Source | undefined {
    return [...this.all.value, ...this.recorded.value].find((source) => source.key === key);
  }

  bytesAt({ source, path }: FileAddress): Uint8Array | undefined {
    return this.find(source)?.files.get(path);
  }
}
