import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Schema } from "../../src/protocol/schema.ts";
import { Select } from "../ui/select.tsx";
import type { ControlProps } from "./control-props.ts";
import { mayHaveNoValue } from "./controls.ts";
import { blankOf } from "./values.ts";

/** A union of a plain value and a table, such as a `tile`. */
interface Forms {
  readonly plain: Schema;
  readonly table: Schema;
}

interface UnionControlProps extends ControlProps, Forms {
  readonly schema: Schema;
  readonly form: (member: Schema, control: ControlProps) => JSX.Element;
}

/** Undefined for any other union, which is typed as text. */
export function formsOf([plain, table, ...others]: readonly Schema[]): Forms | undefined {
  const isPair = others.length === 0 && (plain?.type === "string" || plain?.type === "boolean");
  return isPair && (table?.type === "record" || table?.type === "list") ? { plain, table } : undefined;
}

/** A choice of the value's form, and the control for that. */
export function UnionControl(props: UnionControlProps): JSX.Element {
  const { label, schema, value, context, plain, table, form, onChange } = props;
  // Text has no blank that would do, so nothing is written until some is typed.
  const [awaitsText, setAwaitsText] = useState(false);
  const held = value === undefined || value === false ? undefined : typeof value === "object" ? table : plain;
  const shown = awaitsText ? plain : held;
  // A record that must name a definition cannot be made while there is none.
  const lacking = Object.values(table.type === "record" ? table.fields : {}).flatMap((field) =>
    field.type === "id" && !field.optional && context.words.definitions(field.kind).length === 0 ? field.kind : [],
  );
  const members = lacking.length > 0 ? [plain] : [plain, table];
  const choose = (type: string): void => {
    const member = members.find((each) => each.type === type);
    setAwaitsText(member?.type === "string" && held !== member);
    if (member?.type !== "string") onChange(member && (member.type === "boolean" || blankOf(member, context.words)));
  };
  const change: ControlProps["onChange"] = (next) => {
    setAwaitsText(false);
    onChange(next);
  };
  return (
    <>
      <Select
        label={`Kind of ${label}`}
        value={shown?.type ?? ""}
        none={mayHaveNoValue(schema) ? "none" : undefined}
        options={members.map(({ type, doc }) => ({ value: type, label: doc ?? type }))}
        onChoose={choose}
      />
      {shown &&
        shown.type !== "boolean" &&
        form(shown, { label, context, value: shown === held ? value : undefined, onChange: change })}
    </>
  );
}
