import type { Random } from "../../grid/random.ts";
import { bareName } from "../../protocol/ids.ts";
import type { Content, Definition, DefinitionOf, Kind } from "../../schema/definition.ts";
import { own } from "../../schema/given.ts";
import type { Values } from "../../schema/types.ts";
import { ITEM } from "../../sim/kinds/item.ts";
import { MONSTER } from "../../sim/kinds/monster.ts";
import { type Bag, MONSTER_STYLE, TREASURE_STYLE } from "../kinds/styles.ts";

/** A Gaussian of deviation 1.5, by whole steps from its peak. It is written out because `Math.exp` differs by browser. */
const BELL = [1, 0.801, 0.411, 0.135, 0.029];

/** Ids with their weights, all of them positive. */
export type Pool = readonly { readonly id: string; readonly weight: number }[];

interface Spawnable {
  readonly level: number;
  readonly frequency: number;
  readonly branches: readonly string[];
}

interface PoolStyle {
  readonly choices: Bag;
  readonly queries: readonly Values[];
  readonly fallback: string | undefined;
}

/** Where a level is, as far as what lives there goes. */
export interface Habitat {
  readonly content: Content;
  readonly branch: string | undefined;
  readonly difficulty: number;
}

export function poolOf(bag: Bag): Pool {
  return bag
    .map((it) => (typeof it === "string" ? { id: it, weight: 1 } : { id: it.id, weight: Number(it.weight) }))
    .filter(({ weight }) => weight > 0);
}

export function drawFrom(pool: Pool, random: Random): string | undefined {
  return random.weighted(pool, ({ weight }) => weight)?.id;
}

/** The members and strays, on a bell curve round the difficulty. A level above it counts as two below. */
export function monsterPool(habitat: Habitat, style: DefinitionOf<typeof MONSTER_STYLE> | undefined): Pool {
  const { content, difficulty } = habitat;
  const members = gather(habitat, MONSTER, MONSTER_STYLE, style) ?? membersOf(habitat, MONSTER, [], [{}]);
  const share = style?.fields.strays ?? 0;
  const ids = new Set(members.map(({ id }) => id));
  const strays = (share > 0 ? membersOf(habitat, MONSTER, [], [{}]) : [])
    .filter(({ id }) => !ids.has(id))
    .map(({ id, weight }) => ({ id, weight: weight * share }));
  const gapOf = (id: string): number => {
    const above = content.get(MONSTER, id).fields.level - difficulty;
    return above > 0 ? 2 * above : -above;
  };
  const nearest = members.reduce((least, { id }) => Math.min(least, gapOf(id)), Infinity);
  return poolOf(
    [...members, ...strays].map(({ id, weight }) => ({ id, weight: weight * (BELL[gapOf(id) - nearest] ?? 0) })),
  );
}

/** The members of the first of `styles` that has any. Those above the difficulty grow rare. */
export function treasurePool(
  habitat: Habitat,
  styles: readonly (DefinitionOf<typeof TREASURE_STYLE> | undefined)[],
): Pool {
  const members = styles.map((style) => gather(habitat, ITEM, TREASURE_STYLE, style)).find(Boolean) ?? [];
  return members.map(({ id, weight }) => {
    const rarity = 1 + Math.max(0, habitat.content.get(ITEM, id).fields.level - habitat.difficulty);
    return { id, weight: weight / (rarity * rarity) };
  });
}

/** The members of a style, or of the first along its fallbacks that has any. */
function gather<Member extends Spawnable, Style extends PoolStyle>(
  habitat: Habitat,
  memberKind: Kind<Member>,
  styleKind: Kind<Style>,
  first: Definition<Style> | undefined,
): Pool | undefined {
  const seen = new Set<unknown>();
  for (let style = first; style !== undefined && !seen.has(style);) {
    seen.add(style);
    const { choices, queries, fallback } = style.fields;
    const members = membersOf(habitat, memberKind, choices, queries);
    if (members.length > 0) return members;
    style = fallback === undefined ? undefined : habitat.content.get(styleKind, fallback);
  }
  return undefined;
}

function membersOf<Member extends Spawnable>(
  { content, branch }: Habitat,
  kind: Kind<Member>,
  choices: Bag,
  queries: readonly Values[],
): Pool {
  const named = poolOf(choices);
  const found = content
    .all(kind)
    .filter(({ fields }) => fields.frequency > 0 && queries.some((query) => matches(fields, query)))
    .filter(({ id }) => !named.some((choice) => choice.id === id))
    .map(({ id, fields }) => ({ id, weight: fields.frequency }));
  return [...named, ...found].filter(({ id }) => {
    const { branches } = content.get(kind, id).fields;
    return branches.length === 0 || branches.some((it) => it === branch);
  });
}

/** A field that is a list matches by any of its items, and an id also by its bare name. */
function matches(fields: Values, query: Values): boolean {
  return Object.entries(query).every(([name, wanted]) => {
    const accepted = [wanted].flat().map((one) => (typeof one === "string" ? one.toLowerCase() : one));
    return [own(fields, name)].flat().some((value) => {
      if (typeof value !== "string") return accepted.includes(value ?? false);
      return accepted.includes(value.toLowerCase()) || accepted.includes(bareName(value).toLowerCase());
    });
  });
}
