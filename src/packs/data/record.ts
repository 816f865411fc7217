import type { LineProblem } from "../../protocol/problem.ts";
import type { Json } from "../../protocol/schema.ts";

/** A definition read from a data file, with its fields as `define` would have been given them. */
interface DataRecord {
  readonly kind: string;
  /** The id without its mod. */
  readonly name: string;
  readonly line: number;
  readonly fields: Readonly<Record<string, Json>>;
  /** The line of each field. */
  readonly lines: Readonly<Record<string, number>>;
}

export interface DataFile {
  readonly records: readonly DataRecord[];
  readonly problems: readonly LineProblem[];
}
