import { snakeCase } from "../formats/mod/id.ts";
import { bareName, modOf } from "../protocol/ids.ts";
import { Mistake } from "../protocol/problem.ts";
import { didYouMean, nearest } from "../protocol/suggestion.ts";
import { memoOfText } from "../protocol/text-memo.ts";
import { openPlain } from "../schema/given.ts";
import { engineAlias, OPEN_NAMES } from "../schema/namesakes.ts";
import type { Contributions, WrittenDefinition } from "./contributions.ts";
import type { OrderedMod } from "./load-order.ts";

export interface Lookup {
  /** Also finds abstract definitions, which only `extends` and `patch` may name. */
  readonly abstract?: boolean;
  /** A full id may belong to a mod that is no dependency, as one read from a definition at run time does. */
  readonly anyMod?: boolean;
}

export function isAbstract({ given }: WrittenDefinition): boolean {
  return given.named.get("abstract") === true;
}

export function aliasesOf({ given }: WrittenDefinition): string[] {
  return (openPlain(given.named.get("aliases"))?.list ?? []).map(String);
}

/** Turns the names that mods write into ids. */
export class Names {
  /** By kind and field, the mod that has taken the name of one of the engine's. */
  readonly fieldTakers = new Map<string, string>();
  private readonly dependencies: ReadonlyMap<string, ReadonlySet<string>>;
  /** Ids by mod, kind and spelling. */
  private readonly spellings = memoOfText((mod) =>
    memoOfText((kind) => this.spellingsOf(this.kindFor(kind, mod), mod)),
  );

  constructor(
    private readonly contributions: Contributions,
    mods: readonly OrderedMod[],
  ) {
    this.dependencies = new Map(mods.map(({ manifest, dependencies }) => [manifest.id, dependencies]));
  }

  /** Whether `mod` is `other` or depends on it. */
  sees(mod: string, other: string): boolean {
    return mod === other || (this.dependencies.get(mod)?.has(other) ?? false);
  }

  /** The kind that `mod` means by a name; see `schema/namesakes.ts`. */
  kindFor(name: string, mod: string): string {
    const { kinds, namesakes } = this.contributions;
    // While no mod has taken a name, its alias stands for it.
    if (!kinds.has(name)) return OPEN_NAMES.kinds.find((open) => engineAlias(open) === name) ?? name;
    const namesake = namesakes.get(name);
    return namesake === undefined || this.sees(mod, namesake.mod) ? name : engineAlias(name);
  }

  /** The same for a field. */
  fieldFor(kind: string, name: string, mod: string): string {
    const taker = this.fieldTakers.size === 0 ? undefined : this.fieldTakers.get(`${kind} ${name}`);
    return taker === undefined || this.sees(mod, taker) ? name : engineAlias(name);
  }

  /** What a name could mean: the mod's own definition, or else those of its dependencies. */
  candidates(kind: string, name: string, mod: string): WrittenDefinition[] {
    const written = this.contributions.writtenOf(kind);
    const direct = written.get(name.includes(":") ? name : `${mod}:${name}`);
    if (direct !== undefined) return [direct];
    const all = [...(this.dependencies.get(mod) ?? [])].flatMap((other) => written.get(`${other}:${name}`) ?? []);
    // What a game got by default gives way to what a mod wrote.
    return all.some(({ isDefault }) => !isDefault) ? all.filter(({ isDefault }) => !isDefault) : all;
  }

  /** The one definition that a name means to `mod`. Throws a `Mistake` that says why there is none. */
  find(kind: string, name: string, mod: string, lookup: Lookup): WrittenDefinition {
    const [match, rival] = this.candidates(kind, name, mod);
    if (match === undefined) throw new Mistake(this.describeUnknown(kind, name, mod, lookup));
    if (rival !== undefined) {
      throw new Mistake(`${kind} "${name}" could be "${match.id}" or "${rival.id}". Write the one you mean in full.`);
    }
    if (!lookup.anyMod && !this.sees(mod, modOf(match.id))) {
      throw new Mistake(`"${match.id}" is of another mod. Add "${modOf(match.id)}" to the dependencies in mod.json.`);
    }
    if (!lookup.abstract && isAbstract(match))
      throw new Mistake(`${kind} "${match.id}" is abstract: it can only be extended.`);
    return match;
  }

  /** Gives the ids that names mean to one mod. The same names come again and again, so each is worked out once. */
  qualifier(mod: string, lookup: Lookup): (kind: string, name: string) => string {
    const known = memoOfText((kind) => memoOfText((name) => this.find(this.kindFor(kind, mod), name, mod, lookup).id));
    return (kind, name) => known(kind)(name);
  }

  /** For text that people type in data files: any letter case, spaces for `_`, and aliases. The latest mod wins. */
  match(kind: string, text: string, mod: string): string | undefined {
    return this.spellings(mod)(kind).get(snakeCase(text));
  }

  suggest(kind: string, text: string, mod: string): string {
    const spellings = this.spellings(mod)(kind);
    const id = spellings.get(nearest(snakeCase(text), spellings.keys()) ?? "");
    return id === undefined ? "" : ` Did you mean "${bareName(id)}"?`;
  }

  private spellingsOf(kind: string, mod: string): ReadonlyMap<string, string> {
    const spellings = new Map<string, string>();
    for (const written of this.contributions.writtenOf(kind).values()) {
      if (isAbstract(written) || !this.sees(mod, written.origin.mod)) continue;
      for (const name of [...aliasesOf(written), written.id, bareName(written.id)])
        spellings.set(snakeCase(name), written.id);
    }
    return spellings;
  }

  /** Given a mod, only its own and those of its dependencies. */
  private *ids(kind: string, lookup: Lookup, mod?: string): Iterable<string> {
    for (const each of this.contributions.writtenOf(kind).values()) {
      if ((lookup.abstract || !isAbstract(each)) && (mod === undefined || this.sees(mod, each.origin.mod)))
        yield each.id;
    }
  }

  private describeUnknown(kind: string, name: string, mod: string, lookup: Lookup): string {
    const owner = modOf(name);
    const hint = didYouMean(name, this.ids(kind, lookup, mod)) || didYouMean(name, this.ids(kind, lookup));
    const absent = owner !== "" && !this.dependencies.has(owner) ? ` No mod "${owner}" is loaded.` : "";
    const isAlone = owner === "" && hint === "" && this.dependencies.get(mod)?.size === 0;
    const advice = isAlone ? ' If it is another mod\'s, add that mod to "dependencies" in mod.json.' : "";
    return `unknown ${kind} "${name}".${absent}${hint}${advice}`;
  }
}
