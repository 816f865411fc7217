import type { Schemas } from "../protocol/schema.ts";
import type { Given } from "./given.ts";
import type { Hook } from "./hook.ts";

/** Lets the checker see into values that only the script layer understands. */
export interface ScriptValues {
  isTable(value: unknown): boolean;
  open(value: unknown): Given | undefined;
  hook(value: unknown): Hook | undefined;
  /** The API class of a handle. */
  className(value: unknown): string | undefined;
}

/** What the names in a value mean, as seen from the mod that wrote it. */
export interface Scope {
  readonly values: ScriptValues;
  qualify(kind: string, name: string): string;
  /** Throws a `Mistake` for a kind that nobody declared. */
  fieldsOf(kind: string): Schemas;
  paramsOf(kind: string, id: string): Schemas;
}
