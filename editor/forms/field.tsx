import { X } from "lucide-preact";
import type { JSX } from "preact";
import { useId } from "preact/hooks";
import { readNumber, readValue } from "../../src/formats/recipe/recipe-values.ts";
import { parseNumeric } from "../../src/protocol/numeric.ts";
import type { LineProblem } from "../../src/protocol/problem.ts";
import type { Scalar, Schema } from "../../src/protocol/schema.ts";
import { IconButton } from "../ui/button.tsx";
import { type Reading, type Typing, useTyping } from "../ui/use-typing.ts";
import type { Control } from "./controls.ts";
import "./form.css";

interface FieldProps {
  readonly label: string;
  readonly schema: Schema;
  readonly control: Control;
  /** As the text has it, which may be of no use. */
  readonly value: Scalar | undefined;
  /** What leaving it out means, in a word. */
  readonly unset: string;
  readonly problem?: LineProblem | undefined;
  /** Why the file cannot take this text, as words that follow the label. */
  readonly check: (text: string) => string | undefined;
  readonly onChange: (value: Scalar | undefined) => void;
}

/** One key of a recipe or a vault. */
export function Field(props: FieldProps): JSX.Element {
  const { label, schema, control, value, problem, check, onChange } = props;
  const id = useId();
  const reading = typeof value === "string" ? readValue(value, schema) : { value };
  const written = shown("value" in reading ? reading.value : value);
  const read = (typed: string): Reading<Scalar | undefined> => {
    const text = typed.trim();
    const mistake = text === "" ? undefined : check(text);
    return mistake === undefined ? { value: text || undefined } : { error: `${label} ${mistake}` };
  };
  // Unsetting takes the key's line away, with its comment, so a box that is emptied on the way does not count.
  const { box, error } = useTyping({
    value,
    text: written,
    read,
    store: onChange,
    waits: (next) => next === undefined,
  });
  return (
    <div class="maps-field" title={schema.doc} data-unset={value === undefined || undefined}>
      <label id={`${id}-label`} for={control.type === "ticks" ? undefined : id}>
        {label}
      </label>
      <Input {...props} id={id} written={written} box={box} />
      {value !== undefined && <IconButton icon={X} label={`Unset ${label}`} onClick={() => onChange(undefined)} />}
      {error && (
        <p id={`${id}-error`} data-severity="error" role="alert">
          {error}
        </p>
      )}
      {problem && <p data-severity={problem.severity}>{problem.message}</p>}
    </div>
  );
}

interface InputProps extends FieldProps {
  readonly id: string;
  readonly written: string;
  readonly box: Typing["box"];
}

function Input({ id, label, schema, control, written, box, unset, onChange }: InputProps): JSX.Element {
  const number = readNumber(written);
  const usual = typeof schema.default === "object" ? "" : shown(schema.default);
  const text = {
    ...box,
    class: "field",
    autocomplete: "off",
    spellcheck: false,
    placeholder: usual || unset,
    "aria-describedby": box["aria-invalid"] ? `${id}-error` : undefined,
  };
  switch (control.type) {
    case "menu": {
      const chosen = control.options.find((option) => option.value.toLowerCase() === written.toLowerCase());
      const choose = (text: string): void =>
        onChange(schema.type === "boolean" && text ? text === "yes" : text || undefined);
      return (
        <select
          id={id}
          class="field"
          value={chosen?.value ?? written}
          onChange={(event) => choose(event.currentTarget.value)}
        >
          <option value="">{usual ? `default (${usual})` : unset}</option>
          {!chosen && written !== "" && <option value={written}>{written}</option>}
          {control.options.map((option) => (
            <option key={option.value} value={option.value}>
              {option.label}
            </option>
          ))}
        </select>
      );
    }
    case "ticks": {
      const sum = Number(number ?? usual);
      return (
        <div class="maps-ticks" role="group" aria-labelledby={`${id}-label`}>
          {control.options.map((option) => (
            <label key={option.value}>
              <input
                type="checkbox"
                checked={(sum & Number(option.value)) !== 0}
                onChange={() => onChange(sum ^ Number(option.value))}
              />
              {option.label}
            </label>
          ))}
        </div>
      );
    }
    case "slider":
      return (
        <div class="maps-slider">
          <input
            id={id}
            type="range"
            min={control.min}
            max={control.max}
            step={control.step}
            value={Number(number ?? readNumber(usual) ?? control.min)}
            onInput={(event) =>
              onChange(
                schema.type === "integer" ? parseNumeric(event.currentTarget.value) : event.currentTarget.valueAsNumber,
              )
            }
          />
          <input {...text} aria-label={`${label}, exactly`} />
        </div>
      );
    case "text":
      return <input {...text} id={id} />;
  }
}

function shown(value: Scalar | undefined): string {
  return typeof value === "boolean" ? (value ? "yes" : "no") : String(value ?? "");
}
