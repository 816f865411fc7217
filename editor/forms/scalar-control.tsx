import type { JSX } from "preact";
import { useId } from "preact/hooks";
import { type Reading, readTyped } from "../../src/formats/editing/typed-value.ts";
import { writeLuaLiteral } from "../../src/formats/lua/lua-writer.ts";
import type { Json, Schema } from "../../src/protocol/schema.ts";
import { useTyping } from "../ui/use-typing.ts";
import type { ControlProps } from "./control-props.ts";
import { controlFor, mayHaveNoValue } from "./controls.ts";
import { Input, InputError } from "./input.tsx";
import { scalarText } from "./wording.ts";

export interface ScalarControlProps extends ControlProps {
  readonly schema: Schema;
  /** Text gets several lines, even while it has only one. */
  readonly isProse?: boolean;
}

const PLAIN = new Set(["boolean", "choice", "string", "glyph", "colour", "dice"]);

/** Passes on each value that will load, and says what is wrong with any other. */
export function ScalarControl({ label, schema, value, context, isProse, onChange }: ScalarControlProps): JSX.Element {
  const id = useId();
  const text = written(schema, value);
  const read = (typed: string): Reading => readTyped(schema, typed);
  const typing = useTyping({ value, text, read, store: onChange, checkpoint: context.checkpoint });
  const control = controlFor(schema);
  const describedBy = typing.error && `${id}-error`;
  const input = { id, describedBy, label, schema, text, typing, onChange, placeholder: schema.optional ? "none" : "" };
  const none = mayHaveNoValue(schema) ? (schema.type === "boolean" ? "not set" : "none") : undefined;
  const isText = control.type === "text" || control.type === "colour";
  const box = isProse || text.includes("\n") ? "textarea" : "text";
  return (
    <>
      {control.type === "colour" && (
        <Input {...input} id={`${id}-picker`} label={`${label} picker`} control={control} />
      )}
      <Input {...input} control={isText ? { type: box } : control} none={none} />
      <InputError id={id} typing={typing} />
    </>
  );
}

/** A type with no control of its own is shown as Lua. */
function written({ type }: Schema, value: Json | undefined): string {
  const isPlain = type === "integer" || type === "number" ? typeof value === "bigint" : PLAIN.has(type);
  return value === undefined || isPlain ? scalarText(value) : writeLuaLiteral(value);
}
