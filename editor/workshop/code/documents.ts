import { effect } from "@preact/signals";
import { editor, Range } from "monaco-editor/editor";
import { decodeText, encodeText } from "../../../src/formats/text.ts";
import { languageOf } from "../../language/grammars.ts";
import { editDraft } from "../edit-draft.ts";
import { type FileAddress, fileKey } from "../file-address.ts";
import { bytesAt } from "../sources.ts";
import { Marks } from "./marks.ts";

/** A file that has been in an editor. It keeps its undo history and its place for as long as the file exists. */
export class TextDocument {
  readonly model: editor.ITextModel;
  readonly marks: Marks;
  viewState: editor.ICodeEditorViewState | null = null;
  /** What the model's text was read from, or last written to. */
  #bytes: Uint8Array;
  #following = false;

  constructor(
    readonly file: FileAddress,
    bytes: Uint8Array,
    onGone: () => void,
  ) {
    this.#bytes = bytes;
    this.model = editor.createModel(decodeText(bytes), languageOf(file.path));
    this.model.setEOL(editor.EndOfLineSequence.LF);
    this.model.updateOptions({ tabSize: 2 });
    this.marks = new Marks(this.model);
    this.model.onDidChangeContent(() => {
      if (this.#following) return;
      this.#bytes = encodeText(this.model.getValue());
      editDraft(file.source, new Map([[file.path, this.#bytes]]));
    });
    const stop = effect(() => {
      const latest = bytesAt(file);
      if (latest) return this.#follow(latest);
      stop();
      onGone();
      this.model.dispose();
    });
  }

  /** Takes a change from elsewhere, such as another tab, as one small edit: the cursor stays, and Undo takes it back. */
  #follow(bytes: Uint8Array): void {
    if (bytes === this.#bytes) return;
    this.#bytes = bytes;
    const [before, after] = [this.model.getValue(), decodeText(bytes)];
    if (before === after) return;
    const shorter = Math.min(before.length, after.length);
    let [head, tail] = [0, 0];
    while (head < shorter && before[head] === after[head]) head++;
    while (head + tail < shorter && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
    // Monaco would widen an edit that splits a surrogate pair, and lose half of it.
    if (/[\ud800-\udbff]/.test(before.charAt(head - 1))) head--;
    if (/[\udc00-\udfff]/.test(before.charAt(before.length - tail))) tail--;
    const range = Range.fromPositions(this.model.getPositionAt(head), this.model.getPositionAt(before.length - tail));
    this.#following = true;
    this.model.pushStackElement();
    this.model.pushEditOperations(null, [{ range, text: after.slice(head, after.length - tail) }], () => null);
    this.model.pushStackElement();
    this.#following = false;
  }
}

const documents = new Map<string, TextDocument>();

export function documentFor(file: FileAddress): TextDocument | undefined {
  const key = fileKey(file);
  const bytes = bytesAt(file);
  if (bytes && !documents.has(key)) documents.set(key, new TextDocument(file, bytes, () => documents.delete(key)));
  return documents.get(key);
}

export function fileOfModel(model: editor.ITextModel | null): FileAddress | undefined {
  return [...documents.values()].find((document) => document.model === model)?.file;
}
