import type { InputHTMLAttributes, JSX } from "preact";

interface TextFieldProps extends Pick<
  InputHTMLAttributes,
  "placeholder" | "spellcheck" | "autofocus" | "maxLength" | "onKeyDown"
> {
  /** What a screen reader calls it. It is also the placeholder, unless one is given. */
  readonly label: string;
  readonly value: string;
  readonly type?: "search";
  readonly onText: (text: string) => void;
}

/** A box for any text. One whose text may be refused needs `useTyping`. */
export function TextField({ label, type, onText, ...attributes }: TextFieldProps): JSX.Element {
  return (
    <input
      class="field"
      {...(type ? { type } : { type: "text" })}
      aria-label={label}
      placeholder={label}
      onInput={(event) => onText(event.currentTarget.value)}
      {...attributes}
    />
  );
}
