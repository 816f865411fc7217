import type { RecipeValues } from "../formats/recipe/recipe-keys.ts";
import type { Numeric } from "../protocol/numeric.ts";
import type { Definition } from "../schema/definition.ts";
import type { Values } from "../schema/types.ts";

/** A range as a recipe file writes it, one exact value, or its ends. */
export type WrittenRange =
  string | Numeric | { readonly min?: Numeric | undefined; readonly max?: Numeric | undefined };

export interface RecipeFields extends RecipeValues {
  /** From a file, each is still text. */
  readonly params: Values;
  /** By the name of a measure. */
  readonly goals?: Readonly<Record<string, WrittenRange>>;
}

export type Recipe = Definition<RecipeFields>;

/** `none`, in any letter case, stands in for a style. */
export function isNone(name: string | undefined): boolean {
  return name?.toLowerCase() === "none";
}

export function hasDoors({ doorstyle, wallstyle }: RecipeValues): boolean {
  return !isNone(doorstyle) && !isNone(wallstyle);
}
