import type { KindDeclaration } from "../protocol/declarations.ts";
import type { Manifest, ResolvePhase } from "../protocol/mods.ts";
import type { Origin, Problem } from "../protocol/problem.ts";
import type { Schema, Schemas } from "../protocol/schema.ts";
import type { Operation, Values, ValuesOf } from "./types.ts";

/** One change that was made to a definition while it was worked out. Each leads to the one before it. */
export interface FieldChange {
  /** The definition that it was made to, which may be an ancestor. */
  readonly id: string;
  readonly phase: ResolvePhase;
  readonly field: string;
  readonly origin: Origin;
  /** The value that it gave is not kept: for thousands of changes to one list, that would be thousands of lists. */
  readonly operation: Operation;
  /** The definition was renamed, which cancels this and the earlier changes of `plural` or `proper_name`. */
  readonly outdated?: true;
  /** Counts up through the ancestors' and its own fields, patches and `patch.each` calls. */
  readonly layer: number;
  /** It only filled in a field that no mod had set. */
  readonly isDefault?: boolean;
  readonly earlier: FieldChange | undefined;
}

/** A resolved, frozen definition. */
export class Definition<Fields = Values> {
  constructor(
    readonly kind: string,
    /** `mod:name`. */
    readonly id: string,
    readonly origin: Origin,
    /** Also holds the fields that mods declared for the kind. */
    readonly fields: Fields & Values,
    /** Who last set each field that does not have its default. */
    readonly setBy: ReadonlyMap<string, Origin>,
    readonly lastChange?: FieldChange,
    readonly aliases: readonly string[] = [],
  ) {}

  /** Where to report a problem with one field. */
  originOf(field: string): Origin {
    return this.setBy.get(field) ?? this.origin;
  }
}

/** One of the engine's kinds. Its schemas give both the checks and the TypeScript type of its fields. */
export interface Kind<Fields = Values> extends KindDeclaration {
  /** Rules that no schema can state. It runs when all definitions are resolved. */
  validate?(definition: Definition<Fields>, content: Content): readonly Problem[];
}

export type DefinitionOf<Of> = Of extends Kind<infer Fields> ? Definition<Fields> : never;

export function kind<Fields extends Schemas>(
  spec: Omit<Kind<ValuesOf<Fields>>, "entity"> & { readonly entity?: boolean; readonly fields: Fields },
): Kind<ValuesOf<Fields>> {
  return { entity: false, ...spec };
}

/** The definitions of the loaded mods. Those marked `abstract` are not among them. */
export interface Content {
  /** For an id that has been checked. */
  get<Fields>(kind: Kind<Fields>, id: string): Definition<Fields>;
  find<Fields>(kind: Kind<Fields>, id: string): Definition<Fields> | undefined;
  /** For a kind that is known only by name, and that may not be loaded. */
  lookUp(kind: string, id: string): Definition | undefined;
  /** In load order. */
  all<Fields>(kind: Kind<Fields>): readonly Definition<Fields>[];
  /** Any kind, the engine's or a mod's, with the fields that mods added to it. */
  kind(name: string): Kind | undefined;
  /**
   * The full id that `mod` means by `name`: its own definition, else one of a dependency. Throws a `Mistake` that
   * suggests the nearest id when there is none, or when there are two.
   */
  qualify(kind: string, name: string, mod: string): string;
  /** Checks plain data that `mod` wrote, fills in defaults and qualifies ids. Throws a `Mistake` that names `what`. */
  check(schema: Schema, value: unknown, mod: string, what: string): unknown;
  /** The manifests of the loaded mods, in load order. */
  readonly mods: readonly Manifest[];
}
