import type { Session } from "../../api/session.ts";
import { contentHash } from "../../formats/mod/content-hash.ts";
import { encodeText } from "../../formats/text/text.ts";
import { groupBy } from "../../protocol/grouping.ts";
import { modOf } from "../../protocol/ids.ts";
import { jsonText } from "../../protocol/json-text.ts";
import { modOrigin, type Origin, type Problem, problemAt, THE_SAVE } from "../../protocol/problem.ts";
import type { Schemas } from "../../protocol/schema.ts";
import { dataOnly, own } from "../../schema/given.ts";
import type { Entity } from "../../sim/entity.ts";
import type { History } from "../history.ts";
import { manifestOrigin } from "./former-mods.ts";
import { someOf } from "./some-of.ts";

/** Something in a save that the loaded mods have no use for. Its key starts with its sort. */
interface Finding {
  readonly key: string;
  /** Absent when there is nothing to say, as a migration or another line has dealt with it. */
  readonly problem?: Problem;
}

/** Finds what a move leaves without a definition, a field or a mod, and reports each such thing once for a game. */
export class Stranded {
  readonly #undefined = new Map<string, { readonly kind: string; readonly id: string }>();
  readonly #hadEntities = new Set<string>();

  constructor(
    private readonly session: Session,
    private readonly history: History,
  ) {}

  /** Call it for each id that the save holds. A stage's level has one that belongs to no mod. */
  noteId(kind: string, id: string): void {
    if (modOf(id) !== "" && this.session.content.lookUp(kind, id) === undefined)
      this.#undefined.set(idKey({ kind, id }), { kind, id });
  }

  /** Call it before the migrations run, which may clear placeholders away. */
  noteEntities(): void {
    for (const { source } of this.#undefined.size > 0 ? this.session.world.entities.values() : [])
      this.#hadEntities.add(idKey(source));
  }

  /**
   * Reports what is not in `told`, and gives the list to save. Under the mods that saved it the list stays the same,
   * as the world's hash must. `read` has the values that migrations have read.
   */
  report(told: readonly string[], read: ReadonlySet<string>): string[] {
    const known = new Set(told.filter((key) => !this.#isBack(key)));
    for (const { key, problem } of [...this.#mods(), ...this.#ids(known), ...this.#fields(read)]) {
      if (problem !== undefined && !known.has(key)) this.session.output.report(problem);
      known.add(key);
    }
    return [...known];
  }

  #isBack(key: string): boolean {
    const { content, versions } = this.session;
    const [sort, first = "", second = ""] = key.split(" ");
    if (sort === "mod") return versions.has(first);
    if (sort === "claim") return versions.has(second);
    if (sort === "id") return content.lookUp(first, second) !== undefined;
    const schemas = content.kind(first)?.fields ?? {};
    if (sort === "field") return own(schemas, second) !== undefined;
    // Play can clear the last such value, so only another declaration may end this one.
    return key !== misfitKey(schemas, first, second);
  }

  #mods(): Finding[] {
    const { versions, content } = this.session;
    const had = new Set(this.history.map(({ mod }) => mod));
    return [...had]
      .filter((mod) => !versions.has(mod))
      .flatMap((mod) => [
        finding(
          `mod ${mod}`,
          THE_SAVE,
          `the mod "${mod}" has left this game. What it saved is kept, and its entities are inert, until it comes back.`,
        ),
        ...content.mods
          .filter(({ formerly }) => formerly?.includes(mod))
          .map(({ id }) => {
            const message = `"${id}" was formerly "${mod}", but takes over nothing of it: this game has had both, and each has its own state. A migration can still rename its ids.`;
            const key = `claim ${id} ${mod}`;
            // A newcomer is told why in other words.
            return had.has(id) ? finding(key, manifestOrigin(id), message) : { key };
          }),
      ]);
  }

  #ids(known: ReadonlySet<string>): Finding[] {
    const { versions, world } = this.session;
    const fresh = [...this.#undefined.values()].filter(
      (each) => versions.has(modOf(each.id)) && !known.has(idKey(each)),
    );
    if (fresh.length === 0) return [];
    const entities = groupBy(world.entities.values(), ({ source }) => idKey(source));
    const left = fresh.filter((each) => entities.has(idKey(each)) || !this.#hadEntities.has(idKey(each)));
    const lines = [...groupBy(left, ({ kind, id }) => `${modOf(id)} ${kind}`)].map(([group, all]) => {
      const [mod = "", kind = ""] = group.split(" ");
      const count = all.reduce((sum, each) => sum + (entities.get(idKey(each))?.length ?? 0), 0);
      const fate =
        count > 0 ? `Placeholders stand for ${entityCount(count)}` : "What was saved is kept, and does nothing";
      const list = someOf(all.map(({ id }) => `"${id}"`));
      const message = `this save has the ${kind} ${list}, which "${mod}" no longer defines. ${fate}. Define it again, or add it to a migration's "renames".`;
      return finding(all.map(idKey)[0] ?? "", modOrigin(mod), message);
    });
    return [...lines, ...fresh.map((each) => ({ key: idKey(each) }))];
  }

  #fields(read: ReadonlySet<string>): Finding[] {
    const values = [...this.session.world.entities.values()].flatMap((entity) =>
      // A placeholder's fields all wait with it. An empty value was reported when it could not be saved.
      entity.definition === undefined || entity.dormantOverrides === undefined
        ? []
        : [...entity.dormantOverrides].flatMap(([field, value]) => (value === undefined ? [] : { entity, field })),
    );
    return [...groupBy(values, ({ entity, field }) => `${entity.kind} ${field}`)].map(([name, all]) => {
      const unread = all.filter(({ entity, field }) => !read.has(`${entity.id} ${field}`));
      return this.#field(
        name,
        unread.map(({ entity }) => entity),
      );
    });
  }

  #field(name: string, entities: readonly Entity[]): Finding {
    const { content, contributions, versions } = this.session;
    const [kind = "", field = ""] = name.split(" ");
    const schemas = content.kind(kind)?.fields ?? {};
    const isDeclared = own(schemas, field) !== undefined;
    const key = isDeclared ? misfitKey(schemas, kind, field) : `field ${name}`;
    const owner = this.history.findLast(({ fields }) => fields?.includes(name))?.mod;
    if (entities.length === 0 || (!isDeclared && owner !== undefined && !versions.has(owner))) return { key };
    const saved = `the ${kind} field "${field}"`;
    const count = entityCount(entities.length);
    if (!isDeclared) {
      const message = `${saved} is no longer declared, so its saved value on ${count} is set aside. Rename it in a migration's "fields", or read it in its "run".`;
      return finding(key, owner === undefined ? THE_SAVE : modOrigin(owner), message);
    }
    const origin = contributions.fields.find((each) => each.kind === kind && each.name === field)?.origin;
    const message = `${saved} no longer accepts its saved value on ${count}, which is set aside. Convert it in a migration's "run".`;
    return finding(key, origin ?? THE_SAVE, message);
  }
}

function finding(key: string, origin: Origin, message: string): Finding {
  return { key, problem: problemAt(origin, message, "warning") };
}

function idKey({ kind, id }: { readonly kind: string; readonly id: string }): string {
  return `id ${kind} ${id}`;
}

/** It changes with the field's declaration, which may then refuse other values. */
function misfitKey(schemas: Schemas, kind: string, field: string): string {
  const rules = jsonText(own(schemas, field), (name, value) => (name === "doc" ? undefined : dataOnly(name, value)));
  return `misfit ${kind} ${field} ${contentHash(encodeText(rules)).slice(0, 8)}`;
}

function entityCount(count: number): string {
  return count === 1 ? "1 entity" : `${count} entities`;
}
