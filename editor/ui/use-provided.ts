import type { Context } from "preact";
import { useContext } from "preact/hooks";

/** The value of a context that has no default. */
export function useProvided<T>(context: Context<T | undefined>, name: string): T {
  const value = useContext(context);
  if (value === undefined) throw new Error(`This component must be rendered inside a ${name}.`);
  return value;
}
