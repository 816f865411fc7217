import { editor, type IMarkdownString, languages, type Position, Range } from "monaco-editor/editor";
import { navigate, route } from "../ui/route.ts";
import { findingsOf } from "./checking.ts";
import type { Documents, TextDocument } from "./documents.ts";
import { completionsAt } from "./language/completion.ts";
import type { Knowledge } from "./language/cursor.ts";
import { readColour, writeColour } from "./language/data/colours.ts";
import { outlineOfEditFile } from "./language/data/edit-file.ts";
import { coloursIn, dataHoverAt, formatOf } from "./language/data/features.ts";
import { fixFor } from "./language/data/near-miss.ts";
import { GRAMMARS } from "./language/grammars.ts";
import { definitionAt, hoverAt } from "./language/hover.ts";
import { markdownOf, plainMarkdown } from "./language/markdown.ts";
import { type Heading, outlineOf } from "./language/outline.ts";
import { signatureAt } from "./language/signature.ts";
import { lineRange, rangeOf } from "./ranges.ts";
import { dataSuggestions, suggestionOf } from "./suggestions.ts";

const DATA = GRAMMARS.map(({ id }) => id).filter((id) => id !== "lua");

const SYMBOLS: Readonly<Record<Heading["kind"], languages.SymbolKind>> = {
  definition: languages.SymbolKind.Field,
  function: languages.SymbolKind.Function,
  handler: languages.SymbolKind.Event,
};

/** Connects the language features, which know nothing of Monaco, to its editors. */
export function registerProviders(documents: Documents): void {
  registerCompletion(documents);
  registerHelp(documents);
  registerNavigation(documents);
  registerQuickFixes(documents);
  registerColours(documents);
}

/** Asks a language feature about a position, in the text as it is now. There is no answer until mods have loaded. */
async function ask<Answer>(
  document: TextDocument | undefined,
  position: Position,
  feature: (known: Knowledge, source: string, offset: number) => Answer | Promise<Answer>,
): Promise<Answer | undefined> {
  if (!document) return undefined;
  const [source, offset] = [document.model.getValue(), document.model.getOffsetAt(position)];
  const known = await document.knowledge();
  return known && feature(known, source, offset);
}

function registerCompletion(documents: Documents): void {
  languages.registerCompletionItemProvider("lua", {
    triggerCharacters: [".", ":", '"', "'"],
    async provideCompletionItems(model, position, { triggerCharacter }) {
      const found = await ask(documents.of(model), position, completionsAt);
      // A closing quote, or the second dot of `..`, is no request for every global.
      if (!found || (triggerCharacter && found.items.some(({ kind }) => kind === "keyword"))) return undefined;
      const range = rangeOf(model, found.span);
      return { suggestions: found.items.map((item) => suggestionOf(item, range)) };
    },
  });

  languages.registerCompletionItemProvider(DATA, {
    triggerCharacters: [" ", '"'],
    provideCompletionItems: (model, position, { triggerCharacter }) =>
      ask(documents.of(model), position, async (known, source, offset) => {
        const place = await formatOf(documents.pathOf(model))?.placeAt(known, source, offset);
        // An indent, or a space after a value, asks for nothing.
        const isIndent = position.column <= (model.getLineFirstNonWhitespaceColumn(position.lineNumber) || Infinity);
        if (!place || (triggerCharacter && (place.start < offset || isIndent))) return undefined;
        return { suggestions: dataSuggestions(place, source, rangeOf(model, place)), incomplete: true };
      }),
  });
}

function registerHelp(documents: Documents): void {
  languages.registerHoverProvider(["lua", ...DATA], {
    async provideHover(model, position) {
      const format = formatOf(documents.pathOf(model));
      if (!format && model.getLanguageId() !== "lua") return undefined;
      const hover = await ask(documents.of(model), position, format ? dataHoverAt.bind(undefined, format) : hoverAt);
      return hover && { range: rangeOf(model, hover.span), contents: [{ value: markdownOf(hover.description) }] };
    },
  });

  languages.registerSignatureHelpProvider("lua", {
    signatureHelpTriggerCharacters: ["(", ","],
    async provideSignatureHelp(model, position) {
      const signature = await ask(documents.of(model), position, signatureAt);
      if (!signature) return undefined;
      const { label, doc, params, active } = signature;
      const parameters = params.map((param) => ({ label: param.label, documentation: prose(param.doc) }));
      const signatures = [{ label, documentation: prose(doc), parameters }];
      return { value: { signatures, activeSignature: 0, activeParameter: active }, dispose: () => undefined };
    },
  });
}

function prose(text: string): IMarkdownString | undefined {
  return text === "" ? undefined : { value: plainMarkdown(text) };
}

/** The outline, and Go to Definition into any file of any mod that the Workshop can show. */
function registerNavigation(documents: Documents): void {
  languages.registerDocumentSymbolProvider(["lua", "monsters"], {
    provideDocumentSymbols(model) {
      const isLua = model.getLanguageId() === "lua";
      return (isLua ? outlineOf : outlineOfEditFile)(model.getValue()).map(({ name, detail, kind, ...span }) => {
        const range = rangeOf(model, span);
        const selectionRange = isLua ? range : range.collapseToStart();
        return { name, detail, containerName: detail, kind: SYMBOLS[kind], tags: [], range, selectionRange };
      });
    },
  });

  languages.registerDefinitionProvider("lua", {
    async provideDefinition(model, position) {
      const from = documents.of(model);
      const origin = await ask(from, position, definitionAt);
      const mod = origin && from?.sourceNamed(origin.mod);
      const target = from && mod && documents.open({ source: mod.key, path: origin.file }, from.host)?.model;
      return target && { uri: target.uri, range: lineRange(target, origin.line).collapseToStart() };
    },
  });

  editor.registerEditorOpener({
    openCodeEditor(from, uri, place) {
      const model = editor.getModel(uri);
      const file = documents.of(model)?.file;
      // Within one file Monaco moves the cursor by itself.
      if (!file || model === from.getModel()) return false;
      const line = place && ("lineNumber" in place ? place.lineNumber : place.startLineNumber);
      documents.project.workspace.openFile(file, { line, focus: true });
      if (route.peek().view !== "workshop") navigate("workshop");
      return true;
    },
  });
}

function registerQuickFixes(documents: Documents): void {
  languages.registerCodeActionProvider("lua", {
    async provideCodeActions(model, asked, { markers }) {
      const document = documents.of(model);
      const findings = document && markers.length > 0 ? await findingsOf(document) : undefined;
      const actions = (findings ?? []).flatMap((finding) => {
        const range = rangeOf(model, finding);
        const isAsked = range.startLineNumber >= asked.startLineNumber && range.startLineNumber <= asked.endLineNumber;
        return finding.fix !== undefined && isAsked ? quickFix(model, range, finding.fix) : [];
      });
      return { actions, dispose: () => undefined };
    },
  });

  // Fixes come from the markers, so that the loader's "Did you mean" problems get them too.
  languages.registerCodeActionProvider(DATA, {
    provideCodeActions(model, _range, { markers }) {
      const actions = markers.flatMap(({ startLineNumber: line, message }) => {
        const fix = line <= model.getLineCount() && fixFor(model.getLineContent(line), message);
        return fix ? quickFix(model, new Range(line, fix.start + 1, line, fix.end + 1), fix.text) : [];
      });
      return { actions, dispose: () => undefined };
    },
  });
}

function quickFix(model: editor.ITextModel, range: Range, text: string): languages.CodeAction {
  const edits = [{ resource: model.uri, versionId: model.getVersionId(), textEdit: { range, text } }];
  return { title: `Change to "${text}"`, kind: "quickfix", isPreferred: true, edit: { edits } };
}

/** For every language, as Monaco would otherwise offer CSS's notations in the others. */
function registerColours(documents: Documents): void {
  const byteOf = (share: number): number => Math.round(share * 255);
  languages.registerColorProvider("*", {
    provideDocumentColors(model) {
      const source = model.getValue();
      return coloursIn(documents.pathOf(model), source).flatMap((span) => {
        const [red, green, blue] = readColour(source.slice(span.start, span.end))?.map((part) => part / 255) ?? [];
        if (red === undefined || green === undefined || blue === undefined) return [];
        return { range: rangeOf(model, span), color: { red, green, blue, alpha: 1 } };
      });
    },
    provideColorPresentations(model, { color: { red, green, blue }, range }) {
      const label = writeColour([byteOf(red), byteOf(green), byteOf(blue)], model.getValueInRange(range));
      return [{ label, textEdit: { range, text: label } }];
    },
  });
}
