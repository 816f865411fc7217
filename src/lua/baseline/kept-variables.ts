import type { Origin } from "../../protocol/problem.ts";
import type { KeptVariable } from "../contract.ts";
import { toHost } from "../crossing.ts";
import type { Machine } from "../machine.ts";
import { unmetered } from "../meter.ts";
import { hasChanged, patchOf } from "../snapshot/patches.ts";
import { originOfField, originOfTable } from "../tables/origins.ts";
import { copy, store, tableValue, THREAD, TValue } from "../vm.ts";
import { addressKey } from "./address-key.ts";
import { type Address, describeAddress, keyText, scalarText } from "./address.ts";

/** The locals, globals, loaded tables and loaded coroutines that play has changed. `state` is not among them. */
export function keptVariables({ baseline, environments }: Machine): KeptVariable[] {
  const kept: KeptVariable[] = [];
  const counts = new Map<string, number>();
  const add = (
    address: Address,
    value: TValue,
    reset: () => void,
    shown: { name: string; origin: Origin } = describeAddress(address),
  ): void => {
    const { name, origin } = shown;
    // A function that was made many times has a local for each, and resetting one must not rename the others.
    const place = `${name} ${addressKey(address)}`;
    const count = (counts.get(place) ?? 0) + 1;
    counts.set(place, count);
    kept.push({
      key: `${place} ${count}`,
      name,
      origin,
      value: toHost(value),
      exact: value,
      reset: () => unmetered(reset),
    });
  };

  for (const variable of baseline.changedVariables()) {
    const { address, declaration } = baseline.placeOf(variable)!;
    if (declaration !== undefined) add(address, copy(variable), () => store(variable, baseline.initial(variable)));
  }
  const mods = [...environments.values()];
  for (const table of baseline.changedTables()) {
    const { address, isDefault } = baseline.placeOf(table)!;
    if (isDefault || mods.some(({ modules, loaded, requiredAs }) => [modules, loaded, requiredAs].includes(table)))
      continue;
    if (!hasChanged(baseline, table)) continue;
    const { name, origin } = describeAddress(address);
    if (!mods.some(({ globals }) => globals === table)) {
      add(address, tableValue(table), () => baseline.resetTable(table), {
        name,
        origin: originOfTable(table) ?? origin,
      });
      continue;
    }
    for (const { key } of patchOf(baseline, table).fields.filter(({ change }) => change !== undefined)) {
      const global = { name: keyText(scalarText(key)).replace(/^\./, ""), origin: originOfField(table, key) ?? origin };
      add(address, table.get(key), () => table.set(key, baseline.original(table).get(key)), global);
    }
  }
  for (const thread of baseline.inOrder(baseline.resumed)) {
    add(baseline.placeOf(thread)!.address, new TValue(THREAD, thread), () => baseline.resetThread(thread));
  }
  return kept;
}
