import type { TargetedEvent, TargetedInputEvent } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

export type Reading<T> = { readonly value: T } | { readonly error: string };

type Box = HTMLInputElement | HTMLTextAreaElement;

interface TypingOptions<T> {
  /** The stored value, and how the box shows it. */
  readonly value: T;
  readonly text: string;
  readonly read: (text: string) => Reading<T>;
  readonly store: (value: T) => void;
  /** True of a value that is unsafe to store while still being typed. It is stored on Enter, or on leaving the box. */
  readonly waits?: (value: T) => boolean;
  /** Gives a function that restores what is stored now, for when storing `value` again would not restore it. */
  readonly checkpoint?: () => () => void;
}

export interface Typing {
  /** Why the text in the box is not stored. */
  readonly error: string | undefined;
  /** Shows the stored value again. */
  readonly clear: () => void;
  /** Props for the `input` or `textarea`. */
  readonly box: {
    readonly value: string;
    readonly "aria-invalid": boolean;
    readonly onInput: (event: TargetedInputEvent<Box>) => void;
    readonly onChange: (event: TargetedEvent<Box>) => void;
    readonly onBlur: (event: TargetedEvent<Box>) => void;
  };
}

/**
 * A box that stores its value as it is typed, and never rewrites the typing. Text that is no value stays in the box,
 * and what was stored before the typing began is put back: 75 in a box for 1 to 50 does not leave 7 behind.
 */
export function useTyping<T>({ value, text, read, store, waits, checkpoint }: TypingOptions<T>): Typing {
  const [typed, setTyped] = useState<{ readonly text: string; readonly error?: string }>();
  const underWay = useRef<{ readonly restore?: () => void; readonly before: T; hasStored: boolean }>(undefined);
  const clear = (): void => {
    underWay.current = undefined;
    setTyped(undefined);
  };
  // A value set by other means, such as a slider, takes the place of refused text.
  useLayoutEffect(() => {
    if (!underWay.current) setTyped(undefined);
  }, [text]);

  // A number box reports text such as "1e" as empty, which may be a value.
  const readBox = (box: Box): Reading<T> => (box.validity.badInput ? { error: "Type a number." } : read(box.value));

  const onInput = ({ currentTarget: box, data, isComposing }: TargetedInputEvent<Box>): void => {
    // Typing over all of the text begins afresh. An input method, as on a phone, sends its whole word with each key.
    const replacesAll = data === box.value && typed?.text !== "" && !isComposing;
    if (!underWay.current || replacesAll)
      underWay.current = { restore: checkpoint?.(), before: value, hasStored: false };
    const typing = underWay.current;
    const reading = readBox(box);
    setTyped({ text: box.value, ...("error" in reading && reading) });
    const hadStored = typing.hasStored;
    typing.hasStored = "value" in reading && !waits?.(reading.value);
    if ("value" in reading && typing.hasStored) store(reading.value);
    else if (hadStored && typing.restore) typing.restore();
    else if (hadStored) store(typing.before);
  };
  const finish = ({ currentTarget: box }: TargetedEvent<Box>): void => {
    const typing = underWay.current;
    underWay.current = undefined;
    const reading = readBox(box);
    if (!typing || "error" in reading) return;
    setTyped(undefined);
    if (!typing.hasStored) store(reading.value);
  };
  const error = typed?.error;
  return {
    error,
    clear,
    box: { value: typed?.text ?? text, "aria-invalid": error !== undefined, onInput, onChange: finish, onBlur: finish },
  };
}
