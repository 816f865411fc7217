import type { EditRecord } from "../formats/edit-file/edit-file.ts";
import { Mistake, formatOrigin, type Origin } from "../protocol/problem.ts";
import { didYouMean } from "../protocol/suggestion.ts";
import type { Kind } from "../schema/definition.ts";
import type { Given } from "../schema/given.ts";
import type { Hook } from "../schema/hook.ts";
import { LIMITS } from "../protocol/limits.ts";
import { OPEN_NAMES } from "../schema/namesakes.ts";

/** Fields that one mod gave for one definition. `origin.mod` is that mod. */
export interface FieldLayer {
  readonly origin: Origin;
  readonly given: Given;
}

/** A definition as it was written, before patches and `extends`. */
export interface WrittenDefinition {
  readonly kind: string;
  readonly id: string;
  readonly origin: Origin;
  readonly given: Given;
  /** The engine added it to a game that lacked one. */
  readonly isDefault?: boolean;
  /** Set for a record of a data file. An error in one drops that record, and the mod still loads. */
  readonly fromFile?: { readonly lines: ReadonlyMap<string, Origin>; readonly record?: EditRecord };
}

export interface Patch extends FieldLayer {
  readonly kind: string;
  readonly target: string;
}

export interface DeclaredField extends FieldLayer {
  readonly kind: string;
  readonly name: string;
}

const NAME = /^[\p{L}\p{N}_][\p{L}\p{N}_./-]{0,99}$/u;

/** The mods' definitions, patches and declarations, in load order. None has been checked against a schema yet. */
export class Contributions {
  readonly kinds = new Map<string, Kind<unknown>>();
  readonly fields: DeclaredField[] = [];
  readonly defaults: (FieldLayer & { readonly kind: string })[] = [];
  /** By kind, then by id. */
  readonly written = new Map<string, Map<string, WrittenDefinition>>();
  /** By mod and then for each edit file, the names of its records, also of those that are left out for an error. */
  readonly recordNames = new Map<string, (readonly string[])[]>();
  readonly patches: Patch[] = [];
  readonly patchEachHooks: { readonly kind: string; readonly mod: string; readonly hook: Hook }[] = [];
  /** The engine's kinds whose names a mod has taken for a kind of its own, and that mod. */
  readonly namesakes = new Map<string, { readonly engines: Kind<unknown>; readonly mod: string }>();
  private readonly counts = new Map<string, number>();

  constructor(kinds: readonly Kind<unknown>[]) {
    for (const kind of kinds) this.addKind(kind);
  }

  addKind(kind: Kind<unknown>): void {
    if (this.kinds.has(kind.name)) throw new Mistake(`the kind "${kind.name}" exists already. Choose another name.`);
    this.kinds.set(kind.name, kind);
    this.written.set(kind.name, new Map());
  }

  /** Adds a mod's kind. */
  declareKind(kind: Kind<unknown>, mod: string): void {
    const engines = OPEN_NAMES.kinds.includes(kind.name) ? this.kinds.get(kind.name) : undefined;
    if (engines === undefined || this.namesakes.has(kind.name)) return this.addKind(kind);
    this.namesakes.set(kind.name, { engines, mod });
    this.kinds.set(kind.name, kind);
  }

  kind(name: string): Kind<unknown> {
    const kind = this.kinds.get(name);
    if (kind === undefined) throw new Mistake(`unknown kind "${name}".${didYouMean(name, this.kinds.keys())}`);
    return kind;
  }

  /** By id. Throws a `Mistake` for an unknown kind. */
  writtenOf(kind: string): Map<string, WrittenDefinition> {
    return this.written.get(this.kind(kind).name)!;
  }

  define(name: string, written: Omit<WrittenDefinition, "id">): string {
    const { kind, origin, given, fromFile } = written;
    const bare = name.startsWith(`${origin.mod}:`) ? name.slice(origin.mod.length + 1) : name;
    if (bare.includes(":")) {
      throw new Mistake(
        `"${name}" belongs to another mod. Use patch.${kind} to change it, or define a name of your own.`,
      );
    }
    if (!NAME.test(bare)) {
      throw new Mistake(`"${bare}" cannot name a definition. Use up to 100 letters, digits, "_", "-", "." and "/".`);
    }
    const id = `${origin.mod}:${bare}`;
    const ofKind = this.writtenOf(kind);
    const twin = ofKind.get(id);
    if (twin !== undefined) {
      throw new Mistake(`${kind} "${bare}" is already defined at ${formatOrigin(twin.origin)}. Rename one of them.`);
    }
    this.count(origin.mod);
    ofKind.set(id, { kind, id, origin, given, fromFile });
    return id;
  }

  /** Call it for each thing that a mod adds. */
  count(mod: string): void {
    const count = (this.counts.get(mod) ?? 0) + 1;
    if (count > LIMITS.contributions) {
      throw new Mistake(`a mod can have at most ${LIMITS.contributions} definitions, patches and handlers.`);
    }
    this.counts.set(mod, count);
  }
}
