import { isGlyph } from "../../protocol/glyphs.ts";
import { quote } from "../text/wording.ts";
import { readBlows } from "./blows.ts";
import type { Dialect, Field } from "./dialect.ts";
import type { Fields } from "./fields.ts";
import { angbandFigures, silFigures } from "./figures.ts";
import type { Findings } from "./findings.ts";
import type { SourceLine } from "./lines.ts";
import { colourOf, withAccents } from "./looks.ts";
import type { Friend, SourceMonster } from "./source-monster.ts";
import { BadRecord, type Cell, dice, diceIn, mean, most, tidy, wholeNumber } from "./values.ts";

/** The source's own figures, and the names of the tags that keep them. */
const FIGURE_TAGS: readonly (readonly [Field, string])[] = [
  ["template", "base"],
  ["depth", "depth"],
  ["rarity", "rarity"],
  ["speed", "speed"],
  ["health", "hp"],
  ["armourClass", "ac"],
  ["vision", "vision"],
  ["experience", "xp"],
];
const FREQUENCY = /^(?:1_IN_(\d{1,9})|(?:SPELL_PCT|FREQ)_(\d{1,9}))$/;
const POWER = /^POW_\d+$/;
const MOST_BLOWS = 100;
/** A line may break between two characters of these scripts, which put no space between words. */
const FALSE_SPACE = /(?<=[\u3001-\u9fff\uff01-\uff9f]) (?=[\u3001-\u9fff\uff01-\uff9f])/g;

export type Identity = Pick<SourceMonster, "origin" | "serial" | "sourceId" | "name">;

/** Checks a record's values, and brings its figures to one scale. Throws `BadRecord`. */
export function readMonster(identity: Identity, fields: Fields, dialect: Dialect, findings: Findings): SourceMonster {
  const { origin, name } = identity;
  const { values, flags, spells } = fields;
  const textOf = (field: Field): string => values.get(field)?.text ?? "";
  /** A whole line may be missing, as the games allow. A line that stops short is bad, for any cell may be the lost one. */
  function cell(field: Field, what: string, fallback: string): Cell {
    const [given, usual] = [values.get(field), dialect.defaults?.[field]];
    if (given === undefined && usual === undefined)
      findings.warn(origin, `${quote(name)} has no ${what}, so it is ${quote(fallback)}.`);
    return given ?? { text: usual ?? fallback, origin };
  }
  const number = (field: Field, what: string, fallback = 0, least?: number): number =>
    wholeNumber(cell(field, what, String(fallback)), what, least);

  const depth = number("depth", "depth");
  const haste = number("speed", "speed", dialect.normalSpeed) - dialect.normalSpeed;
  const protection = values.get("protection");
  const figures =
    dialect.scale === "sil"
      ? silFigures(
          depth,
          haste,
          number("evasion", "evasion"),
          protection?.text ? mean(dice(protection, "protection")) : 0,
        )
      : angbandFigures(depth, haste, number("armourClass", "armour class"));
  const health = dice(cell("health", "health", "1"), "health");
  const facts = [
    ...FIGURE_TAGS.flatMap(([field, tag]) => (textOf(field) === "" ? [] : `${tag}=${textOf(field)}`)),
    ...fields.facts,
    ...spells.filter((token) => POWER.test(token)).map((token) => `spell_power=${token.slice("POW_".length)}`),
  ];
  const blows = fields.blows.flatMap((line) => readBlows(line, dialect, facts, findings));
  if (blows.length > MOST_BLOWS) throw new BadRecord(origin, `it may have at most ${MOST_BLOWS} blows.`);
  return {
    ...identity,
    ...figures,
    plural: withAccents(tidy(textOf("plural"))) || undefined,
    template: textOf("template").toLowerCase() || undefined,
    glyph: readGlyph(cell("glyph", "glyph", "?"), findings),
    colour: readColour(cell("colour", "colour", "w"), dialect, findings),
    rarity: number("rarity", "rarity", 1, 0),
    health: flags.includes("FORCE_MAXHP") ? most(health) : mean(health),
    sleep: number("sleep", "sleep"),
    blows,
    flags,
    spells: spells.filter((token) => !FREQUENCY.test(token) && !POWER.test(token)),
    castsEvery: readFrequency(fields),
    friends: fields.companions.flatMap((line) => readFriend(line, dialect, findings) ?? []),
    description: readDescription(fields.description, dialect),
    facts,
  };
}

function readGlyph({ text, origin }: Cell, findings: Findings): string {
  if (text === " " || isGlyph(text)) return text;
  findings.warnOnce(origin, `glyph ${text}`, () => `a glyph is one character, so ${quote(text)} is drawn as "?".`);
  return "?";
}

function readColour({ text, origin }: Cell, { palette }: Dialect, findings: Findings): string {
  const colour = colourOf(text, palette);
  if (colour === undefined)
    findings.warnOnce(origin, `colour ${text}`, () => `unknown colour ${quote(text)}, so it is white.`);
  return colour ?? "#ffffff";
}

/** It casts on one turn in so many. */
function readFrequency({ spells, values }: Fields): number | undefined {
  const [, oneIn, percent] = spells.map((token) => FREQUENCY.exec(token)).find(Boolean) ?? [];
  if (oneIn ?? percent) return Number(percent) > 0 ? 100 / Number(percent) : Number(oneIn) || undefined;
  const figure = (field: Field): number => {
    const cell = values.get(field);
    return cell ? wholeNumber(cell, "frequency of spells", 0) : 0;
  };
  const oneInEach = [figure("innateEvery"), figure("spellEvery")].filter(Boolean);
  const chance = oneInEach.reduce((sum, every) => sum + 1 / every, figure("spellPercent") / 100);
  return chance > 0 ? 1 / chance : undefined;
}

/** Undefined for a line that names nobody in particular. It is still kept as a tag. */
function readFriend(line: SourceLine, { companions }: Dialect, findings: Findings): Friend | undefined {
  const groups = companions?.[line.key]?.exec(line.rest)?.groups ?? {};
  const by = (["name", "template", "id"] as const).find((group) => groups[group] !== undefined);
  const count = diceIn(groups["dice"]?.trim() ?? "1");
  if (by && count) return { name: tidy(groups[by]?.replace(/ #.*/s, "") ?? ""), by, most: most(count), origin: line };
  findings.warnOnce(line, `friend ${line.key}`, () => `the companions ${quote(line.rest)} are only kept as a tag.`);
  return undefined;
}

function readDescription(lines: readonly SourceLine[], { englishMark }: Dialect): string {
  const all = lines.map(({ rest }) => rest);
  const english = englishMark === undefined ? [] : all.filter((text) => text.startsWith(englishMark));
  const text = english.length > 0 ? english.map((each) => each.slice(englishMark?.length)) : all;
  return withAccents(tidy(text.join(" ")).replace(FALSE_SPACE, ""));
}
