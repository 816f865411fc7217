import { type LineProblem, warningOn } from "../../protocol/problem.ts";
import { quote } from "../text/wording.ts";
import type { Dialect } from "./dialect.ts";
import { clamp, readBlows, vanillaFigures } from "./figures.ts";
import { readColour, readGlyph, withAccents } from "./looks.ts";
import {
  BadRecord,
  dice,
  fieldsOf,
  mean,
  readEach,
  readRecords,
  type SourceRecord,
  tidy,
  uncommented,
  wholeNumber,
} from "./records.ts";
import type { SourceMonster } from "./source-monster.ts";

type LetterDialect = Exclude<Dialect, "angband-4.2">;
type Figures = Pick<SourceMonster, "level" | "rarity" | "health" | "speed" | "evasion" | "armour" | "sleep" | "facts">;

const CORE_KEYS = ["N", "V", "G", "I", "W", "B", "S", "F", "D"];

/** The further lines of each dialect, and the name of the fact that each is kept as. */
const OWN_KEYS: Readonly<Record<LetterDialect, Readonly<Record<string, string>>>> = {
  "angband-3": {},
  npp: { A: "short_name" },
  sil: { A: "senses", P: "protection" },
  zangband: { O: "drop_theme" },
  tome: { E: "body", O: "drop_theme", A: "artifact" },
  frog: { A: "aura", O: "drop_theme", M: "levels", P: "possession" },
};

const FREQUENCY = /^(?:1_IN_(\d+)|(?:SPELL_PCT|FREQ)_(\d+))$/;

/** Reads any dialect whose lines start with one letter. */
export function readLetters(text: string, dialect: LetterDialect, problems: LineProblem[]): SourceMonster[] {
  const records = readRecords(text, [...CORE_KEYS, ...Object.keys(OWN_KEYS[dialect])], problems).filter(
    (record) => !isPlayer(record),
  );
  // Sil keeps the looks of people who never appear in play.
  const lore = records.filter(({ lines }) => dialect === "sil" && !lines.some(({ key }) => "IAPBS".includes(key)));
  if (lore[0] !== undefined) {
    const serials = lore.slice(0, 50).map(({ opening }) => Number.parseInt(opening.rest));
    const message = `${lore.length} records with no combat figures are passed over: ${serials.join(", ")}${lore.length > 50 ? "…" : "."}`;
    problems.push(warningOn(lore[0].opening.line, message));
  }
  const passed = new Set(lore);
  return readEach(
    records.filter((record) => !passed.has(record)),
    problems,
    (record) => readMonster(record, dialect, problems),
  );
}

/** Some games give the placeholder a row of zeros. Any other record 0 is a monster. */
function isPlayer(record: SourceRecord): boolean {
  return /^(?:\d+\s*:\s*<player>|0\s*:\s*player)$/i.test(record.opening.rest) && record.all("G").length < 2;
}

function readMonster(record: SourceRecord, dialect: LetterDialect, problems: LineProblem[]): SourceMonster {
  const { opening } = record;
  const [, serial, written = ""] = /^([^:]*):(.*)$/s.exec(opening.rest) ?? [];
  const name = withAccents(tidy(written));
  if (name === "") throw new BadRecord(opening.line, 'a record opens with a number and a name, as in "N:1:Goblin".');
  const look = record.required("G");
  const [, glyph, colour] = /^(.?[^\s!-~]*)\s*:\s*([^\s:#]+)\s*(?:#.*)?$/su.exec(look.rest) ?? [];
  if (glyph === undefined || colour === undefined) {
    throw new BadRecord(look.line, `expected a glyph and a colour, as in "G:k:u", but found ${quote(look.rest)}.`);
  }
  const [flags, spells] = [record.tokens("F"), record.tokens("S")];
  const figures = (dialect === "sil" ? silFigures : coreFigures)(record, flags.includes("FORCE_MAXHP"));
  const facts = [
    ...figures.facts,
    ...Object.entries(OWN_KEYS[dialect]).flatMap(([key, fact]) => record.all(key).map(({ rest }) => `${fact}=${rest}`)),
    ...spells.filter((token) => /^POW_\d+$/.test(token)).map((token) => `spell_power=${token.slice(4)}`),
  ];
  const [, oneIn, percent] = spells.map((token) => FREQUENCY.exec(token)).find(Boolean) ?? [];
  return {
    ...figures,
    line: opening.line,
    serial: wholeNumber(serial?.trim(), "number", opening),
    name,
    glyph: readGlyph(glyph, look),
    colour: readColour(colour, dialect, look, problems),
    blows: record.all("B").flatMap((line) => readBlows(line, facts)),
    flags,
    spells: spells.filter((token) => !FREQUENCY.test(token) && !/^POW_\d+$/.test(token)),
    castsEvery: Number(percent) > 0 ? 100 / Number(percent) : Number(oneIn) || undefined,
    description: withAccents(record.text("D")),
    facts,
  };
}

function coreFigures(record: SourceRecord, hasMostHealth: boolean): Figures {
  const [info, where] = [record.required("I"), record.required("W")];
  const [[speed, hp, vision, ac, sleep], [depth, rarity, , xp]] = [fieldsOf(info), fieldsOf(where)];
  return {
    ...vanillaFigures(
      wholeNumber(depth, "depth", where),
      wholeNumber(speed, "speed", info),
      wholeNumber(ac, "armour class", info),
    ),
    rarity: wholeNumber(rarity, "rarity", where),
    health: health(record, hp, hasMostHealth),
    sleep: wholeNumber(sleep, "sleep", info),
    facts: [
      `depth=${depth}`,
      `rarity=${rarity}`,
      `speed=${speed}`,
      `hp=${hp}`,
      `ac=${ac}`,
      `vision=${wholeNumber(vision, "vision", info)}`,
      `xp=${wholeNumber(xp, "experience", where)}`,
    ],
  };
}

function silFigures(record: SourceRecord, hasMostHealth: boolean): Figures {
  const [info, where] = [record.required("I"), record.required("W")];
  const [senses, guard] = [record.required("A"), record.required("P")];
  const [[speed, hp, light = "0"], [depth, rarity], [sleep]] = [fieldsOf(info), fieldsOf(where), fieldsOf(senses)];
  const [, evasion, protection = "0"] = /^\[([^,]*)(?:,(.*))?\]$/.exec(uncommented(guard)) ?? [];
  return {
    level: clamp(Math.ceil((wholeNumber(depth, "depth", where) * 4) / 5), 1, 20),
    rarity: wholeNumber(rarity, "rarity", where),
    health: health(record, hp, hasMostHealth),
    speed: clamp(5 * wholeNumber(speed, "speed", info), 1, 49),
    evasion: clamp(10 + wholeNumber(evasion?.trim(), "evasion", guard, -Infinity), 1, 30),
    armour: clamp(Math.round(mean(dice(protection, "protection", guard))), 0, 100),
    sleep: wholeNumber(sleep, "sleep", senses),
    facts: [`depth=${depth}`, `rarity=${rarity}`, `speed=${speed}`, `hp=${hp}`, `light=${light}`],
  };
}

function health(record: SourceRecord, text: string | undefined, isMost: boolean): number {
  const roll = dice(text, "health", record.required("I"));
  return isMost ? roll.count * roll.sides + roll.bonus : mean(roll);
}
