import { didYouMean } from "../../protocol/suggestion.ts";
import { megabytes, quote } from "../text/wording.ts";
import type { Dialect } from "./dialect.ts";
import { type Entry, RECORD_LIMITS, Templates } from "./entries.ts";
import type { Fields } from "./fields.ts";
import type { Findings } from "./findings.ts";
import { INCLUDE_LIMITS, TooLarge } from "./lines.ts";
import { readMonster } from "./read-monster.ts";
import type { SourceMonster } from "./source-monster.ts";
import { BadRecord, diceIn, most, wholeNumber } from "./values.ts";

const PLAYER = "it is the player's record.";
const SLOT_NAME = /^(?:[\s()<>[\]?*-]*|[(<[]?(?:unused|empty|blank|reserved|xxx+\d*)[)>\]]?)$/i;

/** The monsters among a file's entries. Every other record goes to `findings`, with why it is left out. */
export function readBestiary(entries: readonly Entry[], dialect: Dialect, findings: Findings): SourceMonster[] {
  const templates = new Templates(entries);
  const records = entries.filter(({ isTemplate }) => !isTemplate);
  const shifters = new Map(
    records.flatMap(({ fields }) => fields.shapes.map(({ rest }) => [rest.toLowerCase(), fields] as const)),
  );
  const monsters: SourceMonster[] = [];
  let [place, characters] = [0, 0];
  for (const entry of records) {
    const { origin, number, id, name } = entry;
    const label = SLOT_NAME.test(name) ? `Record ${number ?? `on line ${origin.line}`}` : name;
    try {
      const fields = asShape(templates.fieldsOf(entry), name, dialect, shifters);
      characters += lengthOf(fields);
      if (characters > INCLUDE_LIMITS.characters)
        throw new TooLarge(
          origin,
          `the monsters may have at most ${megabytes(INCLUDE_LIMITS.characters)}, with what their templates give each.`,
        );
      const reason = isPlayer(entry, fields, dialect, entry === records[0]) ? PLAYER : whyNoMonster(name, fields);
      if (reason !== PLAYER) place++;
      if (reason !== undefined) {
        findings.skip(label, reason);
        // Nobody gives a placeholder blows, so a line may be missing.
        if (entry.fields.blows.length > 0)
          findings.warnOnce(origin, reason, () => `${quote(label)} has blows, but is left out: ${reason}`);
        continue;
      }
      checkHeading(entry, dialect);
      checkTemplate(entry, fields, templates, dialect, findings);
      const serial = number === undefined ? place : wholeNumber({ text: number, origin }, "number", 0);
      monsters.push(readMonster({ origin, serial, sourceId: id ?? String(serial), name }, fields, dialect, findings));
    } catch (error) {
      if (!(error instanceof BadRecord) || error instanceof TooLarge) throw error;
      findings.error(error.origin, `${quote(label)} is left out: ${error.message}`);
      findings.skip(label, error.message);
    }
  }
  return monsters;
}

/** Of all that a template can give. */
function lengthOf({ values, flags, spells, blows, companions }: Fields): number {
  const lines = [...blows, ...companions].map(({ rest }) => rest);
  const texts = [...flags, ...spells, ...lines, ...Array.from(values.values(), ({ text }) => text)];
  return texts.reduce((sum, { length }) => sum + length, 0);
}

/** A form that another monster shifts into has that monster's health. */
function asShape(fields: Fields, name: string, { lists }: Dialect, shifters: ReadonlyMap<string, Fields>): Fields {
  const { values } = fields;
  const rarity = values.get("rarity");
  if (values.has("health") || rarity?.text !== "0" || !values.has("speed")) return fields;
  if (!Object.values(lists).includes("shapes")) return fields;
  const shifter = shifters.get(name.toLowerCase()) ?? shifters.get(values.get("template")?.text.toLowerCase() ?? "");
  const health = shifter?.values.get("health") ?? { text: "1", origin: rarity.origin };
  return { ...fields, values: new Map([...values, ["health", health]]) };
}

/** The games keep record 0 for the player, under any name. One that is plainly a monster is taken as one. */
function isPlayer({ name, number, id = "" }: Entry, fields: Fields, { playerIds }: Dialect, isFirst: boolean): boolean {
  const { values } = fields;
  if (/^<player>$/i.test(name) || (playerIds?.test(id) && !values.has("depth"))) return true;
  if (number === undefined ? !isFirst || id !== "" : !/^0+$/.test(number)) return false;
  if (/^player$/i.test(name)) return true;
  if (number === undefined) return !values.has("health") && fields.blows.length === 0;
  return values.get("glyph")?.text === "@" || !hasHealth(fields) || (isNeverMet(fields) && fields.blows.length === 0);
}

function whyNoMonster(name: string, fields: Fields): string | undefined {
  const { values, blows } = fields;
  const isBlank = values.has("health") && !hasHealth(fields) && isNeverMet(fields);
  if (blows.length === 0 && (isBlank || SLOT_NAME.test(name))) return "it is an empty slot.";
  if (/^\(\s*\)$/.test(name)) return "it is an empty slot.";
  if (!values.has("health")) return "it has no combat figures, so it is a stub or only a hallucination.";
  return values.has("depth") ? undefined : "it has no depth.";
}

/** Health that cannot be read counts, so that it is reported. */
function hasHealth({ values }: Fields): boolean {
  const health = values.get("health");
  const dice = health && diceIn(health.text);
  return dice === undefined ? health !== undefined : most(dice) > 0;
}

function isNeverMet({ values }: Fields): boolean {
  return (values.get("rarity")?.text ?? "0") === "0";
}

function checkHeading({ origin, name }: Entry, { opening }: Dialect): void {
  if (name === "") throw new BadRecord(origin, `it has no name on its "${opening}:" line.`);
  if (name.length > RECORD_LIMITS.nameLength)
    throw new BadRecord(origin, `a name may have at most ${RECORD_LIMITS.nameLength} characters.`);
}

/** Without its template, a monster with no glyph of its own is too little known to be imported. */
function checkTemplate(entry: Entry, fields: Fields, templates: Templates, dialect: Dialect, findings: Findings): void {
  const wanted = entry.fields.values.get("template");
  if (wanted === undefined || templates.find(wanted.text)) return;
  const where = dialect.templates && "file" in dialect.templates ? `${dialect.templates.file} has` : "there is";
  const fault = `${where} no template ${quote(wanted.text)}.${didYouMean(wanted.text, templates.ids())}`;
  if (!fields.values.has("glyph")) throw new BadRecord(wanted.origin, fault);
  findings.warn(wanted.origin, `${quote(entry.name)} has only what its own lines say: ${fault}`);
}
