import type { LineProblem } from "../../protocol/problem.ts";
import { didYouMean } from "../../protocol/suggestion.ts";
import { quote } from "../text/wording.ts";
import { readBlows, vanillaFigures } from "./figures.ts";
import { readColour, readGlyph } from "./looks.ts";
import {
  BadRecord,
  dice,
  fieldsOf,
  readEach,
  readRecords,
  type SourceRecord,
  tidy,
  uncommented,
  wholeNumber,
} from "./records.ts";
import type { SourceMonster } from "./source-monster.ts";

export const TEMPLATE_FILE = "monster_base.txt";

export type Templates = ReadonlyMap<string, { readonly glyph: string; readonly flags: readonly string[] }>;

const FACT_KEYS = [
  "base",
  "depth",
  "rarity",
  "speed",
  "hit-points",
  "armor-class",
  "experience",
  "hearing",
  "smell",
  "light",
  "spell-power",
  "friends",
  "friends-base",
  "drop",
  "drop-base",
  "mimic",
  "shape",
];
const READ_KEYS = [
  "plural",
  "glyph",
  "color",
  "sleepiness",
  "blow",
  "flags",
  "flags-off",
  "innate-freq",
  "spell-freq",
  "spells",
  "desc",
];
const COSMETIC_KEYS = ["color-cycle", "message-vis", "message-invis", "message-miss"];

export function readTemplates(text: string, problems: LineProblem[]): Templates {
  const records = readRecords(text, ["name", "glyph", "pain", "flags", "desc"], problems);
  return new Map(
    readEach(records, problems, (record) => {
      const glyph = record.required("glyph");
      return { name: nameOf(record).toLowerCase(), glyph: readGlyph(glyph.rest, glyph), flags: record.tokens("flags") };
    }).map((template) => [template.name, template]),
  );
}

/** Reads Angband 4.2's `monster.txt`. */
export function readModern(text: string, templates: Templates, problems: LineProblem[]): SourceMonster[] {
  const records = readRecords(text, ["name", ...FACT_KEYS, ...READ_KEYS, ...COSMETIC_KEYS], problems).filter(
    (record) => nameOf(record) !== "<player>" || record.all("depth").length > 0,
  );
  // A form that another monster shifts into has that monster's health.
  const shifters = new Map(
    records.flatMap((record) => record.all("shape").map(({ rest }) => [rest.toLowerCase(), record] as const)),
  );
  return readEach(records, problems, (record, index) => {
    const name = nameOf(record);
    if (name === "") throw new BadRecord(record.opening.line, "it has no name.");
    const base = record.required("base");
    const templateName = uncommented(base).toLowerCase();
    const template = templates.get(templateName);
    if (template === undefined) {
      throw new BadRecord(
        base.line,
        `${TEMPLATE_FILE} has no ${quote(base.rest)}.${didYouMean(base.rest, templates.keys())}`,
      );
    }
    const shifter = shifters.get(name.toLowerCase()) ?? shifters.get(templateName);
    const rarity = numberIn(record, "rarity");
    const isForm = rarity === 0 && record.optional("hit-points") === undefined;
    const [glyph, colour, off] = [record.optional("glyph"), record.required("color"), record.tokens("flags-off")];
    const facts = FACT_KEYS.flatMap((key) => record.all(key).map((line) => `${factName(key)}=${uncommented(line)}`));
    const chance = ["innate-freq", "spell-freq"].reduce(
      (sum, key) => sum + 1 / (numberIn(record, key, 0) || Infinity),
      0,
    );
    return {
      line: record.opening.line,
      serial: index + 1,
      name,
      plural: tidy(record.optional("plural")?.rest ?? "") || undefined,
      template: templateName,
      glyph: glyph === undefined ? template.glyph : readGlyph(glyph.rest, glyph),
      colour: readColour(uncommented(colour), "angband-4.2", colour, problems),
      ...vanillaFigures(numberIn(record, "depth"), numberIn(record, "speed"), numberIn(record, "armor-class")),
      rarity,
      health: numberIn(isForm ? (shifter ?? record) : record, "hit-points", isForm ? 1 : undefined),
      sleep: numberIn(record, "sleepiness", 0),
      blows: record.all("blow").flatMap((line) => readBlows(line, facts)),
      flags: [...new Set([...template.flags, ...record.tokens("flags")])].filter((flag) => !off.includes(flag)),
      spells: record.tokens("spells"),
      castsEvery: chance > 0 ? 1 / chance : undefined,
      friends: [...record.all("friends"), ...record.all("friends-base")].map((line) => {
        const [, number, friend = ""] = fieldsOf(line);
        const { count, sides, bonus } = dice(number, "number of friends", line);
        return { name: friend, isTemplate: line.key !== "friends", most: count * sides + bonus, line: line.line };
      }),
      description: record.text("desc"),
      facts,
    };
  });
}

function nameOf({ opening }: SourceRecord): string {
  return tidy(opening.rest);
}

function numberIn(record: SourceRecord, key: string, fallback?: number): number {
  if (fallback !== undefined && record.optional(key) === undefined) return fallback;
  const line = record.required(key);
  return wholeNumber(uncommented(line), key, line);
}

/** The names that the letter dialects' facts have. */
function factName(key: string): string {
  return { "hit-points": "hp", "armor-class": "ac", experience: "xp" }[key] ?? key.replace("-", "_");
}
