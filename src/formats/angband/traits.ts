import { parseDice } from "../../grid/dice.ts";
import { bareToken } from "../importing/game-rules.ts";
import type { Implied, ImportRules } from "./import-rules.ts";
import type { SourceMonster } from "./source-monster.ts";

/** How many things a monster drops. */
const QUANTITY = /^DROP_\d+(?:D\d+)?$/;
/** Flags that decide a field or a line, and so are not lost. */
const READ_FLAGS = /^(?:UNIQUE|NO_FEAR|FORCE_MAXHP|ANIMAL|UNDEAD|DEMON|DRAGON|GIANT)$/;

interface Blow {
  readonly method: "HIT" | "SHOOT";
  readonly effect: string;
  readonly dice: string;
  readonly verb: string;
}

/** A monster's flags, attacks and habits in the words of the game that imports it. */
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

export function traitsOf(rules: ImportRules, monster: SourceMonster): Traits {
  const traits: Traits = {
    flags: new Set(),
    spells: new Set(),
    blows: [],
    idleActions: new Set(),
    unmapped: new Set(),
    approximated: new Set(),
  };
  addFlags(rules, monster, traits);
  addBlows(rules, monster, traits);
  addSpells(rules, monster, traits);
  const breeds = monster.flags.some((flag) => bareToken(flag) === "MULTIPLY");
  // A beggar who counted as an enemy would keep the player from resting.
  const isHarmless = traits.blows.length === 0 && monster.spells.length === 0 && !breeds;
  if (isHarmless) addImplied(rules, traits.flags, "harmless");
  return traits;
}

export function addImplied({ impliedFlags }: ImportRules, flags: Set<string>, implied: Implied): void {
  const flag = impliedFlags[implied];
  if (flag !== undefined) flags.add(flag);
}

function addFlags(
  rules: ImportRules,
  { flags: tokens }: SourceMonster,
  { flags, unmapped, approximated }: Traits,
): void {
  for (const token of tokens) {
    const flag = rules.flags(token);
    if (flag !== undefined) flags.add(flag);
    const isRead = flag !== undefined || QUANTITY.test(token) || READ_FLAGS.test(token);
    if (!isRead) unmapped.add(token);
    else if (token !== bareToken(token)) approximated.add(token);
  }
  if (!tokens.includes("NO_FEAR") && !tokens.includes("NEVER_MOVE")) addImplied(rules, flags, "flees");
  if (tokens.some((token) => QUANTITY.test(token))) {
    if (!tokens.includes("ONLY_ITEM")) addImplied(rules, flags, "gold");
    if (!tokens.includes("ONLY_GOLD")) addImplied(rules, flags, "items");
  }
}

function addBlows(
  rules: ImportRules,
  monster: SourceMonster,
  { flags, blows, idleActions, unmapped, approximated }: Traits,
): void {
  const sideEffects = monster.facts
    .filter((fact) => fact.startsWith("blow:"))
    .map((fact) => bareToken(fact.slice("blow:".length)));
  const effects = [...monster.blows.map(({ effect }) => effect), ...sideEffects];
  if (effects.includes("POIS") || effects.includes("POISON")) addImplied(rules, flags, "poisonous");
  for (const { method, effect = "HURT", dice = "0" } of monster.blows) {
    const [idle, verb, mapped] = [rules.idleActions(method), rules.verbs(method), rules.effects(effect)];
    if (verb === undefined) unmapped.add(`blow:${method}`);
    if (mapped === undefined) unmapped.add(`blow:${effect}`);
    else if (!["HURT", mapped].includes(effect)) approximated.add(`blow:${effect}`);
    if (idle !== undefined && effect === "HURT" && dice === "0") idleActions.add(idle);
    else blows.push({ method: "HIT", effect: mapped ?? "HURT", dice, verb: verb ?? "hits" });
  }
}

function addSpells(
  rules: ImportRules,
  { spells: tokens, castsEvery, level }: SourceMonster,
  { flags, spells, blows, unmapped, approximated }: Traits,
): void {
  let isArmed = false;
  for (const token of tokens) {
    const [flag, spell, verb] = [rules.spellFlags(token), rules.spells(token), rules.missiles(token)];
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
    isArmed ||= verb !== undefined || rules.rangedSpells.includes(spell ?? "");
  }
  // 33% is how a percentage says one turn in three.
  if (isArmed && castsEvery !== undefined && castsEvery < 3.1) addImplied(rules, flags, "ranged");
}
