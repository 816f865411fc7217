import { batch, computed, signal } from "@preact/signals";
import type { FieldChange } from "../../../../src/formats/editing/change.ts";
import { withDependency } from "../../../../src/formats/editing/dependency.ts";
import { ENTRY_FILE, type Site, type Subject } from "../../../../src/formats/editing/field-site.ts";
import { writeField, writeStatement } from "../../../../src/formats/editing/write-field.ts";
import { writeLuaLiteral } from "../../../../src/formats/lua/lua-writer.ts";
import { MANIFEST_PATH } from "../../../../src/formats/mod/mod-paths.ts";
import { encodeText } from "../../../../src/formats/text/text.ts";
import { bareName } from "../../../../src/protocol/ids.ts";
import { jsonText } from "../../../../src/protocol/json-text.ts";
import type { ModFiles } from "../../../../src/protocol/mods.ts";
import { Mistake, type Origin } from "../../../../src/protocol/problem.ts";
import type { Json } from "../../../../src/protocol/schema.ts";
import type { Changes, Draft } from "../../../project/drafts/drafts-store.ts";
import { fileText } from "../../../project/drafts/sources.ts";
import type { Project } from "../../../project/project.ts";
import { firstFree } from "../../../ui/first-free.ts";
import { notify } from "../../../ui/notices.tsx";
import type { Preview } from "../state/preview.ts";

/** One change made through a form. Typing in one box is one change. */
interface Edit {
  readonly topic: string;
  readonly key: string;
  readonly before: Changes;
  readonly after: ModFiles;
  /** What the field showed before. */
  readonly was: Json | undefined;
}

const MOST_UNDONE = 100;
const SAME_EDIT_MS = 1000;

/** Writes what the forms change into the open draft, and can undo it. */
export class FormEdits {
  readonly #project: Project;
  readonly #preview: Preview;
  readonly #edits = signal<readonly Edit[]>([]);
  #lastEditAt = 0;
  /** The values that forms have set, by `topicOf`, and the files that resulted. Forms show them until those load. */
  readonly #pending = signal<{ readonly files?: ModFiles; readonly values: ReadonlyMap<string, Json | undefined> }>({
    values: new Map(),
  });

  /** The draft's last change came from a form, so forms know its values even if it has not loaded. */
  readonly isAhead = computed(() => this.#draft !== undefined && this.#pending.value.files === this.#draft.files);

  /** Only while the files are as the change left them, so that Undo never takes any typing with it. */
  readonly canUndo = computed(() => this.#isUntouched(this.#edits.value.at(-1)));

  constructor(project: Project, preview: Preview) {
    this.#project = project;
    this.#preview = preview;
  }

  get #draft(): Draft | undefined {
    return this.#project.workspace.draft.value;
  }

  /** The value that a field is to show: the one just asked for, or else `loaded`. */
  shownValue(subject: Subject, field: string, loaded: Json | undefined): Json | undefined {
    const [values, topic] = [this.#pendingValues(subject), topicOf(subject, field)];
    return values.has(topic) ? values.get(topic) : loaded;
  }

  changeField(subject: Subject, site: Site, change: FieldChange, was: Json | undefined): void {
    const topic = topicOf(subject, change.field);
    const earlier = this.#pendingValues(subject);
    batch(() => {
      const named = [subject.definition.id, change.wanted ?? null, change.below ?? null];
      if (!this.#apply(topic, named, (files) => writeField(files, subject, site, change), was)) return;
      const value = change.reset ? change.below : change.wanted;
      this.#pending.value = { files: this.#draft?.files, values: new Map([...earlier, [topic, value]]) };
    });
  }

  /** Gives a field a value that holds even after the `patch.each` at `swept`, which needs the draft to load later. */
  overrideField(subject: Subject, change: FieldChange, swept: Origin): void {
    const named = [subject.definition.id, change.wanted ?? null, change.below ?? null, `${swept.mod}:`];
    const write = (files: ModFiles): ModFiles =>
      writeField(files, subject, { type: "override", file: ENTRY_FILE }, change);
    this.#apply(topicOf(subject, change.field), named, write, change.wanted);
  }

  /** Defines a child of the subject in the draft, and gives its id. */
  addVariant({ definition: { kind, id }, words }: Subject): string | undefined {
    const text = fileText(this.#draft, ENTRY_FILE);
    const isTaken = (name: string): boolean => !!words.find(kind, `${words.mod}:${name}`) || text.includes(`"${name}"`);
    const name = firstFree(`${bareName(id)}_variant`, isTaken);
    const statement = `define.${kind}(${writeLuaLiteral(name)}, {\n  extends = ${writeLuaLiteral(words.shorten(id))},\n})`;
    return this.#apply(name, id, (files) => writeStatement(files, statement)) ? `${words.mod}:${name}` : undefined;
  }

  undo(subject: Subject): void {
    const last = this.#edits.value.at(-1);
    if (!last || !this.canUndo.value) return;
    this.#edits.value = this.#edits.value.slice(0, -1);
    const values = new Map([...this.#pendingValues(subject), [last.topic, last.was]]);
    batch(() => {
      this.#project.actions.edit(last.key, last.before);
      this.#pending.value = { files: this.#draft?.files, values };
    });
  }

  #pendingValues({ files }: Subject): ReadonlyMap<string, Json | undefined> {
    return this.isAhead.value && this.#pending.value.files !== files ? this.#pending.value.values : new Map();
  }

  #isUntouched(edit: Edit | undefined): boolean {
    const own = this.#draft;
    return (
      edit !== undefined &&
      edit.key === own?.key &&
      [...edit.after].every(([path, bytes]) => own.files.get(path) === bytes)
    );
  }

  /** `named` holds the ids that the new text may name. False if the change was refused. */
  #apply(topic: string, named: Json, write: (files: ModFiles) => ModFiles, was?: Json): boolean {
    const own = this.#draft;
    if (!own) return false;
    let written: ModFiles;
    try {
      written = write(own.files);
    } catch (error) {
      if (!(error instanceof Mistake)) throw error;
      notify({ tone: "error", topic: "form", text: `Nothing was changed. ${error.message}` });
      return false;
    }
    if (written.size === 0) return true;
    const changes = new Map([...written, ...dependenciesFor(this.#project, this.#preview, own, named)]);
    const last = this.#edits.value.at(-1);
    const joined =
      last?.topic === topic && this.#isUntouched(last) && performance.now() - this.#lastEditAt < SAME_EDIT_MS
        ? last
        : undefined;
    const before = new Map([
      ...[...changes.keys()].map((path) => [path, own.files.get(path)] as const),
      ...(joined?.before ?? []),
    ]);
    const after = new Map([...(joined?.after ?? []), ...changes]);
    const edit = { topic, key: own.key, before, after, was: joined ? joined.was : was };
    this.#edits.value = [...this.#edits.value.filter((each) => each !== joined), edit].slice(-MOST_UNDONE);
    this.#lastEditAt = performance.now();
    this.#project.actions.edit(own.key, changes);
    return true;
  }
}

/** The preview can load mods that the draft does not depend on. A draft that names their ids must depend on them. */
export function dependenciesFor(project: Project, preview: Preview, own: Draft, named: Json): ModFiles {
  const mods = (preview.running.peek()?.mods ?? []).map((mod) => project.drafts.find(mod.key) ?? mod);
  const ids = jsonText(named);
  const before = fileText(own, MANIFEST_PATH);
  const after = mods
    .filter(({ name }) => ids.includes(`"${name}:`))
    .reduce((manifest, mod) => withDependency(own.name, manifest, mod, mods), before);
  if (after === before) return new Map();
  notify({ topic: "form", text: `${own.name} now depends on what it changes. See its ${MANIFEST_PATH}.` });
  return new Map([[MANIFEST_PATH, encodeText(after)]]);
}

function topicOf({ definition }: Subject, field: string): string {
  return `${definition.kind} ${definition.id} ${field}`;
}
