import { type Signal, signal } from "@preact/signals";
import type { ZodMiniType } from "zod/mini";

/**
 * A signal that outlives the page, for a tab's small preferences such as a pane's size. Where it cannot, it is just a
 * signal. It hears no other tab, so a user's content belongs in `sharedBetweenTabs`.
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
