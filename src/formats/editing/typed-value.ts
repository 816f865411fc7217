import { parseDice } from "../../grid/dice.ts";
import { isGlyph } from "../../protocol/glyphs.ts";
import { MAX_INTEGER, MIN_INTEGER, parseNumeric, plus, toInteger } from "../../protocol/numeric.ts";
import { type Json, mayBeLeftOut, type Schema } from "../../protocol/schema.ts";
import { parseLuaLiteral } from "../lua/lua-literal.ts";
import { describeRange } from "../text/wording.ts";
import { fullColour, isColour } from "../text/colour.ts";

export type Reading = { readonly value: Json | undefined } | { readonly error: string };

/** What a person typed into a form's box, as a value that will load. A type with no box of its own is typed as Lua. */
export function readTyped(schema: Schema, typed: string): Reading {
  const text = schema.type === "glyph" ? typed : typed.trim();
  if (text === "" && schema.optional && schema.default === undefined) return { value: undefined };
  const unless = (fits: boolean, value: Json, error: string): Reading => (fits ? { value } : { error });
  switch (schema.type) {
    case "string":
      return unless(text !== "" || mayBeLeftOut(schema), text, "This cannot be empty.");
    case "glyph":
      return unless(isGlyph(text), text, "Type one character.");
    case "colour":
      return unless(isColour(text), fullColour(text), "Type a colour such as #ff7a30.");
    case "dice":
      return unless(parseDice(text) !== undefined, text, "Type dice such as 2d6+1.");
    case "integer":
    case "number": {
      const isWhole = schema.type === "integer";
      const typedNumber = text === "" ? NaN : plus(parseNumeric(text), 0);
      const value = isWhole ? (toInteger(typedNumber) ?? NaN) : typedNumber;
      // The message mentions the 64-bit limits only if the typed number is beyond them.
      const isTooLong = isWhole && Math.abs(Number(typedNumber)) >= MAX_INTEGER;
      const { min = isTooLong ? MIN_INTEGER : undefined, max = isTooLong ? MAX_INTEGER : undefined } = schema;
      const fits = Number.isFinite(Number(value)) && value >= (min ?? value) && value <= (max ?? value);
      return unless(fits, value, `Type a ${isWhole ? "whole " : ""}number${describeRange(min, max)}.`);
    }
    default: {
      const read = parseLuaLiteral(text);
      return "error" in read ? { error: `This is Lua: ${read.error}` } : read;
    }
  }
}
