import type { JSX, SelectHTMLAttributes } from "preact";
import type { Option } from "./controls.ts";

interface MenuProps extends Pick<SelectHTMLAttributes, "id" | "aria-describedby"> {
  readonly label: string;
  /** Empty for none. A value that is not among the options is added to them. */
  readonly value: string;
  readonly options: readonly Option[];
  /** What to call no choice, where that is allowed. */
  readonly none?: string | undefined;
  readonly sorted?: boolean | undefined;
  readonly onChoose: (value: string) => void;
}

const collator = new Intl.Collator("en", { numeric: true });

export function Menu({ label, value, options, none, sorted, onChoose, ...attributes }: MenuProps): JSX.Element {
  const isOffered = value === "" || options.some((option) => option.value === value);
  const all = isOffered ? options : [{ value, label: value }, ...options];
  return (
    <select
      {...attributes}
      class="field"
      aria-label={label}
      value={value}
      onChange={(event) => onChoose(event.currentTarget.value)}
    >
      {none !== undefined && <option value="">{none}</option>}
      {(sorted ? all.toSorted((a, b) => collator.compare(a.label, b.label)) : all).map((option) => (
        <option key={option.value} value={option.value}>
          {option.label}
        </option>
      ))}
    </select>
  );
}
