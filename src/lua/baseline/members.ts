import { addTo } from "../../protocol/grouping.ts";
import { memo } from "../../protocol/memo.ts";
import { bytesOf } from "../numbers/conversion.ts";
import { cellValue } from "../tables/cells.ts";
import type { Table } from "../tables/table.ts";
import { forEachEntry, forEachField } from "../tables/traversal.ts";
import { CLOSURE, NATIVE, nil, TABLE, tableValue, type TValue } from "../vm.ts";
import { fingerprint, isScalar, scalarText, type Step } from "./address.ts";
import type { Baseline } from "./baseline.ts";
import { deepDigest } from "./code.ts";
import { declarationDigest, upvaluesOf } from "./declarations.ts";
import { checksum, type Position, Siblings } from "./position.ts";

/** How many values a digest looks at beyond a table's own, nearest first. */
const MOST_VALUES = 100;

const NAMING_FIELDS = ["id", "name", "key"];

/** What a table held under no name after loading: its list, and then each key that is an object, with its value. */
export class Members {
  /** Each member's label, and its index among those with that label. */
  readonly #places: [label: string, index: number][] = [];
  readonly #byLabel = new Map<string, TValue[]>();
  readonly #siblingsOf: (family: readonly TValue[]) => Siblings;

  constructor(baseline: Baseline, table: Table) {
    const values = Array.from({ length: table.size }, (_, index) => cellValue(table.list, 2 * index));
    forEachField(table, (key, value) => void (isScalar(key) || values.push(key, value)));
    for (const value of values) {
      const label = value.type === TABLE ? labelOf(baseline.original(value.value)) : "";
      addTo(this.#byLabel, label, value);
      this.#places.push([label, this.#byLabel.get(label)!.length - 1]);
    }
    const ofTable = memo((member: Table) => loadedDigest(baseline, tableValue(member)));
    const digest = (value: TValue): number =>
      value.type === TABLE ? ofTable(value.value) : loadedDigest(baseline, value);
    this.#siblingsOf = memo((family) => new Siblings(family.map(digest)));
  }

  stepTo(member: number): Step {
    const [label, index] = this.#places[member]!;
    return ["member", label, this.#siblingsOf(this.#byLabel.get(label)!).positionOf(index)];
  }

  find(label: string, position: Position): TValue | undefined {
    const family = this.#byLabel.get(label);
    return family?.[this.#siblingsOf(family).find(position) ?? -1];
  }
}

/** Such as `id = wolves`, for a table that says which it is. */
function labelOf(table: Table): string {
  for (const field of NAMING_FIELDS) {
    const text = bytesOf(table.field(field) ?? nil());
    if (text !== undefined) return `${field} = ${text.slice(0, 200)}`;
  }
  return "";
}

/** Tells a value as it was loaded from its neighbours. */
function loadedDigest(baseline: Baseline, root: TValue): number {
  const values = [root];
  const most = MOST_VALUES + (root.type === TABLE ? 2 * baseline.original(root.value).count : 0);
  let text = "";
  for (const value of values) {
    text += `${fingerprint(value)}\n`;
    if (values.length >= most) continue;
    if (value.type === TABLE) {
      if (baseline.placeOf(value.value)?.address.parent === undefined) continue;
      const table = baseline.original(value.value);
      // A class counts by its name alone, as an edit to a method changes none of its objects.
      if (table.metatable !== null) text += baseline.placeOf(table.metatable)?.address.name ?? "";
      forEachEntry(table, (key, item) => values.push(key, item) < most);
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
  return checksum(text);
}

/** Changes when an edit gives a variable another first value. */
export function variableDigest(baseline: Baseline, variable: TValue): number {
  const declaration = baseline.placeOf(variable)?.declaration;
  if (declaration?.isTopLevel) return declarationDigest(declaration);
  // A parameter has no declaration of its own: `counter(5)` gives its first value.
  return (declaration ? declarationDigest(declaration) : 0) || checksum(scalarText(baseline.initial(variable)));
}
