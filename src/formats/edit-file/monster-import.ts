import type { ModSource } from "../../protocol/mods.ts";
import { errorOn, formatOrigin, inFile, type LineProblem, type Problem } from "../../protocol/problem.ts";
import { convertAll } from "../angband/bestiary.ts";
import { type Dialect, dialectOf, DIALECTS, isTemplateFile } from "../angband/dialect.ts";
import { fitScript, fitSetting } from "../angband/fit.ts";
import { bareToken, type ImportRules, readImportRules } from "../angband/import-rules.ts";
import { readLetters } from "../angband/letters.ts";
import { readModern, readTemplates, TEMPLATE_FILE } from "../angband/modern.ts";
import type { SourceMonster } from "../angband/source-monster.ts";
import { entriesOf } from "../mod/file-tree.ts";
import { looksLikeEditFile, MOST_LINES, MOST_RECORDS, parseEditFile } from "./edit-file.ts";
import { rewriteEditFile, writeRecord } from "./edit-writer.ts";
import { addOnManifest } from "../mod/manifest.ts";
import { contentsProblem, IMPORT_RULES_PATH, MANIFEST_PATH, nameOfFile } from "../mod/mod-paths.ts";
import { readManifest } from "../mod/mod-source.ts";
import { decodeText, encodeText, isBinary, textProblem } from "../text/text.ts";
import { compareText, quote } from "../text/wording.ts";

export type MonsterFormat = "kharne" | Dialect;

export interface NamedBytes {
  readonly name: string;
  readonly bytes: Uint8Array;
}

export interface MonsterImport {
  /** Absent for what is no monster file. */
  readonly format?: MonsterFormat;
  readonly imported: number;
  /** Absent when no monster could be read. */
  readonly mod?: ModSource;
  /** On the lines of the files that were read. */
  readonly problems: Problem[];
  /** What was done, in sentences. */
  readonly summary: string[];
}

interface Conversion {
  readonly imported: number;
  readonly files: Map<string, string>;
  /** How many monsters have each token that has no counterpart. */
  readonly unmapped: Map<string, number>;
}

const REPORT_PATH = "import-report.txt";
const MOST_WARNINGS = 100;

export function formatTitle(format: MonsterFormat): string {
  return format === "kharne" ? "Kharne" : DIALECTS[format];
}

export function monsterFormatOf(bytes: Uint8Array): MonsterFormat | undefined {
  if (isBinary(bytes)) return undefined;
  const text = decodeText(bytes);
  return dialectOf(text) ?? (looksLikeEditFile(text) ? "kharne" : undefined);
}

/** Makes a mod for `game` out of a monster file in UTF-8. Angband 4.2 needs its `templates`. */
export function importMonsters(id: string, game: ModSource, file: NamedBytes, templates?: NamedBytes): MonsterImport {
  const format = monsterFormatOf(file.bytes);
  const problems: Problem[] = [];
  const fail = (found: Problem[]): MonsterImport => ({
    format,
    imported: 0,
    problems: [...problems, ...found],
    summary: [],
  });
  const refuse = (message: string): MonsterImport => fail(inFile("", file.name, [errorOn(1, message)]));
  const { id: gameId = game.name, manifest: target, problems: ofManifest } = readManifest(game);
  if (!target) return fail(inFile(gameId, MANIFEST_PATH, ofManifest));
  if (format === undefined) return refuse('this is no monster file: it has no record that opens with "N:" or "name:".');
  for (const { name, bytes } of templates ? [file, templates] : [file]) {
    const problem = textProblem(bytes);
    if (problem) return fail(inFile("", name, [problem]));
  }
  const text = decodeText(file.bytes);
  if (isTemplateFile(text))
    return refuse("these are Angband's templates. Import monster.txt, with this file beside it.");
  if (text.split("\n", MOST_LINES + 2).length > MOST_LINES + 1)
    return refuse(`a file may have at most ${MOST_LINES} lines.`);

  const found: LineProblem[] = [];
  let monsters: SourceMonster[] | undefined;
  if (format === "angband-4.2") {
    if (templates === undefined)
      return refuse(`Angband 4.2 keeps glyphs and flags in ${TEMPLATE_FILE}. Give that file together with this one.`);
    const ofTemplates: LineProblem[] = [];
    const known = readTemplates(decodeText(templates.bytes), ofTemplates);
    if (known.size === 0) return refuse(`${quote(templates.name)} holds none of Angband's templates.`);
    problems.push(...inFile("", templates.name, listed(ofTemplates)));
    monsters = readModern(text, known, found);
  } else if (format !== "kharne") monsters = readLetters(text, format, found);
  if (monsters && monsters.length > MOST_RECORDS) return refuse(`a file may have at most ${MOST_RECORDS} records.`);
  const rules = monsters && readImportRules(game);
  if (Array.isArray(rules)) return fail(inFile(gameId, IMPORT_RULES_PATH, rules));
  const { imported, files, unmapped } =
    monsters && rules ? convert(id, gameId, rules, monsters, found) : copy(file.name, text, found);
  problems.push(...inFile("", file.name, listed(found)));
  if (imported === 0) return refuse("no monster could be read, so no mod was made.");

  const summary = [
    `Imported ${imported} ${imported === 1 ? "monster" : "monsters"} in the format of ${formatTitle(format)}.`,
  ];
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
  const settings = monsters && { fit: fitSetting(gameId) };
  files.set(MANIFEST_PATH, addOnManifest(id, target, { description: summary[0] }, settings));
  if (monsters) files.set(REPORT_PATH, report(summary, problems, tokens));
  const encoded = new Map([...files].map(([path, contents]) => [path, encodeText(contents)]));
  const excess = contentsProblem(entriesOf(encoded));
  return excess === undefined
    ? { format, imported, mod: { name: id, files: encoded }, problems, summary }
    : refuse(excess);
}

/** Kharne's format is Tallow's own. A bad record stays in the file, on the same line, to be mended there. */
function copy(name: string, text: string, problems: LineProblem[]): Conversion {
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
): Conversion {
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

/** Every error is a monster lost, and is listed. Warnings are cut short. */
function listed(problems: readonly LineProblem[]): LineProblem[] {
  const sorted = problems.toSorted((left, right) => left.line - right.line);
  const unlisted = new Set(sorted.filter(({ severity }) => severity === "warning").slice(MOST_WARNINGS));
  const [first] = unlisted;
  if (first === undefined) return sorted;
  return [
    ...sorted.filter((problem) => !unlisted.has(problem)),
    { ...first, message: `${unlisted.size} more warnings follow from here on.` },
  ];
}

function report(summary: readonly string[], problems: readonly Problem[], tokens: readonly string[]): string {
  // Only the file's name, so that a shared mod tells nothing of its maker's folders.
  const faults = problems.map(
    (problem) => `${formatOrigin({ ...problem, file: problem.file.replace(/.*[/\\]/s, "") })}: ${problem.message}`,
  );
  const sections = [summary, faults, tokens.length > 0 ? ["Kept as tags, and on how many monsters:", ...tokens] : []];
  return `${sections.flatMap((lines) => lines.join("\n") || []).join("\n\n")}\n`;
}
