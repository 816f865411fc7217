import type { JSX } from "preact";

interface ChoiceProps {
  readonly label: string;
  /** Empty for none. */
  readonly value: string;
  readonly options: readonly string[];
  /** What to call no choice, where that is allowed. */
  readonly none?: string | undefined;
  readonly wording?: (option: string) => string;
  readonly sorted?: boolean;
  readonly onChoose: (value: string) => void;
}

const collator = new Intl.Collator("en", { numeric: true });

export function Choice({ label, value, options, none, wording = String, sorted, onChoose }: ChoiceProps): JSX.Element {
  const all = value === "" || options.includes(value) ? options : [value, ...options];
  const worded = all.map((option) => ({ option, text: wording(option) }));
  if (sorted) worded.sort((a, b) => collator.compare(a.text, b.text));
  return (
    <select class="field" aria-label={label} value={value} onChange={(event) => onChoose(event.currentTarget.value)}>
      {none !== undefined && <option value="">{none}</option>}
      {worded.map(({ option, text }) => (
        <option key={option} value={option}>
          {text}
        </option>
      ))}
    </select>
  );
}
