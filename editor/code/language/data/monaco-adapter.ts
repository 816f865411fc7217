import { type editor, languages, Range } from "monaco-editor/editor";
import { isColour } from "../../../../src/formats/text/colour.ts";
import type { Knowledge } from "../cursor.ts";
import { GRAMMARS } from "../grammars.ts";
import { markdownOf } from "../markdown.ts";
import { suggestionOf } from "../monaco-adapter.ts";
import { rangeOf } from "../monaco-range.ts";
import { readColour, writeColour } from "./colours.ts";
import { chosenAt, coloursIn, dataHoverAt, formatOf } from "./features.ts";
import { fixFor } from "./near-miss.ts";
import "./picker.css";

type Know = (model: editor.ITextModel) => Promise<Knowledge | undefined>;
type PathOf = (model: editor.ITextModel) => string;

const DATA = GRAMMARS.map(({ id }) => id).filter((id) => id !== "lua");
const SUGGEST: languages.Command = { id: "editor.action.triggerSuggest", title: "Suggest" };

/** Gives data files completion, hover, an outline and quick fixes, and every file its colour swatches. */
export function registerDataFeatures(know: Know, pathOf: PathOf): void {
  registerCompletion(know, pathOf);
  registerColours(pathOf);

  languages.registerHoverProvider(DATA, {
    async provideHover(model, position) {
      const [format, source, offset] = [formatOf(pathOf(model)), model.getValue(), model.getOffsetAt(position)];
      const known = format && (await know(model));
      const hover = known && (await dataHoverAt(format, known, source, offset));
      return hover && { range: rangeOf(model, hover.span), contents: [{ value: markdownOf(hover.description) }] };
    },
  });

  languages.registerDocumentSymbolProvider("monsters", {
    provideDocumentSymbols: (model) =>
      formatOf(pathOf(model))
        ?.outline?.(model.getValue())
        .map((section) => {
          const [{ name, detail }, range] = [section, rangeOf(model, section)];
          const [kind, selectionRange] = [languages.SymbolKind.Field, range.collapseToStart()];
          return { name, detail, containerName: detail, kind, tags: [], range, selectionRange };
        }),
  });

  // Fixes come from the markers, so that the loader's "Did you mean" problems get them too.
  languages.registerCodeActionProvider(DATA, {
    provideCodeActions(model, _range, { markers }) {
      const actions = markers.flatMap((marker): languages.CodeAction | [] => {
        const line = marker.startLineNumber;
        const fix = line <= model.getLineCount() && fixFor(model.getLineContent(line), marker.message);
        if (!fix) return [];
        const textEdit = { range: new Range(line, fix.start + 1, line, fix.end + 1), text: fix.text };
        const edits = [{ resource: model.uri, versionId: model.getVersionId(), textEdit }];
        return { title: `Change to "${fix.text}"`, kind: "quickfix", isPreferred: true, edit: { edits } };
      });
      return { actions, dispose: () => undefined };
    },
  });
}

function registerCompletion(know: Know, pathOf: PathOf): void {
  languages.registerCompletionItemProvider(DATA, {
    triggerCharacters: [" ", '"'],
    async provideCompletionItems(model, position, { triggerCharacter }) {
      const [format, source, offset] = [formatOf(pathOf(model)), model.getValue(), model.getOffsetAt(position)];
      const known = format && (await know(model));
      const place = known && (await format.placeAt(known, source, offset));
      // An indent, or a space after a value, asks for nothing.
      const isIndent = position.column <= (model.getLineFirstNonWhitespaceColumn(position.lineNumber) || Infinity);
      if (!place || (triggerCharacter && (place.start < offset || isIndent))) return undefined;
      const [range, chosen] = [rangeOf(model, place), chosenAt(place, source)];
      const suggestions = place.offers.map((offer, index): languages.CompletionItem => {
        const suggestion = suggestionOf(offer, range);
        // A value that is typed in full stays as it is, in any letter case, so that Enter breaks the line.
        const typed = offer === chosen && offer.snippet === undefined && source.slice(place.start, place.end);
        return {
          ...suggestion,
          ...(typed && { insertText: typed, filterText: typed }),
          ...(isColour(offer.label) && { kind: languages.CompletionItemKind.Color }),
          // Names go by the alphabet, after keys and choices in their own order.
          sortText: offer === chosen ? "0" : offer.kind === "id" ? `2${offer.label}` : String(1_000_000 + index),
          command: offer.leadsOn ? SUGGEST : undefined,
        };
      });
      return { suggestions, incomplete: true };
    },
  });
}

/** For every language, as Monaco would otherwise offer CSS's notations in the others. */
function registerColours(pathOf: PathOf): void {
  languages.registerColorProvider("*", {
    provideDocumentColors(model) {
      const source = model.getValue();
      return coloursIn(pathOf(model), source).flatMap((span) => {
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

function byteOf(share: number): number {
  return Math.round(share * 255);
}
