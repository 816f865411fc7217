import { MANIFEST_PATH } from "../../../src/formats/mod/mod-paths.ts";
import { readManifest } from "../../../src/formats/mod/mod-source.ts";
import { needsConversion } from "../../../src/formats/text/conversion.ts";
import { modOf } from "../../../src/protocol/ids.ts";
import type { ModSource } from "../../../src/protocol/mods.ts";
import type { Database } from "../../storage/database.ts";
import type { BinEntry } from "../../storage/drafts-bin.ts";
import { notify } from "../../ui/notices.tsx";
import type { Changes, Draft, DraftStore } from "./drafts-store.ts";
import { creating, deleting, type FileChanges, replacing } from "./file-changes.ts";
import { describeEntry, restoring } from "./restoring.ts";
import { keepingLevels } from "./seed-names.ts";
import { type UnstoredChange, type Done, UndoStack } from "./undo-stack.ts";
import type { Workspace } from "./workspace.ts";

/** What the user does to drafts: edits, file actions with their Undo, and restoring from the bin. */
export class DraftActions {
  readonly #database: Database;
  readonly #drafts: DraftStore;
  readonly #workspace: Workspace;
  readonly #stack: UndoStack;
  /** The ids of the bin's entries that are being restored. */
  readonly #restoring = new Set<string>();

  constructor(database: Database, drafts: DraftStore, workspace: Workspace) {
    this.#database = database;
    this.#drafts = drafts;
    this.#workspace = workspace;
    this.#stack = new UndoStack(drafts, (operation) => this.#act(operation));
  }

  /** For typing, forms and painting. The draft's name follows its manifest's id. False if it was refused. */
  edit(key: string, changes: Changes, nameOtherwise?: string): boolean {
    const files = this.#drafts.find(key)?.files;
    for (const [path, bytes] of changes) {
      const before = files?.get(path);
      // The new text was made from a garbled reading of the old.
      if (!bytes || !before || !needsConversion(path, before)) continue;
      const text = `Nothing was changed. ${path} is not UTF-8: open it in the Workshop, and choose its encoding.`;
      notify({ tone: "error", text });
      return false;
    }
    const name = idIn(changes.get(MANIFEST_PATH)) ?? nameOtherwise;
    const planned = this.#keepingLevels(replacing(this.#drafts, key, changes)).changes;
    const writes = planned.flatMap((change) => (change.type === "write" ? [[change.path, change.bytes] as const] : []));
    this.#drafts.change(key, new Map([...changes, ...writes]), name);
    void this.#database.askForPersistence();
    return true;
  }

  /** The text of the action that Undo would take back. */
  nextToUndo(): string | undefined {
    return this.#stack.undoable.value.at(-1)?.text;
  }

  /** Makes a file action, and offers to undo it. `text` is such as `Deleted init.lua.` False if it was refused. */
  perform(text: string, operations: FileChanges | readonly FileChanges[], also?: UnstoredChange): boolean {
    const all = [operations].flat().map((operation) => this.#keepingLevels(operation));
    const outcome = this.#stack.perform({ text, operations: all, also });
    if ("obstacle" in outcome) refuse(`Nothing was changed. ${outcome.obstacle}`);
    else announce(text, outcome, "Undo", () => this.undo());
    return !("obstacle" in outcome);
  }

  /** The file action that writes and deletes files of one draft. */
  changeFiles(text: string, key: string, changes: Changes, also?: UnstoredChange): boolean {
    return this.perform(text, replacing(this.#drafts, key, changes), also);
  }

  undo(): void {
    const outcome = this.#stack.undo();
    if (outcome && "obstacle" in outcome) refuse(`Not undone: ${outcome.text} ${outcome.obstacle}`);
    else if (outcome) announce(`Undone: ${outcome.text}`, outcome, "Redo", () => this.redo());
  }

  redo(): void {
    const outcome = this.#stack.redo();
    if (outcome && "obstacle" in outcome) refuse(`Not done again: ${outcome.text} ${outcome.obstacle}`);
    else if (outcome) announce(outcome.text, outcome, "Undo", () => this.undo());
  }

  copyToDraft(mod: ModSource, path?: string): void {
    const shown = this.#workspace.previewChoices.value[this.#workspace.draft.value?.key ?? ""];
    this.perform(`Copied ${mod.name} to a draft.`, creating(this.#drafts, mod));
    if (typeof shown?.place === "object" && modOf(shown.place.id) === mod.name) this.#workspace.choosePreview(shown);
    const copy = this.#workspace.draft.value;
    if (copy && path !== undefined) this.#workspace.openFile({ source: copy.key, path }, { focus: true });
  }

  deleteDraft(draft: Draft): void {
    this.perform(`Deleted the draft ${draft.name}.`, deleting(this.#drafts, draft));
  }

  /** Brings an entry back from the bin, and shows it. */
  async restore(entry: BinEntry): Promise<void> {
    if (this.#restoring.has(entry.id)) return;
    this.#restoring.add(entry.id);
    const planned = await restoring(this.#database, this.#drafts, entry).finally(() =>
      this.#restoring.delete(entry.id),
    );
    if (!planned.ok) return refuseRestore(planned.message);
    const operation = planned.value;
    if (!operation) return refuseRestore("It is no longer in the bin.");
    if (!this.perform(`Restored ${describeEntry(entry)}.`, operation)) return;
    this.#workspace.chooseDraft(operation.draft);
    const ids = [...(this.#drafts.find(operation.draft)?.ids ?? [])];
    const [path] = ids.find(([, id]) => id === operation.changes.at(-1)?.id) ?? [];
    if (!entry.isDraft && path !== undefined) this.#workspace.openFile({ source: operation.draft, path });
  }

  /** The same for whichever entry took this draft, or this file of it, last. */
  async restoreLatest(draft: string, path?: string): Promise<void> {
    const bin = await this.#drafts.readBin();
    if (!bin.ok) return refuseRestore(bin.message);
    const entry = bin.value.find((each) => each.draft === draft && (path ? each.paths.includes(path) : each.isDraft));
    return entry ? this.restore(entry) : refuseRestore("It is no longer in the bin.");
  }

  #keepingLevels(operation: FileChanges): FileChanges {
    const draft = this.#drafts.find(operation.draft);
    if (!draft) return operation;
    return { ...operation, changes: keepingLevels(draft, operation.changes, idAfter(operation) ?? draft.name) };
  }

  /** Makes one operation of a file action. Gives the bin's id for whatever it removes. */
  #act(operation: FileChanges): string {
    void this.#database.askForPersistence();
    const name = idAfter(operation) ?? operation.name;
    const binId = this.#drafts.act(operation.draft, { ...operation, name });
    if (operation.whole === "create") this.#workspace.chooseDraft(operation.draft);
    return binId;
  }
}

/** The id in the manifest that an operation writes, if it writes one. */
function idAfter({ changes }: FileChanges): string | undefined {
  const manifest = changes.find(({ path }) => path === MANIFEST_PATH);
  return idIn(manifest?.type === "write" ? manifest.bytes : undefined);
}

function idIn(manifest: Uint8Array | undefined): string | undefined {
  return manifest && readManifest({ name: "", files: new Map([[MANIFEST_PATH, manifest]]) }).id;
}

function announce(text: string, { renamed }: Done, label: string, run: () => void): void {
  const notes = [...renamed].map(([taken, path]) => ` There is another ${taken} now, so it is back as ${path}.`);
  notify({ topic: "files", text: text + notes.slice(0, 3).join(""), action: { label, run } });
}

function refuse(text: string): void {
  notify({ topic: "files", tone: "error", text });
}

function refuseRestore(reason: string): void {
  refuse(`Nothing was restored. ${reason}`);
}
