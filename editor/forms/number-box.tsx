import type { JSX } from "preact";
import { useId } from "preact/hooks";
import { readTyped } from "../../src/formats/editing/typed-value.ts";
import { isNumeric } from "../../src/protocol/numeric.ts";
import { type Reading, useTyping } from "../ui/use-typing.ts";
import "./number-box.css";

interface NumberBoxProps {
  readonly label: string;
  readonly value: number | undefined;
  readonly min: number;
  readonly max?: number;
  /** What an empty box stands for. Without it, the box needs a number. */
  readonly placeholder?: string;
  /** Stores each number as it is typed. Otherwise only a finished one counts, as a 4 on the way to 45 may crop a map. */
  readonly isLive?: boolean;
  readonly onNumber: (value: number | undefined) => void;
}

/** The end of what the box can hold, which is named only to one who has passed it. */
function safeEnd(text: string): number | undefined {
  return Number(text) > Number.MAX_SAFE_INTEGER ? Number.MAX_SAFE_INTEGER : undefined;
}

/** A box for a whole number. Other text stays in it, with the reason after it. */
export function NumberBox({ label, value, min, max, placeholder, isLive, onNumber }: NumberBoxProps): JSX.Element {
  const errorId = useId();
  const read = (text: string): Reading<number | undefined> => {
    const reading = readTyped(
      { type: "integer", min, max: max ?? safeEnd(text), optional: placeholder !== undefined },
      text,
    );
    return "error" in reading ? reading : { value: isNumeric(reading.value) ? Number(reading.value) : undefined };
  };
  const { box, error } = useTyping({ value, text: String(value ?? ""), read, store: onNumber, waits: () => !isLive });
  return (
    <>
      <input
        {...box}
        type="number"
        class="field number-box"
        aria-label={label}
        aria-describedby={error && errorId}
        min={min}
        max={max}
        placeholder={placeholder}
      />
      {error && (
        <span id={errorId} class="number-box-error" role="alert">
          {error}
        </span>
      )}
    </>
  );
}
