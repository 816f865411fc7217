import type { JSX } from "preact";
import { useState } from "preact/hooks";

interface NumberBoxProps {
  readonly label: string;
  readonly value: number | undefined;
  readonly min: number;
  readonly max?: number;
  readonly placeholder?: string;
  /** A whole number, which may be out of range, or NaN for an empty box. */
  readonly onSettle: (value: number) => void;
}

/** A number that counts once it is typed in full. Until then its digits outlast the reloads of the game. */
export function NumberBox({ label, value, onSettle, ...rest }: NumberBoxProps): JSX.Element {
  const [typed, setTyped] = useState<string>();
  return (
    <input
      {...rest}
      type="number"
      class="field stage-number"
      aria-label={label}
      value={typed ?? value ?? ""}
      onInput={(event) => setTyped(event.currentTarget.value)}
      onChange={(event) => {
        setTyped(undefined);
        onSettle(Math.round(event.currentTarget.valueAsNumber));
      }}
    />
  );
}
