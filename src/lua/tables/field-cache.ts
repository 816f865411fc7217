import { NIL, type TValue } from "../vm.ts";
import { cellValue } from "./cells.ts";
import { ABSENT, type Shape } from "./shape.ts";
import type { Table } from "./table.ts";

/** Remembers where one name lies in the last few shapes that it was sought in. */
export class FieldCache {
  /** A shape's id and the offset in it, in turn. */
  private readonly seen = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0];

  /** `name` is in bytes. */
  constructor(readonly name: string) {}

  /** A field that was removed may still have a place, which holds nil. */
  offsetIn(shape: Shape): number {
    const at = (shape.id & 7) << 1;
    return this.seen[at] === shape.id ? this.seen[at + 1]! : this.learn(shape, at);
  }

  valueIn(table: Table): TValue | undefined {
    const at = this.offsetIn(table.shape);
    return at === ABSENT || table.values[at] === NIL ? undefined : cellValue(table.values, at);
  }

  private learn(shape: Shape, at: number): number {
    const offset = shape.offsetOf(this.name);
    if (offset === ABSENT) shape.absenceCached = true;
    this.seen[at] = shape.id;
    this.seen[at + 1] = offset;
    return offset;
  }
}
