import { effect } from "@preact/signals";
import { editor } from "monaco-editor/editor";
import { decodeText, encodeText, textProblem } from "../../src/formats/text/text.ts";
import type { Knowledge } from "./language/cursor.ts";
import { languageOf } from "./language/grammars.ts";
import { within } from "./language/mod-classes.ts";
import { commonEnds } from "../storage/common-ends.ts";
import { mergeTexts } from "../storage/text-merge.ts";
import { notify } from "../ui/notices.tsx";
import type { FileAddress } from "../project/drafts/file-address.ts";
import type { Source } from "../project/drafts/sources.ts";
import type { EditorHost } from "./editor-host.ts";
import { Markers } from "./markers.ts";
import { rangeOf } from "./ranges.ts";
import type { Project } from "../project/project.ts";

/** A file that has been in an editor. It keeps its undo history and its place while the file exists, under any name. */
export class TextDocument {
  readonly model: editor.ITextModel;
  readonly markers: Markers;
  viewState: editor.ICodeEditorViewState | null = null;
  /** What the model's text was read from, or last written to. */
  #bytes: Uint8Array;
  #following = false;
  /** The model's versions that another tab's change led to, and the version that it is at. */
  readonly #foreignVersions = new Set<number>();
  #version: number;

  constructor(
    readonly project: Project,
    public file: FileAddress,
    /** The view that showed it last. */
    public host: EditorHost,
    bytes: Uint8Array,
    onGone: () => void,
  ) {
    this.#bytes = bytes;
    this.model = editor.createModel(decodeText(bytes), languageOf(file.path));
    this.model.setEOL(editor.EndOfLineSequence.LF);
    this.model.updateOptions({ tabSize: 2 });
    this.#version = this.model.getAlternativeVersionId();
    this.markers = new Markers(this.model);
    this.model.onDidChangeContent(({ isUndoing }) => {
      const undoesForeign = isUndoing && this.#foreignVersions.has(this.#version);
      this.#version = this.model.getAlternativeVersionId();
      if (this.#following) return;
      // Monaco is still inside its Undo.
      if (undoesForeign) queueMicrotask(() => this.#undoOwn());
      else this.#store();
    });
    const id = idOf(project, file);
    const stop = effect(() => {
      const path = idOf(project, this.file) === id ? this.file.path : pathWithId(project, file.source, id);
      const latest = path === undefined ? undefined : project.sources.bytesAt({ source: file.source, path });
      // A garbled reading of it would stay on the undo stack, and Undo would store that.
      const isText = latest && (latest === this.#bytes || !textProblem(latest));
      if (path !== undefined && isText) return this.#follow(path, latest);
      stop();
      onGone();
      this.model.dispose();
    });
  }

  get source(): Source | undefined {
    return this.project.sources.find(this.file.source);
  }

  /** The mod that a name means in this file. Two mods may share a name, so the file's own comes first. */
  sourceNamed(name: string): Source | undefined {
    return this.source?.name === name ? this.source : this.host.sourceNamed(name);
  }

  /** What the running mods declare, and the files that this one's Lua can reach. */
  async knowledge(): Promise<Knowledge | undefined> {
    const known = await this.host.knowledge();
    if (!known || !this.source) return known;
    return within(known, {
      mod: this.source.name,
      file: this.file.path,
      filesOf: (name) => this.sourceNamed(name)?.files,
      available: this.project.sources.seenFrom(this.source.key),
    });
  }

  #store(): void {
    this.#bytes = encodeText(this.model.getValue());
    this.project.actions.edit(this.file.source, new Map([[this.file.path, this.#bytes]]));
  }

  #follow(path: string, bytes: Uint8Array): void {
    if (path !== this.file.path) {
      this.file = { ...this.file, path };
      editor.setModelLanguage(this.model, languageOf(path));
    }
    if (bytes === this.#bytes) return;
    this.#bytes = bytes;
    this.#following = true;
    this.#setText(decodeText(bytes), !this.project.drafts.isOwn(bytes));
    this.#following = false;
  }

  /** Undo has reached another tab's change. That stays, and this tab's last step before it is taken back instead. */
  #undoOwn(): void {
    const present = decodeText(this.#bytes);
    this.#following = true;
    // The first is the present text. An edit empties Monaco's own redo stack, so it is filled again below.
    const toRedo: string[] = [];
    while (this.model.canRedo()) {
      void this.model.redo();
      toRedo.push(this.model.getValue());
    }
    toRedo.forEach(() => void this.model.undo());
    while (this.#foreignVersions.has(this.#version) && this.model.canUndo()) void this.model.undo();
    const afterStep = this.model.getValue();
    if (this.model.canUndo()) void this.model.undo();
    const undone = mergeTexts(afterStep, this.model.getValue(), present);
    if (undone === undefined) void this.model.redo();
    this.#setText(undone ?? present, true);
    const pushed = toRedo.filter((text) => this.#setText(text, false));
    pushed.forEach(() => void this.model.undo());
    this.#following = false;
    if (undone === undefined) {
      notify({ topic: "files", tone: "error", text: "Not undone: another tab has changed that text since." });
    } else if (undone !== present) this.#store();
  }

  /** As one small edit, so that the cursor stays. False if the text is that already. */
  #setText(after: string, isForeign: boolean): boolean {
    const before = this.model.getValue();
    if (before === after) return false;
    let [head, tail] = commonEnds(before, after);
    // Monaco would widen an edit that splits a surrogate pair, and lose half of it.
    if (/[\ud800-\udbff]/.test(before.charAt(head - 1))) head--;
    if (/[\udc00-\udfff]/.test(before.charAt(before.length - tail))) tail--;
    const range = rangeOf(this.model, { start: head, end: before.length - tail });
    this.model.pushStackElement();
    this.model.pushEditOperations(null, [{ range, text: after.slice(head, after.length - tail) }], () => null);
    this.model.pushStackElement();
    if (isForeign) this.#foreignVersions.add(this.model.getAlternativeVersionId());
    return true;
  }
}

/** Every file that has been in an editor. Monaco's providers are given a model, and look its document up here. */
export class Documents {
  readonly #byId = new Map<string, TextDocument>();

  constructor(readonly project: Project) {}

  /** The document of a file, which `host` serves from now on. */
  open(file: FileAddress, host: EditorHost): TextDocument | undefined {
    const [key, bytes] = [`${file.source}/${idOf(this.project, file)}`, this.project.sources.bytesAt(file)];
    if (bytes && !this.#byId.has(key))
      this.#byId.set(key, new TextDocument(this.project, file, host, bytes, () => this.#byId.delete(key)));
    const document = this.#byId.get(key);
    if (document) document.host = host;
    return document;
  }

  of(model: editor.ITextModel | null): TextDocument | undefined {
    return [...this.#byId.values()].find((document) => document.model === model);
  }

  pathOf(model: editor.ITextModel): string {
    return this.of(model)?.file.path ?? "";
  }
}

/** A read-only file is never renamed, so its path serves. */
function idOf({ drafts }: Project, { source, path }: FileAddress): string | undefined {
  const draft = drafts.find(source);
  return draft ? draft.ids.get(path) : path;
}

function pathWithId({ drafts }: Project, source: string, id: string | undefined): string | undefined {
  return [...(drafts.find(source)?.ids ?? [])].find(([, each]) => each === id)?.[0];
}
