import type { RecipeValues } from "../formats/recipe/recipe-keys.ts";
import type { Definition } from "../schema/definition.ts";
import type { Values } from "../schema/types.ts";

export interface RecipeFields extends RecipeValues {
  /** From a file, each is still text. */
  readonly params: Values;
}

export type Recipe = Definition<RecipeFields>;

/** `none`, in any letter case, stands in for a style. */
export function isNone(name: string | undefined): boolean {
  return name?.toLowerCase() === "none";
}

export function hasDoors({ doorstyle, wallstyle }: RecipeValues): boolean {
  return !isNone(doorstyle) && !isNone(wallstyle);
}
