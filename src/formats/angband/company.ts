import { groupBy } from "../../protocol/grouping.ts";
import { quote } from "../text/wording.ts";
import type { Findings } from "./findings.ts";
import type { Implied } from "./import-rules.ts";
import type { Friend, SourceMonster } from "./source-monster.ts";

/** A monster's friends and escorts. */
export interface Company {
  readonly implied: readonly Implied[];
  readonly escorts: readonly string[];
}

const MOST_KINDS = 3;
const MOST_ESCORTS = 50;
/** A search for part of a name reads every name. */
const MOST_SEARCHES = 1000;

/** Gives a function from a monster of the file to its company. `ids` has every monster of the file. */
export function companyIn(
  ids: ReadonlyMap<SourceMonster, string>,
  findings: Findings,
): (monster: SourceMonster) => Company {
  const all = [...ids.keys()];
  const names = all.map(({ name }) => name.toLowerCase());
  const byName = new Map(all.map((monster) => [monster.name.toLowerCase(), monster]));
  const byId = new Map(all.map((monster) => [monster.sourceId.toLowerCase(), monster]));
  const deepestFirst = all
    .filter(({ flags, rarity }) => rarity > 0 && !flags.includes("UNIQUE"))
    .sort((a, b) => b.level - a.level);
  const byGlyph = groupBy(deepestFirst, ({ glyph, level }) => `${level} ${glyph}`);
  const byTemplate = groupBy(deepestFirst, ({ template, level }) => `${level} ${template ?? ""}`);
  const lesser = (leader: SourceMonster, kin: typeof byGlyph, key: string): SourceMonster[] =>
    Array.from({ length: leader.level }, (_, gap) => kin.get(`${leader.level - gap} ${key}`) ?? [])
      .flatMap((ofLevel) => ofLevel.slice(0, MOST_KINDS + 1))
      .filter((other) => other !== leader)
      .slice(0, MOST_KINDS);
  let searches = 0;
  function find(leader: SourceMonster, wanted: string, by: Friend["by"]): SourceMonster | undefined {
    if (by !== "name") return by === "id" ? byId.get(wanted) : undefined;
    const named = wanted === "same" ? leader : byName.get(wanted);
    if (named !== undefined || searches++ >= MOST_SEARCHES) return named;
    // Angband takes part of a name too.
    return all[names.findIndex((name) => name.includes(wanted))];
  }

  return (leader) => {
    // In the letter dialects, escorts are lesser monsters with the leader's glyph.
    const hasEscorts = leader.flags.some((flag) => /^ESCORTS?$/.test(flag));
    const escorts = hasEscorts ? lesser(leader, byGlyph, leader.glyph) : [];
    let [friends, others] = [0, 0];
    for (const { name, by, most, origin } of leader.friends) {
      const wanted = name.toLowerCase();
      const named = find(leader, wanted, by);
      if (named === leader) friends += most;
      else if (named !== undefined || by === "template") {
        escorts.push(...(named ? [named] : lesser(leader, byTemplate, wanted)));
        others += most;
      } else
        findings.warn(origin, `no monster ${quote(name)} was imported, so ${quote(leader.name)} comes without it.`);
    }
    return {
      implied: [...oneOrMany("friend", friends), ...oneOrMany("escort", escorts.length > 0 ? others : 0)],
      escorts: [...new Set(escorts)].slice(0, MOST_ESCORTS).flatMap((escort) => ids.get(escort) ?? []),
    };
  };
}

function oneOrMany(one: "friend" | "escort", count: number): Implied[] {
  return count === 0 ? [] : [count === 1 ? one : `${one}s`];
}
