import { type Signal, signal } from "@preact/signals";
import type { ZodMiniType } from "zod/mini";

/** A signal that outlives the page, for small preferences such as a pane's size. Where it cannot, it is just a signal. */
export function remembered<T>(name: string, schema: ZodMiniType<T>, initial: T, onUnstored?: () => void): Signal<T> {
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
      onUnstored?.();
    }
  });
  return preference;
}
