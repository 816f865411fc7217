import type { JSX } from "preact";
import { textOf } from "../../../../src/formats/editing/json.ts";
import type { DefinitionView } from "../../../../src/protocol/mods.ts";

/** A definition's glyph in its colour. It is a picture, drawn by the style sheet, so any colour will do. */
export function DefinitionGlyph({ fields }: Pick<DefinitionView, "fields">): JSX.Element | null {
  const glyph = textOf(fields["glyph"]);
  return glyph ? (
    <span class="bestiary-glyph" aria-hidden="true" data-glyph={glyph} style={{ color: textOf(fields["colour"]) }} />
  ) : null;
}
