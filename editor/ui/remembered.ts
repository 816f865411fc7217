import { type Signal, signal } from "@preact/signals";
import type { ZodMiniType } from "zod/mini";

/**
 * A signal that is kept in localStorage if it can be, for small preferences such as a pane's size. It does not follow
 * other tabs, so a user's content belongs in `sharedBetweenTabs`.
 */
export function remembered<T>(name: string, schema: ZodMiniType<T>, initial: T): Signal<T> {
  const preference = signal(load("localStorage", name, schema, initial));
  let stored = preference.peek();
  preference.subscribe((latest) => latest !== stored && store("localStorage", name, (stored = latest)));
  return preference;
}

/** Like `remembered`, but a tab that is reloaded gets its own value back. A new tab starts from the latest of any. */
export function rememberedByTab<T>(name: string, schema: ZodMiniType<T>, initial: T): Signal<T> {
  const latest = remembered(name, schema, initial);
  const own = signal(load("sessionStorage", name, schema, latest.peek()));
  own.subscribe((value) => {
    latest.value = value;
    store("sessionStorage", name, value);
  });
  return own;
}

/** Given by name, since even getting it throws where storage is blocked. */
type StorageName = "localStorage" | "sessionStorage";

function load<T>(storage: StorageName, name: string, schema: ZodMiniType<T>, fallback: T): T {
  try {
    return schema.parse(JSON.parse(globalThis[storage].getItem(`tallow/${name}`) ?? ""));
  } catch {
    return fallback;
  }
}

function store(storage: StorageName, name: string, value: unknown): void {
  try {
    globalThis[storage].setItem(`tallow/${name}`, JSON.stringify(value));
  } catch {
    // A mere preference is not worth a warning.
  }
}
