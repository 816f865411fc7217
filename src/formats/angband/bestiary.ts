import { pluralOf } from "../../protocol/plural.ts";
import type { Json } from "../../protocol/schema.ts";
import { LONGEST_LINE } from "../edit-file/edit-file.ts";
import type { WrittenRecord } from "../edit-file/edit-writer.ts";
import { writeLuaLiteral } from "../lua/lua-writer.ts";
import { snakeCase } from "../mod/id.ts";
import { quote } from "../text/wording.ts";
import { type Company, companyIn } from "./company.ts";
import { clamp, hitDice } from "./figures.ts";
import type { Findings } from "./findings.ts";
import type { ImportRules } from "./import-rules.ts";
import { ecologyOf, isBodiless, typeOf } from "./nature.ts";
import type { SourceMonster } from "./source-monster.ts";
import { addImplied, type Traits, traitsOf } from "./traits.ts";

export interface Converted {
  readonly source: SourceMonster;
  readonly traits: Traits;
  readonly record: WrittenRecord;
}

/** Turns the monsters of one file into records of an edit file, in a game's words. */
export function convertAll(rules: ImportRules, monsters: readonly SourceMonster[], findings: Findings): Converted[] {
  const ids = idsOf(monsters, findings);
  const companyOf = companyIn(ids, findings);
  const namesCorpses = monsters.some(({ flags }) => flags.includes("DROP_CORPSE") || flags.includes("DROP_SKELETON"));
  return [...ids].map(([source, id]) => {
    const [traits, company] = [traitsOf(rules, source), companyOf(source)];
    for (const implied of company.implied) addImplied(rules, traits.flags, implied);
    if (!namesCorpses && !isBodiless(source, typeOf(rules, source))) addImplied(rules, traits.flags, "corpse");
    return { source, traits, record: recordOf(rules, source, id, traits, company, findings) };
  });
}

/** Names repeat, so a later twin has its number added. A name in another script gives no id but its number. */
function idsOf(monsters: readonly SourceMonster[], findings: Findings): Map<SourceMonster, string> {
  const [taken, serials] = [new Set<string>(), new Map<number, string>()];
  return new Map(
    monsters.map((monster, index) => {
      const { name, serial, origin } = monster;
      const earlier = serials.get(serial);
      if (earlier === undefined) serials.set(serial, name);
      else findings.warn(origin, `${quote(name)} has the number of ${quote(earlier)}. Both are kept.`);
      const plain = /[a-z]{2}/i.test(name) || !/(?!\p{Script=Latin})\p{L}/u.test(name) ? snakeCase(name) : "";
      const numbered = `${plain.slice(0, 40) || "monster"}_${serial}`;
      // No name gives a hyphen, so the last choice is free.
      const id = [plain, numbered].find((each) => each !== "" && !taken.has(each)) ?? `${numbered}-${index}`;
      taken.add(id);
      return [monster, id];
    }),
  );
}

function recordOf(
  rules: ImportRules,
  source: SourceMonster,
  id: string,
  traits: Traits,
  { escorts }: Company,
  findings: Findings,
): WrittenRecord {
  const { name, level, flags: tokens } = source;
  const [type, isUnique] = [typeOf(rules, source), tokens.includes("UNIQUE")];
  const isMindless = ["STUPID", "EMPTY_MIND", "MINDLESS"].some((flag) => tokens.includes(flag));
  const [flags, spells] = [[...traits.flags], [...traits.spells]];
  const ecology = ecologyOf(rules, source, type, [...traits.blows.map(({ effect }) => effect), ...spells], flags);
  const line = (key: string, ...cells: (string | number)[]): WrittenRecord["lines"][number] => ({
    key,
    cells: cells.map(String),
  });
  const extras: Record<string, Json | undefined> = {
    id: id === snakeCase(name) ? undefined : id,
    unique: isUnique || undefined,
    proper_name: isUnique || undefined,
    sentient: isMindless ? false : tokens.includes("SMART") || undefined,
    bodiless: isBodiless(source, type) || undefined,
    frequency: source.rarity === 0 ? 0 : undefined,
    melee_damage: traits.blows.some(({ method }) => method === "HIT") ? undefined : "0",
    spell_frequency: spells.length > 0 && source.castsEvery ? Math.max(1, Math.round(source.castsEvery)) : undefined,
    escorts: escorts.length > 0 ? escorts : undefined,
    tags: tagsThatFit(source, [...traits.unmapped, ...traits.approximated, ...source.facts], findings),
  };
  return {
    number: source.serial,
    name,
    plural: source.plural ?? (isUnique ? name : pluralOf(name)),
    lines: [
      line(
        "L",
        level,
        source.rarity === 1 || source.rarity === 2 ? "Common" : "Rare",
        yesOrNo(type.named === true && !isUnique),
      ),
      line("E", ecology, type.name, yesOrNo(tokens.includes("TAKE_ITEM"))),
      line("G", source.glyph, source.colour),
      line("I", hitDice(source), source.armour, source.evasion, source.speed),
      line("V", clamp(source.sleep, 0, 255)),
      ...Array.from(traits.idleActions, (text) => line("A", 10, text)),
      ...traits.blows.map(({ method, effect, dice, verb }) => line("B", method, effect, dice, verb)),
      ...(spells.length > 0 ? [line("M", ...spells)] : []),
      ...wrap(flags).map((some) => line("F", ...some)),
      ...wrap(source.description.match(/[^ ]{1,1000}/gu) ?? []).map((words) => line("D", words.join(" "))),
    ],
    extras: Object.entries(extras).flatMap(([field, value]) => (value === undefined ? [] : [{ field, value }])),
  };
}

/** An edit file has all of a monster's tags on one line. */
function tagsThatFit({ name, origin }: SourceMonster, tags: readonly string[], findings: Findings): string[] {
  let room = LONGEST_LINE - "tags = {  }".length;
  const kept = tags.filter((tag) => (room -= writeLuaLiteral(tag).length + ", ".length) >= 0);
  if (kept.length < tags.length)
    findings.warn(origin, `${quote(name)} has room for only the first ${kept.length} of its ${tags.length} tags.`);
  return kept;
}

function yesOrNo(value: boolean): string {
  return value ? "Yes" : "No";
}

const WIDTH = 90;

function wrap(words: readonly string[]): string[][] {
  const lines: string[][] = [];
  for (const word of words) {
    const last = lines.at(-1);
    if (last !== undefined && last.join(" ").length + word.length < WIDTH) last.push(word);
    else lines.push([word]);
  }
  return lines;
}
