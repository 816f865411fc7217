import { errorOn, inFile, type LineProblem, type Problem } from "../../protocol/problem.ts";
import { convertAll } from "../angband/bestiary.ts";
import { dialectOf, DIALECTS, isTemplateFile } from "../angband/dialect.ts";
import { fitScript, fitSetting } from "../angband/fit.ts";
import { bareToken, type ImportRules, readImportRules } from "../angband/import-rules.ts";
import { readLetters } from "../angband/letters.ts";
import { readModern, readTemplates, TEMPLATE_FILE } from "../angband/modern.ts";
import type { SourceMonster } from "../angband/source-monster.ts";
import { problemsIn, REPORT_PATH } from "../importing/report.ts";
import type { Conversion, ImportJob, Refusal } from "../importing/reader.ts";
import { IMPORT_RULES_PATH, nameOfFile } from "../mod/mod-paths.ts";
import { idOf } from "../mod/mod-source.ts";
import { decodeText, textProblem } from "../text/text.ts";
import { compareText, quote } from "../text/wording.ts";
import { MOST_LINES, MOST_RECORDS, parseEditFile } from "./edit-file.ts";
import { rewriteEditFile, writeRecord } from "./edit-writer.ts";

interface MonsterFiles {
  readonly imported: number;
  readonly files: Map<string, string>;
  /** How many monsters have each token that has no counterpart. */
  readonly unmapped: Map<string, number>;
}

/** Reads a monster file of Kharne or of the Angband family. */
export async function importMonsters({ id, game, file, neighbours }: ImportJob): Promise<Conversion | Refusal> {
  const text = decodeText(file.bytes);
  const format = dialectOf(text) ?? "kharne";
  const gameId = idOf(game);
  const problems: Problem[] = [];
  const fail = (found: Problem[]): Refusal => ({ format, problems: [...problems, ...found] });
  const refuse = (message: string): Refusal => fail(inFile("", file.name, [errorOn(1, message)]));
  if (isTemplateFile(text))
    return refuse("these are Angband's templates. Import monster.txt, with this file beside it.");
  if (text.split("\n", MOST_LINES + 2).length > MOST_LINES + 1)
    return refuse(`a file may have at most ${MOST_LINES} lines.`);

  const found: LineProblem[] = [];
  let monsters: SourceMonster[] | undefined;
  if (format === "angband-4.2") {
    const templates = await neighbours.text(TEMPLATE_FILE);
    if (templates === undefined)
      return refuse(`Angband 4.2 keeps glyphs and flags in ${TEMPLATE_FILE}. Give that file together with this one.`);
    const unread = textProblem(templates.bytes);
    if (unread) return fail(inFile("", templates.name, [unread]));
    const ofTemplates: LineProblem[] = [];
    const known = readTemplates(decodeText(templates.bytes), ofTemplates);
    if (known.size === 0) return refuse(`${quote(templates.name)} holds none of Angband's templates.`);
    problems.push(...problemsIn(templates.name, ofTemplates));
    monsters = readModern(text, known, found);
  } else if (format !== "kharne") monsters = readLetters(text, format, found);
  if (monsters && monsters.length > MOST_RECORDS) return refuse(`a file may have at most ${MOST_RECORDS} records.`);
  const rules = monsters && readImportRules(game);
  if (Array.isArray(rules)) return fail(inFile(gameId, IMPORT_RULES_PATH, rules));
  const { imported, files, unmapped } =
    monsters && rules ? convert(id, gameId, rules, monsters, found) : copy(file.name, text, found);
  problems.push(...problemsIn(file.name, found));
  if (imported === 0) return refuse("no monster could be read, so no mod was made.");

  const title = format === "kharne" ? "Kharne" : DIALECTS[format];
  const summary = [`Imported ${imported} ${imported === 1 ? "monster" : "monsters"} in the format of ${title}.`];
  const tokens = [...unmapped]
    .sort(([a, m], [b, n]) => n - m || compareText(a, b))
    .map(([token, count]) => `${token} (${count})`);
  if (tokens.length > 0) {
    summary.push(
      `${tokens.length} flags, spells and effects have no counterpart, and are kept as tags: ${tokens.slice(0, 8).join(", ")}${tokens.length > 8 ? ` and more, listed in ${REPORT_PATH}` : ""}.`,
    );
  }
  if (monsters)
    summary.push(
      `Health and damage are scaled to the ${gameId} game's as each monster spawns. The setting "fit" turns that off.`,
    );
  return {
    format,
    kind: "monster",
    imported,
    skipped: [],
    files,
    ...(monsters && { settings: { fit: fitSetting(gameId) } }),
    problems,
    summary,
    sections: [["Kept as tags, and on how many monsters:", tokens]],
  };
}

/** Kharne's format is Tallow's own. A bad record stays in the file, on the same line, to be mended there. */
function copy(name: string, text: string, problems: LineProblem[]): MonsterFiles {
  const parsed = parseEditFile(text);
  problems.push(...parsed.problems);
  const path = `monsters/${nameOfFile(name.replaceAll("\\", "/")).replace(/^\.+/, "_").slice(0, 100)}.txt`;
  return { imported: parsed.records.length, files: new Map([[path, rewriteEditFile(text)]]), unmapped: new Map() };
}

function convert(
  id: string,
  game: string,
  rules: ImportRules,
  monsters: readonly SourceMonster[],
  problems: LineProblem[],
): MonsterFiles {
  const converted = convertAll(rules, monsters, problems);
  const [files, unmapped] = [new Map([["init.lua", fitScript(id, game, rules, converted)]]), new Map<string, number>()];
  for (const { source, traits, record } of converted) {
    const path = `monsters/level-${String(source.level).padStart(2, "0")}.txt`;
    files.set(path, `${files.get(path) ?? `# Monsters of level ${source.level}.\n`}\n${writeRecord(record)}`);
    for (const token of new Set(Array.from(traits.unmapped, bareToken)))
      unmapped.set(token, (unmapped.get(token) ?? 0) + 1);
  }
  return { imported: converted.length, files, unmapped };
}
