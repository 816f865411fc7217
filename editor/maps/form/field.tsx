import { X } from "lucide-preact";
import type { JSX } from "preact";
import { useId, useState } from "preact/hooks";
import { readNumber, readValue } from "../../../src/formats/recipe-values.ts";
import type { LineProblem } from "../../../src/protocol/problem.ts";
import type { Scalar, Schema } from "../../../src/protocol/schema.ts";
import { IconButton } from "../../ui/button.tsx";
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
  readonly onChange: (value: Scalar | undefined) => void;
}

/** One key of a recipe or a vault. */
export function Field(props: FieldProps): JSX.Element {
  const { label, schema, control, value, problem, onChange } = props;
  const id = useId();
  return (
    <div class="maps-field" title={schema.doc} data-unset={value === undefined || undefined}>
      <label id={`${id}-label`} for={control.type === "ticks" ? undefined : id}>
        {label}
      </label>
      <Input {...props} id={id} />
      {value !== undefined && <IconButton icon={X} label={`Unset ${label}`} onClick={() => onChange(undefined)} />}
      {problem && <p data-severity={problem.severity}>{problem.message}</p>}
    </div>
  );
}

function Input({
  id,
  label,
  schema,
  control,
  value,
  unset,
  onChange,
}: FieldProps & { readonly id: string }): JSX.Element {
  const reading = typeof value === "string" ? readValue(value, schema) : { value };
  const written = shown("value" in reading ? reading.value : value);
  const number = readNumber(written);
  const usual = typeof schema.default === "object" ? "" : shown(schema.default);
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
      const sum = number ?? Number(usual);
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
            value={number ?? readNumber(usual) ?? control.min}
            onInput={(event) => onChange(event.currentTarget.valueAsNumber)}
          />
          <TextInput label={`${label}, exactly`} value={written} placeholder={usual || unset} onText={onChange} />
        </div>
      );
    case "text":
      return <TextInput id={id} value={written} placeholder={usual || unset} onText={onChange} />;
  }
}

interface TextInputProps {
  readonly id?: string;
  readonly label?: string;
  readonly value: string;
  readonly placeholder?: string;
  readonly onText: (text: string | undefined) => void;
}

/** Shows what is being typed, and not what that is read back as, which would swallow a space or a decimal point. */
export function TextInput({ id, label, value, placeholder, onText }: TextInputProps): JSX.Element {
  const [typed, setTyped] = useState<string>();
  return (
    <input
      id={id}
      class="field"
      aria-label={label}
      autocomplete="off"
      spellcheck={false}
      placeholder={placeholder}
      value={typed ?? value}
      onBlur={() => setTyped(undefined)}
      onInput={({ currentTarget }) => {
        setTyped(currentTarget.value);
        onText(currentTarget.value.trim() || undefined);
      }}
    />
  );
}

function shown(value: Scalar | undefined): string {
  return typeof value === "boolean" ? (value ? "yes" : "no") : String(value ?? "");
}
