import { languages, type Range } from "monaco-editor/editor";
import { isColour } from "../../src/formats/text/colour.ts";
import type { Completion } from "./language/completion.ts";
import { chosenAt } from "./language/data/features.ts";
import type { Place } from "./language/data/format.ts";
import { markdownOf } from "./language/markdown.ts";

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

export function suggestionOf(item: Completion, range: Range): languages.CompletionItem {
  const { label, kind, detail, description, snippet, isPreferred } = item;
  return {
    label: { label, description: detail },
    kind: KINDS[kind],
    documentation: description && { value: markdownOf(description) },
    insertText: snippet ?? label,
    insertTextRules: snippet === undefined ? InsertRule.None : InsertRule.InsertAsSnippet,
    range,
    ...(isPreferred && { sortText: ` ${label}` }),
  };
}

/** The offers at a place in a data file. */
export function dataSuggestions(place: Place, source: string, range: Range): languages.CompletionItem[] {
  const chosen = chosenAt(place, source);
  return place.offers.map((offer, index) => {
    // A value that is typed in full stays as it is, in any letter case, so that Enter breaks the line.
    const typed = offer === chosen && offer.snippet === undefined && source.slice(place.start, place.end);
    return {
      ...suggestionOf(offer, range),
      ...(typed && { insertText: typed, filterText: typed }),
      ...(isColour(offer.label) && { kind: Kind.Color }),
      // Names go by the alphabet, after keys and choices in their own order.
      sortText: offer === chosen ? "0" : offer.kind === "id" ? `2${offer.label}` : String(1_000_000 + index),
      command: offer.leadsOn ? { id: "editor.action.triggerSuggest", title: "Suggest" } : undefined,
    };
  });
}
