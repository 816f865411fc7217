import { withArticle } from "../protocol/article.ts";
import type { Manifest } from "../protocol/mods.ts";
import type { Schema } from "../protocol/schema.ts";
import { memoOfText } from "../protocol/text-memo.ts";
import { checkAs } from "../schema/check.ts";
import type { Content, Definition, Kind } from "../schema/definition.ts";
import type { Scope, ScriptValues } from "../schema/scope.ts";
import { Mistake } from "../protocol/problem.ts";
import { didYouMean } from "../protocol/suggestion.ts";
import type { Names } from "./names.ts";
import { paramsIn } from "./resolver.ts";

/** The definitions of one kind. */
export interface KindDefinitions {
  readonly kind: Kind;
  readonly list: readonly Definition[];
}

/** The frozen definitions of the loaded mods. */
export class Catalogue implements Content {
  private readonly byId = new Map<string, ReadonlyMap<string, Definition>>();
  /** Where the engine's kinds are whose names a mod has taken. */
  private readonly aliases = new Map<string, string>();
  /** By mod, and then by name. */
  private readonly spawnables = memoOfText((mod) => memoOfText((name) => this.findSpawnable(name, mod)));

  constructor(
    readonly byKind: ReadonlyMap<string, KindDefinitions>,
    readonly mods: readonly Manifest[],
    private readonly names: Names,
    private readonly values: ScriptValues,
  ) {
    for (const [name, { list }] of byKind) this.byId.set(name, new Map(list.map((each) => [each.id, each])));
    for (const name of byKind.keys())
      if (names.kindFor(name, "") !== name) this.aliases.set(name, names.kindFor(name, ""));
  }

  get<Fields>(kind: Kind<Fields>, id: string): Definition<Fields> {
    const definition = this.find(kind, id);
    if (definition === undefined) throw new Mistake(`unknown ${kind.name} "${id}".`);
    return definition;
  }

  // The two casts are safe: every definition was checked against the schemas that `Fields` is derived from.
  find<Fields>(kind: Kind<Fields>, id: string): Definition<Fields> | undefined {
    return this.byId.get(this.nameOf(kind))?.get(id) as Definition<Fields> | undefined;
  }

  all<Fields>(kind: Kind<Fields>): readonly Definition<Fields>[] {
    return (this.byKind.get(this.nameOf(kind))?.list ?? []) as readonly Definition<Fields>[];
  }

  lookUp(kind: string, id: string): Definition | undefined {
    return this.byId.get(kind)?.get(id) ?? this.byId.get(this.aliases.get(kind) ?? "")?.get(id);
  }

  /** The engine passes its own declaration of a kind, and mods get the catalogue's. */
  private nameOf(kind: Kind<unknown>): string {
    const alias = this.aliases.size === 0 ? undefined : this.aliases.get(kind.name);
    return alias === undefined || this.kind(kind.name) === kind ? kind.name : alias;
  }

  kind(name: string): Kind | undefined {
    return this.byKind.get(name)?.kind;
  }

  /** The kind with a name that a mod gave. Throws a `Mistake` if there is none. */
  namedKind(name: string, mod?: string): Kind {
    const kind = this.kind(mod === undefined ? name : this.names.kindFor(name, mod));
    if (kind === undefined) throw new Mistake(`unknown kind "${name}".${didYouMean(name, this.byKind.keys())}`);
    return kind;
  }

  /** The field that the calling mod means by a name. */
  fieldFor(kind: string, name: string, caller: { callerMod(): string }): string {
    return this.names.fieldTakers.size === 0 ? name : this.names.fieldFor(kind, name, caller.callerMod());
  }

  /** Whether `mod` is `other` or depends on it. */
  sees(mod: string, other: string): boolean {
    return this.names.sees(mod, other);
  }

  qualify(kind: string, name: string, mod: string): string {
    return this.scope(mod).qualify(kind, name);
  }

  /** Looks up a name that `mod` wrote among all the kinds that can be spawned, such as monsters and items. */
  spawnable(name: string, mod: string): Definition {
    return this.spawnables(mod)(name);
  }

  private findSpawnable(name: string, mod: string): Definition {
    const kinds = [...this.byKind.values()].filter(({ kind }) => kind.entity);
    const [match, rival] = kinds.filter(({ kind }) => this.names.candidates(kind.name, name, mod).length > 0);
    if (match === undefined) {
      const ids = kinds.flatMap(({ list }) => list.map(({ id }) => id));
      throw new Mistake(`no monster, item or other entity is called "${name}".${didYouMean(name, ids)}`);
    }
    if (rival !== undefined) {
      throw new Mistake(
        `"${name}" is both ${withArticle(match.kind.name)} and ${withArticle(rival.kind.name)}. Pass the one you mean from defs.get.`,
      );
    }
    return this.get(match.kind, this.qualify(match.kind.name, name, mod));
  }

  check(schema: Schema, value: unknown, mod: string, what: string): unknown {
    return checkAs(what, schema, value, this.scope(mod));
  }

  /** What names mean to a mod at run time. */
  readonly scope = memoOfText((mod): Scope => ({
    values: this.values,
    qualify: this.names.qualifier(mod, { anyMod: true }),
    fieldsOf: (kind) => this.namedKind(kind).fields,
    paramsOf: (kind, id) => paramsIn(this.get(this.namedKind(kind), id).fields),
  }));
}
