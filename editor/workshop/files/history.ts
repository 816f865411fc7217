import { batch, signal } from "@preact/signals";
import { moveVersions } from "../../storage/drafts-history.ts";
import type { Changes } from "../../storage/drafts-store.ts";
import { draftStore } from "../../storage/drafts.ts";
import { notify } from "../../ui/notices.tsx";
import { editDraft } from "../edit-draft.ts";
import { recordHistory } from "../history/recording.ts";
import { chooseDraft, followMoves } from "../workspace.ts";
import { changesFor } from "./paths.ts";

/** Does something to files, and gives the step that takes it back. */
export type Step = () => Step;

interface Done {
  /** Such as `Deleted init.lua.` */
  readonly text: string;
  readonly reverse: Step;
}

const MOST_KEPT = 100;

export const undoable = signal<readonly Done[]>([]);
const redoable = signal<readonly Done[]>([]);

export function perform(text: string, step: Step): void {
  redoable.value = [];
  record(text, step);
}

export function undo(): void {
  const last = undoable.value.at(-1);
  if (!last) return;
  undoable.value = undoable.value.slice(0, -1);
  redoable.value = [...redoable.value, { text: last.text, reverse: batch(last.reverse) }];
  notify({ topic: "files", text: `Undone: ${last.text}`, action: { label: "Redo", run: redo } });
}

export function redo(): void {
  const last = redoable.value.at(-1);
  if (!last) return;
  redoable.value = redoable.value.slice(0, -1);
  record(last.text, last.reverse);
}

function record(text: string, step: Step): void {
  undoable.value = [...undoable.value, { text, reverse: batch(step) }].slice(-MOST_KEPT);
  notify({ topic: "files", text, action: { label: "Undo", run: undo } });
}

/** Writes and deletes files. What they held at that moment goes into the reverse step, so Redo loses no typing. */
export function replacing(key: string, changes: Changes, name?: string): Step {
  return () => {
    const before = draftStore.find(key);
    // Taking back a draft's creation takes the files that were added to it since.
    const isWhole = name !== undefined && [...changes.values()].every((bytes) => bytes === undefined);
    const paths = [...changes.keys(), ...(isWhole ? (before?.files.keys() ?? []) : [])];
    const all = new Map(paths.map((path) => [path, changes.get(path)]));
    recordHistory(before, all, true);
    editDraft(key, all, name);
    if (!before) chooseDraft(key);
    return replacing(
      key,
      new Map(paths.map((path) => [path, before?.files.get(path)])),
      name && (before?.name ?? name),
    );
  };
}

export function moving(key: string, moves: ReadonlyMap<string, string>): Step {
  return () => {
    const files = draftStore.find(key)?.files ?? new Map<string, Uint8Array>();
    // Another tab may have taken a name since.
    const free = new Map([...moves].filter(([from, to]) => files.has(from) && (!files.has(to) || moves.has(to))));
    followMoves(key, free);
    editDraft(key, changesFor(files, free));
    void moveVersions(key, free);
    return moving(key, new Map([...free].map(([from, to]) => [to, from])));
  };
}

export function together(steps: readonly Step[]): Step {
  return () => together(steps.map((step) => step()).reverse());
}
