import type { JSX, SelectHTMLAttributes } from "preact";

export interface Option {
  readonly value: string;
  readonly label: string;
}

interface SelectProps extends Pick<SelectHTMLAttributes, "id" | "aria-describedby" | "title" | "disabled" | "hidden"> {
  readonly class?: string;
  /** What a screen reader calls it, unless a `label` element does that. */
  readonly label?: string;
  /** Empty for none. A value that is not among the options is added to them. */
  readonly value: string | undefined;
  /** A string is both an option's value and its label. */
  readonly options: readonly (Option | string)[];
  /** What to call no choice, where that is allowed. */
  readonly none?: string | undefined;
  readonly sorted?: boolean;
  readonly onChoose: (value: string) => void;
}

const collator = new Intl.Collator("en", { numeric: true });

export function Select({ label, value, options, none, sorted, onChoose, ...attributes }: SelectProps): JSX.Element {
  const all = options.map((option) => (typeof option === "string" ? { value: option, label: option } : option));
  if (value && !all.some((option) => option.value === value)) all.unshift({ value, label: value });
  if (sorted) all.sort((a, b) => collator.compare(a.label, b.label));
  return (
    <select
      {...attributes}
      class={`field ${attributes.class ?? ""}`}
      aria-label={label}
      value={value}
      onChange={(event) => onChoose(event.currentTarget.value)}
    >
      {none !== undefined && <option value="">{none}</option>}
      {all.map((option) => (
        <option key={option.value} value={option.value}>
          {option.label}
        </option>
      ))}
    </select>
  );
}

export function optionsOf(values: readonly string[], labelOf: (value: string) => string = String): Option[] {
  return values.map((value) => ({ value, label: labelOf(value) }));
}
