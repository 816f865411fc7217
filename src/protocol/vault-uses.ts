import type { Point } from "./command.ts";
import type { GeneratedMap } from "./maps.ts";

export interface VaultUses {
  /** Why it is never fitted into a generated level, as sentences. */
  readonly obstacles: readonly string[];
  /** The recipes that name it: as a drawn map, or through a param of their layout. */
  readonly namings: readonly { readonly recipe: string; readonly key: string; readonly isParam: boolean }[];
}

/** A level of one of the loaded recipes or branches that got a vault. */
export interface VaultInLevel {
  readonly attempt: number;
  readonly map: GeneratedMap;
  /** Where the vault is. */
  readonly areas: readonly (Point & { readonly width: number; readonly height: number })[];
}
