import type { Sandbox } from "../lua/contract.ts";
import type { LuaTable, LuaValue } from "../lua/values.ts";
import { jsonText } from "../protocol/json-text.ts";
import { isNumeric, type Numeric } from "../protocol/numeric.ts";

/** One thing that a mod wrote to its `state` while it loaded. */
export interface StateDefault {
  readonly keys: readonly (string | Numeric)[];
  readonly value: LuaValue;
}

/** Deeper tables count as one default each. */
const DEEPEST = 4;

/** Parents come before their fields. Items of a list are no defaults of their own: the list is one. */
export function defaultsOf(sandbox: Sandbox, state: LuaTable): StateDefault[] {
  const defaults: StateDefault[] = [];
  const seen = new Set([state]);
  const visit = (table: LuaTable, keys: readonly (string | Numeric)[]): void =>
    sandbox.forEach(table, (value, key) => {
      if (typeof key !== "string" && (!isNumeric(key) || keys.length > 0)) return;
      defaults.push({ keys: [...keys, key], value: sandbox.getExact(table, key) });
      if (!sandbox.isTable(value) || seen.has(value) || keys.length + 1 >= DEEPEST) return;
      seen.add(value);
      visit(value, [...keys, key]);
    });
  visit(state, []);
  return defaults;
}

export function nameOfDefault({ keys }: StateDefault): string {
  return jsonText(keys);
}

/** Gives a restored `state` the defaults that its save has never had. One that play removed stays removed. */
export function addNewDefaults(
  sandbox: Sandbox,
  state: LuaTable,
  defaults: readonly StateDefault[],
  had: ReadonlySet<string>,
): void {
  for (const each of defaults) {
    if (had.has(nameOfDefault(each))) continue;
    const parent = each.keys
      .slice(0, -1)
      .reduce<LuaValue>((table, key) => (sandbox.isTable(table) ? sandbox.get(table, key) : undefined), state);
    const key = each.keys.at(-1);
    if (sandbox.isTable(parent) && sandbox.get(parent, key) === undefined) sandbox.set(parent, key, each.value);
  }
}
