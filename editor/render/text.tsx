import type { JSX } from "preact";
import { legible } from "../../src/controls/colour.ts";
import type { ListItem } from "../../src/protocol/panel.ts";

/** The style for text in a mod's colour. */
export function inColour(colour: string | undefined): { color?: string } {
  return colour === undefined ? {} : { color: legible(colour) };
}

export function Glyph({ glyph, colour }: { readonly glyph: string; readonly colour?: string }): JSX.Element {
  return (
    <span class="game-glyph" style={inColour(colour)} aria-hidden="true">
      {glyph}
    </span>
  );
}

export function ItemText({ item }: { readonly item: ListItem }): JSX.Element {
  const { glyph, colour, text, detail } = item;
  return (
    <>
      {glyph !== undefined && <Glyph glyph={glyph} colour={colour} />}
      <span class="game-item-text" style={inColour(glyph === undefined ? colour : undefined)}>
        {text}
      </span>{" "}
      {detail !== undefined && <span class="faint game-detail">{detail}</span>}
    </>
  );
}
