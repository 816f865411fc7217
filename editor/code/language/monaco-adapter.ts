import { type editor, type IMarkdownString, languages, type Range } from "monaco-editor/editor";
import { type Completion, completionsAt } from "./completion.ts";
import type { Knowledge } from "./cursor.ts";
import { hoverAt } from "./hover.ts";
import { markdownOf, plainMarkdown } from "./markdown.ts";
import { rangeOf } from "./monaco-range.ts";
import { type Heading, outlineOf } from "./outline.ts";
import { signatureAt } from "./signature.ts";

const { CompletionItemKind: Kind, CompletionItemInsertTextRule: InsertRule } = languages;

const KINDS: Readonly<Record<Completion["kind"], languages.CompletionItemKind>> = {
  namespace: Kind.Module,
  function: Kind.Function,
  field: Kind.Field,
  variable: Kind.Variable,
  id: Kind.Constant,
  keyword: Kind.Keyword,
  snippet: Kind.Snippet,
};

const SYMBOLS: Readonly<Record<Heading["kind"], languages.SymbolKind>> = {
  definition: languages.SymbolKind.Field,
  function: languages.SymbolKind.Function,
  handler: languages.SymbolKind.Event,
};

/** Gives Lua files completion, hover, signature help and an outline. `know` has no answer until mods have loaded. */
export function registerLuaFeatures(know: (model: editor.ITextModel) => Promise<Knowledge | undefined>): void {
  languages.registerDocumentSymbolProvider("lua", {
    provideDocumentSymbols: (model) =>
      outlineOf(model.getValue()).map((heading) => {
        const { name, detail, kind } = heading;
        const range = rangeOf(model, heading);
        return { name, detail, containerName: detail, kind: SYMBOLS[kind], tags: [], range, selectionRange: range };
      }),
  });

  languages.registerCompletionItemProvider("lua", {
    triggerCharacters: [".", ":", '"', "'"],
    async provideCompletionItems(model, position, { triggerCharacter }) {
      const [source, offset] = [model.getValue(), model.getOffsetAt(position)];
      const known = await know(model);
      if (!known) return undefined;
      const { span, items } = await completionsAt(known, source, offset);
      // A closing quote, or the second dot of `..`, is no request for every global.
      if (triggerCharacter && items.some(({ kind }) => kind === "keyword")) return undefined;
      const range = rangeOf(model, span);
      return { suggestions: items.map((item) => suggestionOf(item, range)) };
    },
  });

  languages.registerHoverProvider("lua", {
    async provideHover(model, position) {
      const [source, offset] = [model.getValue(), model.getOffsetAt(position)];
      const known = await know(model);
      const hover = known && (await hoverAt(known, source, offset));
      return hover && { range: rangeOf(model, hover.span), contents: [{ value: markdownOf(hover.description) }] };
    },
  });

  languages.registerSignatureHelpProvider("lua", {
    signatureHelpTriggerCharacters: ["(", ","],
    async provideSignatureHelp(model, position) {
      const [source, offset] = [model.getValue(), model.getOffsetAt(position)];
      const known = await know(model);
      const signature = known && signatureAt(known, source, offset);
      if (!signature) return undefined;
      const { label, doc, params, active } = signature;
      const parameters = params.map((param) => ({ label: param.label, documentation: prose(param.doc) }));
      const signatures = [{ label, documentation: prose(doc), parameters }];
      return { value: { signatures, activeSignature: 0, activeParameter: active }, dispose: () => undefined };
    },
  });
}

export function suggestionOf(item: Completion, range: Range): languages.CompletionItem {
  const { label, kind, detail, description, snippet } = item;
  return {
    label: { label, description: detail },
    kind: KINDS[kind],
    documentation: description && { value: markdownOf(description) },
    insertText: snippet ?? label,
    insertTextRules: snippet === undefined ? InsertRule.None : InsertRule.InsertAsSnippet,
    range,
  };
}

function prose(text: string): IMarkdownString | undefined {
  return text === "" ? undefined : { value: plainMarkdown(text) };
}
