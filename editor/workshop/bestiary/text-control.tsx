import type { JSX } from "preact";
import { useId, useState } from "preact/hooks";
import { readTyped } from "../../../src/formats/editing/typed-value.ts";
import { writeLuaLiteral } from "../../../src/formats/lua-writer.ts";
import type { Json, Schema } from "../../../src/protocol/schema.ts";

interface TextControlProps {
  readonly label: string;
  readonly schema: Schema;
  readonly value: Json | undefined;
  readonly onChange: (value: Json | undefined) => void;
}

const PLAIN = new Set(["string", "glyph", "colour", "dice"]);

/** A box that passes on each value that will load, and says what is wrong with any other. */
export function TextControl({ label, schema, value, onChange }: TextControlProps): JSX.Element {
  const [typed, setTyped] = useState<{ readonly text: string; readonly error?: string }>();
  const errorId = useId();
  const written =
    value === undefined ? "" : typeof value === "string" && PLAIN.has(schema.type) ? value : writeLuaLiteral(value);
  const type = (text: string): void => {
    const reading = readTyped(schema, text);
    setTyped({ text, ...("error" in reading && reading) });
    if ("value" in reading) onChange(reading.value);
  };
  const common = {
    class: `field form-${schema.type}`,
    "aria-label": label,
    "aria-invalid": typed?.error !== undefined,
    "aria-describedby": typed?.error && errorId,
    autocomplete: "off",
    placeholder: schema.optional ? "none" : "",
    value: typed?.text ?? written,
    onBlur: () => setTyped(undefined),
    onInput: (event: { currentTarget: { value: string } }) => type(event.currentTarget.value),
  };
  const isNumber = schema.type === "integer" || schema.type === "number";
  return (
    <>
      {isNumber ? (
        <input
          {...common}
          type="number"
          min={schema.min}
          max={schema.max}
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
      {typed?.error && (
        <p id={errorId} class="form-error" data-severity="error" role="alert">
          {typed.error}
        </p>
      )}
    </>
  );
}
