import type { JSX } from "preact";
import { readNumber } from "../../src/formats/recipe/recipe-values.ts";
import { parseNumeric } from "../../src/protocol/numeric.ts";
import type { Scalar, Schema } from "../../src/protocol/schema.ts";
import { Select } from "../ui/select.tsx";
import type { Typing } from "../ui/use-typing.ts";
import type { Control } from "./controls.ts";
import { scalarText } from "./wording.ts";
import "./input.css";

interface InputProps {
  readonly id: string;
  readonly label: string;
  readonly schema: Schema;
  readonly control: Control;
  /** The stored value as text. It is empty when there is none, and "yes" or "no" for a boolean. */
  readonly text: string;
  /** A box reads and stores what is typed through this. */
  readonly typing: Typing;
  /** Takes the value of any control but a box. */
  readonly onChange?: (value: Scalar | undefined) => void;
  /** What an empty box says. */
  readonly placeholder?: string | undefined;
  /** A menu's option for no value. */
  readonly none?: string | undefined;
  /** The id of the text about the control. By default, that of its `InputError`. */
  readonly describedBy?: string;
  readonly class?: string;
}

/** Draws one control for one value. */
export function Input(props: InputProps): JSX.Element {
  const { id, label, schema, control, text, typing, onChange, placeholder, none } = props;
  const links = { id, "aria-describedby": props.describedBy ?? (typing.error && `${id}-error`) };
  const named = { ...links, "aria-label": label };
  const box = {
    ...named,
    ...typing.box,
    class: `field form-box ${props.class ?? ""}`,
    "data-type": schema.type,
    autocomplete: "off",
    placeholder,
  };
  const number = readNumber(text) ?? readNumber(scalarText(schema.default));
  switch (control.type) {
    case "menu": {
      const choose = (chosen: string): void => {
        if (chosen === "" && none !== undefined) onChange?.(undefined);
        else onChange?.(schema.type === "boolean" ? chosen === "yes" : chosen);
      };
      return <Select {...links} label={label} value={text} options={control.options} none={none} onChoose={choose} />;
    }
    case "checkbox":
      return <input {...named} type="checkbox" checked={text === "yes"} onChange={() => onChange?.(text !== "yes")} />;
    case "bits": {
      const sum = Number(number ?? 0);
      return (
        <div class="form-bits" role="group" aria-label={label}>
          {control.options.map((option) => (
            <label key={option.value}>
              <input
                type="checkbox"
                checked={(sum & Number(option.value)) !== 0}
                onChange={() => onChange?.(sum ^ Number(option.value))}
              />
              {option.label}
            </label>
          ))}
        </div>
      );
    }
    case "colour":
      return (
        <input
          {...named}
          class="field"
          type="color"
          value={text || "#000000"}
          onInput={(event) => onChange?.(event.currentTarget.value)}
        />
      );
    case "slider":
      return (
        <div class="form-slider">
          <input
            id={id}
            type="range"
            min={control.min}
            max={control.max}
            step={control.step}
            value={Number(number ?? control.min)}
            onInput={({ currentTarget: { value } }) =>
              onChange?.(schema.type === "integer" ? parseNumeric(value) : Number(value))
            }
          />
          <input {...box} id={undefined} spellcheck={false} aria-label={`${label}, exactly`} />
        </div>
      );
    case "number":
      return (
        <input
          {...box}
          type="number"
          style={{ "--length": text.length }}
          min={control.min?.toString()}
          max={control.max?.toString()}
          step={schema.type === "integer" ? 1 : "any"}
        />
      );
    case "textarea":
      return <textarea {...box} rows={2} />;
    case "text":
      return (
        <input
          {...box}
          spellcheck={false}
          onFocus={(event) => schema.type === "glyph" && event.currentTarget.select()}
        />
      );
  }
}

/** Says why the text in the `Input` with this id is not stored. */
export function InputError({ id, typing }: Pick<InputProps, "id" | "typing">): JSX.Element | null {
  return typing.error ? (
    <span id={`${id}-error`} class="form-error" data-severity="error" role="alert">
      {typing.error}
    </span>
  ) : null;
}
