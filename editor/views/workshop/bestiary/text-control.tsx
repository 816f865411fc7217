import { createContext, type JSX } from "preact";
import { useContext, useId } from "preact/hooks";
import { readTyped } from "../../../../src/formats/editing/typed-value.ts";
import { writeLuaLiteral } from "../../../../src/formats/lua/lua-writer.ts";
import type { Json, Schema } from "../../../../src/protocol/schema.ts";
import { useTyping } from "../../../ui/use-typing.ts";

interface TextControlProps {
  readonly label: string;
  readonly schema: Schema;
  readonly value: Json | undefined;
  readonly onChange: (value: Json | undefined) => void;
}

/** Gives the way back to a field as it is now, which for one that the draft does not set is to take it out again. */
export const FIELD_CHECKPOINT = createContext<(() => () => void) | undefined>(undefined);

const PLAIN = new Set(["string", "glyph", "colour", "dice"]);

/** A box that passes on each value that will load, and says what is wrong with any other. */
export function TextControl({ label, schema, value, onChange }: TextControlProps): JSX.Element {
  const errorId = useId();
  const isNumber = schema.type === "integer" || schema.type === "number";
  const isPlain = isNumber ? typeof value === "bigint" : typeof value === "string" && PLAIN.has(schema.type);
  const written =
    value === undefined ? "" : isPlain && typeof value !== "object" ? String(value) : writeLuaLiteral(value);
  const { box, error } = useTyping({
    value,
    text: written,
    read: (text) => readTyped(schema, text),
    store: onChange,
    checkpoint: useContext(FIELD_CHECKPOINT),
  });
  const common = {
    ...box,
    class: `field form-${schema.type}`,
    "aria-label": label,
    "aria-describedby": error && errorId,
    autocomplete: "off",
    placeholder: schema.optional ? "none" : "",
  };
  return (
    <>
      {isNumber ? (
        <input
          {...common}
          type="number"
          style={{ minWidth: `min(100%, ${written.length + 5}ch)` }}
          min={schema.min?.toString()}
          max={schema.max?.toString()}
          step={schema.type === "integer" ? 1 : "any"}
        />
      ) : label === "Description" || written.includes("\n") ? (
        <textarea {...common} rows={2} />
      ) : (
        <input
          {...common}
          spellcheck={false}
          onFocus={(event) => schema.type === "glyph" && event.currentTarget.select()}
        />
      )}
      {error && (
        <p id={errorId} class="form-error" data-severity="error" role="alert">
          {error}
        </p>
      )}
    </>
  );
}
