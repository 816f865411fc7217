import { X } from "lucide-preact";
import type { JSX } from "preact";
import { useId } from "preact/hooks";
import { readValue } from "../../../../src/formats/recipe/recipe-values.ts";
import type { LineProblem } from "../../../../src/protocol/problem.ts";
import type { Scalar, Schema } from "../../../../src/protocol/schema.ts";
import { type Control, controlFor } from "../../../forms/controls.ts";
import { Input, InputError } from "../../../forms/input.tsx";
import { scalarText } from "../../../forms/wording.ts";
import { IconButton } from "../../../ui/button.tsx";
import { optionsOf } from "../../../ui/select.tsx";
import { type Reading, useTyping } from "../../../ui/use-typing.ts";
import "./form.css";

interface KeyFieldProps {
  readonly label: string;
  /** The tooltip. By default, the schema's doc. */
  readonly title?: string;
  readonly schema: Schema;
  /** Names to choose from, in place of the schema's control. */
  readonly names?: readonly string[] | undefined;
  readonly sliderMax?: number | undefined;
  /** As the file has it, even if it does not fit the schema. */
  readonly value: Scalar | undefined;
  /** What leaving it out means, in a word. */
  readonly unset: string;
  readonly problem?: LineProblem | undefined;
  /** Why the file cannot take this text, as words that follow the label. */
  readonly check: (text: string) => string | undefined;
  readonly onChange: (value: Scalar | undefined) => void;
}

/** One key of a recipe or a vault. */
export function KeyField(props: KeyFieldProps): JSX.Element {
  const { label, schema, names, sliderMax, value, unset, problem, check, onChange } = props;
  const id = useId();
  const control: Control = names
    ? { type: "menu", options: optionsOf(names) }
    : controlFor(schema, { isFileKey: true, sliderMax });
  const reading = typeof value === "string" ? readValue(value, schema) : { value };
  const written = scalarText("value" in reading ? reading.value : value);
  const usual = scalarText(schema.default);
  const read = (typed: string): Reading<Scalar | undefined> => {
    const text = typed.trim();
    const mistake = text === "" ? undefined : check(text);
    return mistake === undefined ? { value: text || undefined } : { error: `${label} ${mistake}` };
  };
  // Unsetting takes the key's line away, with its comment, so a box that is emptied on the way does not count.
  const typing = useTyping({ value, text: written, read, store: onChange, waits: (next) => next === undefined });
  return (
    <div class="maps-field" title={props.title ?? schema.doc} data-unset={value === undefined || undefined}>
      <label for={control.type === "bits" ? undefined : id}>{label}</label>
      <Input
        id={id}
        label={label}
        schema={schema}
        control={control}
        text={names?.find((name) => name.toLowerCase() === written.toLowerCase()) ?? written}
        typing={typing}
        placeholder={usual || unset}
        none={usual ? `default (${usual})` : unset}
        onChange={onChange}
      />
      {value !== undefined && <IconButton icon={X} label={`Unset ${label}`} onClick={() => onChange(undefined)} />}
      <InputError id={id} typing={typing} />
      {problem && <p data-severity={problem.severity}>{problem.message}</p>}
    </div>
  );
}
