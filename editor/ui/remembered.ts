import { type Signal, signal } from "@preact/signals";
import type { ZodMiniType } from "zod/mini";

/**
 * A signal that is kept in localStorage if it can be, for small preferences such as a pane's size. It does not follow
 * other tabs, so a user's content belongs in `sharedBetweenTabs`.
 */
export function remembered<T>(name: string, schema: ZodMiniType<T>, initial: T): Signal<T> {
  const entry = `tallow/${name}`;
  let value = initial;
  try {
    value = schema.parse(JSON.parse(localStorage.getItem(entry) ?? ""));
  } catch {
    // Nothing usable is stored.
  }
  const preference = signal(value);
  preference.subscribe((latest) => {
    if (latest === value) return;
    value = latest;
    try {
      localStorage.setItem(entry, JSON.stringify(latest));
    } catch {
      // A mere preference is not worth a warning.
    }
  });
  return preference;
}
