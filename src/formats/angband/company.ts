import { type LineProblem, warningOn } from "../../protocol/problem.ts";
import { quote } from "../text/wording.ts";
import type { Implied } from "./import-rules.ts";
import type { SourceMonster } from "./source-monster.ts";

/** A monster's friends and escorts. */
export interface Company {
  readonly implied: readonly Implied[];
  readonly escorts: readonly string[];
}

const MOST_KINDS = 3;

/** Gives a function from a monster of the file to its company. `ids` has every monster of the file. */
export function companyIn(
  ids: ReadonlyMap<SourceMonster, string>,
  problems: LineProblem[],
): (monster: SourceMonster) => Company {
  const all = [...ids.keys()];
  const byName = new Map(all.map((monster) => [monster.name.toLowerCase(), monster]));
  const deepestFirst = all
    .filter(({ flags, rarity }) => rarity > 0 && !flags.includes("UNIQUE"))
    .sort((a, b) => b.level - a.level);
  const lesser = (leader: SourceMonster, isKin: (other: SourceMonster) => boolean): SourceMonster[] =>
    deepestFirst
      .filter((other) => other !== leader && other.level <= leader.level && isKin(other))
      .slice(0, MOST_KINDS);

  return (leader) => {
    // In the letter dialects, escorts are lesser monsters with the leader's glyph.
    const hasEscorts = leader.flags.some((flag) => /^ESCORTS?$/.test(flag));
    const escorts = hasEscorts ? lesser(leader, ({ glyph }) => glyph === leader.glyph) : [];
    let [friends, others] = [0, 0];
    for (const { name, isTemplate, most, line } of leader.friends ?? []) {
      const wanted = name.toLowerCase();
      // Angband takes part of a name too.
      const named = isTemplate
        ? undefined
        : wanted === "same"
          ? leader
          : (byName.get(wanted) ?? all.find((other) => other.name.toLowerCase().includes(wanted)));
      if (named === leader) friends += most;
      else if (named !== undefined || isTemplate) {
        escorts.push(...(named ? [named] : lesser(leader, ({ template }) => template === wanted)));
        others += most;
      } else
        problems.push(
          warningOn(line, `no monster ${quote(name)} was imported, so ${quote(leader.name)} comes without it.`),
        );
    }
    return {
      implied: [...oneOrMany("friend", friends), ...oneOrMany("escort", escorts.length > 0 ? others : 0)],
      escorts: [...new Set(escorts)].flatMap((escort) => ids.get(escort) ?? []),
    };
  };
}

function oneOrMany(one: "friend" | "escort", count: number): Implied[] {
  return count === 0 ? [] : [count === 1 ? one : `${one}s`];
}
