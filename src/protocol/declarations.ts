import type { Schema, Schemas } from "./schema.ts";

interface Declaration {
  /** `act.move` for a global function, and `mod:name` for a mod's event. Otherwise it is bare. */
  readonly name: string;
  readonly doc: string;
}

/** One function or method of the Lua API. */
export interface FunctionDeclaration extends Declaration {
  readonly example: string;
  /** In the order of the arguments. */
  readonly params: Schemas;
  readonly returns: readonly Schema[];
}

export interface PropertyDeclaration extends Declaration {
  readonly schema: Schema;
  readonly writable: boolean;
}

export interface ClassDeclaration extends Declaration {
  readonly methods: readonly FunctionDeclaration[];
  readonly properties: readonly PropertyDeclaration[];
  /** Which further fields an object has: those of its entity's kind, of its definition's kind, or of its event. */
  readonly alsoHas?: "entity fields" | "definition fields" | "event fields";
  /** A mod describes it in comments, which need not name all that it has. */
  readonly isOpen?: boolean;
}

/** A kind of definition. It gives Lua `define.NAME` and `patch.NAME`. */
export interface KindDeclaration extends Declaration {
  readonly example: string;
  /** Definitions of this kind can be spawned. */
  readonly entity: boolean;
  readonly fields: Schemas;
}

export interface EventDeclaration extends Declaration {
  readonly cancellable: boolean;
  readonly fields: Schemas;
}

/** The whole Lua API as data, with the kinds, fields and events that the loaded mods declared. */
export interface ApiDeclarations {
  /** Global tables that hold functions, such as `act`. */
  readonly namespaces: readonly Declaration[];
  readonly functions: readonly FunctionDeclaration[];
  /** Globals that are not functions, such as `state` and `world`. */
  readonly values: readonly PropertyDeclaration[];
  readonly classes: readonly ClassDeclaration[];
  readonly kinds: readonly KindDeclaration[];
  readonly events: readonly EventDeclaration[];
}
