import type { JSX } from "preact";
import { useId } from "preact/hooks";
import { readTyped } from "../../src/formats/editing/typed-value.ts";
import { isNumeric } from "../../src/protocol/numeric.ts";
import { type Reading, useTyping } from "../ui/use-typing.ts";
import { Input, InputError } from "./input.tsx";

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

/** The largest number that the box can hold. An error names it only when the text is larger. */
function safeEnd(text: string): number | undefined {
  return Number(text) > Number.MAX_SAFE_INTEGER ? Number.MAX_SAFE_INTEGER : undefined;
}

/** A box for a whole number. Other text stays in it, with the reason after it. */
export function NumberBox({ label, value, min, max, placeholder, isLive, onNumber }: NumberBoxProps): JSX.Element {
  const id = useId();
  const read = (text: string): Reading<number | undefined> => {
    const optional = placeholder !== undefined;
    const reading = readTyped({ type: "integer", min, max: max ?? safeEnd(text), optional }, text);
    return "error" in reading ? reading : { value: isNumeric(reading.value) ? Number(reading.value) : undefined };
  };
  const text = String(value ?? "");
  const typing = useTyping({ value, text, read, store: onNumber, waits: () => !isLive });
  return (
    <>
      <Input
        id={id}
        class="number-box"
        label={label}
        schema={{ type: "integer" }}
        control={{ type: "number", min, max }}
        text={text}
        typing={typing}
        placeholder={placeholder}
      />
      <InputError id={id} typing={typing} />
    </>
  );
}
