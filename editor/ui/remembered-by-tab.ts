import { type Signal, signal } from "@preact/signals";
import type { ZodMiniType } from "zod/mini";
import { remembered } from "./remembered.ts";

/** Like `remembered`, but a tab that is reloaded gets its own value back. A new tab starts from the latest of any. */
export function rememberedByTab<T>(name: string, schema: ZodMiniType<T>, initial: T): Signal<T> {
  const entry = `tallow/${name}`;
  const latest = remembered(name, schema, initial);
  const own = signal(latest.peek());
  try {
    own.value = schema.parse(JSON.parse(sessionStorage.getItem(entry) ?? ""));
  } catch {
    // This tab is new, or storage is blocked.
  }
  own.subscribe((value) => {
    latest.value = value;
    try {
      sessionStorage.setItem(entry, JSON.stringify(value));
    } catch {
      // A mere preference is not worth a warning.
    }
  });
  return own;
}
