import { cellValue } from "../tables/cells.ts";
import type { Table } from "../tables/table.ts";
import { forEachEntry, forEachField } from "../tables/traversal.ts";
import { CLOSURE, NATIVE, TABLE, type TValue } from "../vm.ts";
import { isScalar, scalarText } from "./address.ts";
import type { Baseline } from "./baseline.ts";
import { deepDigest } from "./code.ts";
import { declarationDigest, upvaluesOf } from "./declarations.ts";
import { digestOf } from "./position.ts";

/** How many values a digest looks at, nearest first. */
const MOST_VALUES = 100;

/** What a table holds under no name: its list, and then each key that is an object, with its value. */
export function membersOf(table: Table): TValue[] {
  const members = Array.from({ length: table.size }, (_, index) => cellValue(table.list, 2 * index));
  forEachField(table, (key, value) => void (isScalar(key) || members.push(key, value)));
  return members;
}

/** Tells a value as it was loaded from its neighbours. */
export function loadedDigest(baseline: Baseline, root: TValue): number {
  const values = [root];
  let text = "";
  for (const value of values) {
    text += `${scalarText(value)}\n`;
    if (values.length >= MOST_VALUES) continue;
    if (value.type === TABLE) {
      if (baseline.placeOf(value.value)?.address.parent === undefined) continue;
      forEachEntry(baseline.original(value.value), (key, item) => values.push(key, item) < MOST_VALUES);
    } else if (value.type === CLOSURE) {
      const { p, upvals } = value.value;
      text += deepDigest(p);
      // A file's variables are the same for all its functions.
      for (const [at, { isTopLevel }] of upvaluesOf(p).entries())
        if (!isTopLevel) values.push(baseline.initial(upvals[at]!));
    } else if (value.type === NATIVE) {
      text += value.value.name;
      values.push(...value.value.holds.map((held) => baseline.initial(held)));
    }
  }
  return digestOf(text);
}

/** Changes when an edit gives a variable another first value. */
export function variableDigest(baseline: Baseline, variable: TValue): number {
  const declaration = baseline.placeOf(variable)?.declaration;
  if (declaration?.isTopLevel) return declarationDigest(declaration);
  // A parameter has no declaration of its own: `counter(5)` gives its first value.
  return (declaration ? declarationDigest(declaration) : 0) || digestOf(scalarText(baseline.initial(variable)));
}
