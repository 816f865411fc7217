import type { SourceMonster } from "./source-monster.ts";
import {
  bareToken,
  EFFECTS,
  FLAGS,
  IDLE_ACTIONS,
  MISSILES,
  QUANTITY,
  READ_FLAGS,
  SPELL_FLAGS,
  SPELLS,
  VERBS,
} from "./vocabulary.ts";
import { parseDice } from "../../grid/dice.ts";

export interface Blow {
  readonly method: "HIT" | "SHOOT";
  readonly effect: string;
  readonly dice: string;
  readonly verb: string;
}

/** A monster's flags, attacks and habits in the base game's words. */
export interface Traits {
  readonly flags: Set<string>;
  readonly spells: Set<string>;
  readonly blows: Blow[];
  readonly idleActions: Set<string>;
  /** What has no counterpart: `RAND_25`, `spell:BR_NETH`, `blow:CONFUSE`. */
  readonly unmapped: Set<string>;
  /** What has only a near counterpart, such as `blow:LOSE_STR`. */
  readonly approximated: Set<string>;
}

export function traitsOf(monster: SourceMonster): Traits {
  const traits: Traits = {
    flags: new Set(),
    spells: new Set(),
    blows: [],
    idleActions: new Set(),
    unmapped: new Set(),
    approximated: new Set(),
  };
  addFlags(monster, traits);
  addBlows(monster, traits);
  addSpells(monster, traits);
  // A beggar who counted as an enemy would keep the player from resting.
  const isHarmless = traits.blows.length === 0 && monster.spells.length === 0 && !traits.flags.has("BREED_MULTIPLY");
  if (isHarmless) traits.flags.add("BEHAVE_IGNORE");
  return traits;
}

function addFlags({ flags: tokens }: SourceMonster, { flags, unmapped, approximated }: Traits): void {
  for (const token of tokens) {
    const flag = FLAGS.get(token);
    if (flag !== undefined) flags.add(flag);
    const isRead = flag !== undefined || QUANTITY.test(token) || READ_FLAGS.test(token);
    if (!isRead) unmapped.add(token);
    else if (token !== bareToken(token)) approximated.add(token);
  }
  if (!tokens.includes("NO_FEAR") && !tokens.includes("NEVER_MOVE")) flags.add("BEHAVE_FLEE");
  if (tokens.some((token) => QUANTITY.test(token))) {
    if (!tokens.includes("ONLY_ITEM")) flags.add("DROP_CASH");
    if (!tokens.includes("ONLY_GOLD")) flags.add("DROP_ITEMS_COMMON");
  }
}

function addBlows(monster: SourceMonster, { flags, blows, idleActions, unmapped, approximated }: Traits): void {
  const sideEffects = monster.facts
    .filter((fact) => fact.startsWith("blow:"))
    .map((fact) => bareToken(fact.slice("blow:".length)));
  if (
    [...monster.blows.map(({ effect }) => effect), ...sideEffects].some(
      (effect) => effect === "POIS" || effect === "POISON",
    )
  ) {
    flags.add("POISONOUS");
  }
  for (const { method, effect = "HURT", dice = "0" } of monster.blows) {
    const [idle, verb, mapped] = [IDLE_ACTIONS.get(method), VERBS.get(method), EFFECTS.get(effect)];
    if (verb === undefined) unmapped.add(`blow:${method}`);
    if (mapped === undefined) unmapped.add(`blow:${effect}`);
    else if (!["HURT", mapped].includes(effect)) approximated.add(`blow:${effect}`);
    if (idle !== undefined && effect === "HURT" && dice === "0") idleActions.add(idle);
    else blows.push({ method: "HIT", effect: mapped ?? "HURT", dice, verb: verb ?? "hits" });
  }
}

function addSpells(
  { spells: tokens, castsEvery, level }: SourceMonster,
  { flags, spells, blows, unmapped, approximated }: Traits,
): void {
  let isArmed = false;
  for (const token of tokens) {
    const [flag, spell, verb] = [SPELL_FLAGS.get(token), SPELLS.get(token), MISSILES.get(token)];
    if (flag !== undefined) flags.add(flag);
    if (spell !== undefined) spells.add(spell);
    if (verb !== undefined && !blows.some(({ method }) => method === "SHOOT")) {
      // Only Frog gives a missile its damage.
      const given = /\((.*)\)/.exec(token)?.[1] ?? "";
      blows.push({
        method: "SHOOT",
        effect: "HURT",
        dice: parseDice(given) ? given : `${Math.ceil(level / 2)}d6`,
        verb,
      });
    }
    if ((flag ?? spell ?? verb) === undefined) unmapped.add(`spell:${token}`);
    else if (token !== spell) approximated.add(`spell:${token}`);
    isArmed ||= verb !== undefined || spell === "MAGIC_MISSILE";
  }
  // 33% is how a percentage says one turn in three.
  if (isArmed && castsEvery !== undefined && castsEvery < 3.1) flags.add("BEHAVE_RANGED");
}
