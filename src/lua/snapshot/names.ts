import { type Guard, isCacheGuard } from "../guards.ts";
import { keyIterator } from "../key-iterator.ts";
import { wrapper } from "../library/coroutine.ts";
import { matchIterator } from "../library/search.ts";
import type { Native, TValue } from "../vm.ts";

// What a save knows by name alone.

/** The natives that have state, by their names. Each copes with whatever a damaged save has it hold. */
export const NATIVE_MAKERS = new Map<string, (holds: readonly TValue[]) => Native>([
  ["wrap", (holds) => wrapper(holds)],
  ["gmatch", (holds) => matchIterator(holds)],
  ["keys", (holds) => keyIterator(holds)],
]);

/** The owner, and `!` if it is sealed. */
export function guardText(guard: Guard | undefined): string | undefined {
  if (guard?.owner === undefined || isCacheGuard(guard)) return undefined;
  return guard.sealed ? `${guard.owner}!` : guard.owner;
}

export function guardOf(text: string, renameMod: (mod: string) => string): Guard {
  const sealed = text.endsWith("!");
  return { owner: renameMod(sealed ? text.slice(0, -1) : text), sealed };
}
