import { NATIVE, type Native, type TValue } from "../vm.ts";

const names = new WeakMap<Native, string>();

/** Records the functions of a standard library, each as `prefix` and its key. */
export function nameFunctions(prefix: string, library: Readonly<Record<string, TValue>>): void {
  for (const [name, value] of Object.entries(library)) if (value.type === NATIVE) names.set(value.value, prefix + name);
}

/** Such as `string.rep`. Nothing for a function that is not Lua's own. */
export function standardName(fn: TValue): string | undefined {
  return fn.type === NATIVE ? names.get(fn.value) : undefined;
}
