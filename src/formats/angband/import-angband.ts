import { groupBy } from "../../protocol/grouping.ts";
import type { ModSource } from "../../protocol/mods.ts";
import { inFile } from "../../protocol/problem.ts";
import { withFewSuggestions } from "../../protocol/suggestion.ts";
import { writeRecord } from "../edit-file/edit-writer.ts";
import { importedMonsters, NO_MONSTER } from "../edit-file/import-kharne.ts";
import type { Conversion, ImportJob, Refusal } from "../importing/reader.ts";
import { REPORT_PATH } from "../importing/report.ts";
import { IMPORT_RULES_PATH, lastPart } from "../mod/mod-paths.ts";
import { idOf } from "../mod/mod-source.ts";
import { decodeText, readText } from "../text/text.ts";
import { compareText, quote } from "../text/wording.ts";
import { convertAll, type Converted } from "./bestiary.ts";
import type { Dialect } from "./dialect.ts";
import { dialectOf } from "./dialects.ts";
import { type Entry, readEntries } from "./entries.ts";
import { isTemplateFile } from "./family.ts";
import { Findings } from "./findings.ts";
import { fitScript, fitSetting } from "./fit.ts";
import { bareToken } from "../importing/game-rules.ts";
import { readImportRules } from "./import-rules.ts";
import { INCLUDE_LIMITS, includedNames, readLines, type SourceFile, type SourceFolder } from "./lines.ts";
import { readBestiary } from "./read-bestiary.ts";
import { BadRecord } from "./values.ts";

const TOKENS_IN_SUMMARY = 8;

/** Fetches the files that a monster file of the Angband family needs, and converts it. */
export async function importAngband({ id, game, file, neighbours }: ImportJob): Promise<Conversion | Refusal> {
  const main = { name: file.name, text: decodeText(file.bytes) };
  const folder = new Map<string, SourceFile>();
  const findings = new Findings();
  const asked = new Set([lastPart(file.name).toLowerCase()]);
  async function fetchFile(name: string): Promise<SourceFile | undefined> {
    asked.add(name.toLowerCase());
    const found = await neighbours.text(name);
    if (found === undefined) return undefined;
    const read = readText(found.bytes);
    if ("problem" in read) findings.error({ mod: "", file: found.name, line: read.problem.line }, read.problem.message);
    else folder.set(name.toLowerCase(), { name: found.name, text: read.text });
    return folder.get(name.toLowerCase());
  }
  let characters = 0;
  // In the order of reading, so that a limit stops both at the same file.
  async function fetchIncluded({ text }: SourceFile): Promise<void> {
    characters += text.length;
    for (const name of includedNames(text)) {
      if (asked.size > INCLUDE_LIMITS.files || characters > INCLUDE_LIMITS.characters) return;
      const included = asked.has(name.toLowerCase()) ? undefined : await fetchFile(name);
      if (included) await fetchIncluded(included);
    }
  }
  await fetchIncluded(main);
  const templates = dialectOf([main, ...folder.values()].map(({ text }) => text).join("\n"))?.templates;
  if (templates && "file" in templates && !isTemplateFile(main.text)) await fetchFile(templates.file);
  return convertAngband(id, game, main, folder, findings);
}

/** The same with all its files at hand. */
export function convertAngband(
  id: string,
  game: ModSource,
  main: SourceFile,
  folder: SourceFolder,
  findings = new Findings(),
): Conversion | Refusal {
  const origin = { mod: "", file: main.name, line: 1 };
  let dialect = dialectOf(main.text);
  const refusal = (): Refusal => ({ format: dialect?.id, skipped: findings.skipped, problems: findings.problems() });
  return withFewSuggestions(() => {
    try {
      const lines = readLines(main, folder, findings);
      // Most of the monsters may be in other files.
      if (includedNames(main.text).length > 0)
        dialect = dialectOf(lines.map(({ key, rest }) => `${key}:${rest}`).join("\n")) ?? dialect;
      if (dialect === undefined) throw new BadRecord(origin, NO_MONSTER);
      if (isTemplateFile(main.text))
        throw new BadRecord(origin, "these are Angband's templates. Import monster.txt, with this file beside it.");
      const entries = [...templatesBeside(main, folder, dialect, findings), ...readEntries(lines, dialect, findings)];
      const monsters = readBestiary(entries, dialect, findings);
      const rules = readImportRules(game);
      if (Array.isArray(rules)) return { format: dialect.id, problems: inFile(idOf(game), IMPORT_RULES_PATH, rules) };
      if (monsters.length === 0) throw new BadRecord(origin, NO_MONSTER);
      const converted = convertAll(rules, monsters, findings);
      return conversionOf(converted, fitScript(id, idOf(game), rules, converted), idOf(game), dialect, findings);
    } catch (error) {
      if (!(error instanceof BadRecord)) throw error;
      findings.error(error.origin, error.message);
      return refusal();
    }
  });
}

function templatesBeside(main: SourceFile, folder: SourceFolder, dialect: Dialect, findings: Findings): Entry[] {
  const { templates, title } = dialect;
  if (templates === undefined || !("file" in templates)) return [];
  const [file, origin] = [folder.get(templates.file), { mod: "", file: main.name, line: 1 }];
  if (file === undefined)
    throw new BadRecord(
      origin,
      `${title} keeps glyphs and flags in ${templates.file}. Give that file together with this one.`,
    );
  const entries = readEntries(readLines(file, new Map(), findings), dialect, findings, true);
  if (entries.length === 0) throw new BadRecord(origin, `${quote(file.name)} holds none of the templates of ${title}.`);
  return entries;
}

function conversionOf(
  monsters: readonly Converted[],
  script: string,
  game: string,
  dialect: Dialect,
  findings: Findings,
): Conversion {
  const files = new Map([["init.lua", script]]);
  for (const [level, ofLevel] of groupBy(monsters, ({ source }) => source.level)) {
    const records = ofLevel.map(({ record }) => writeRecord(record));
    files.set(
      `monsters/level-${String(level).padStart(2, "0")}.txt`,
      [`# Monsters of level ${level}.\n`, ...records].join("\n"),
    );
  }
  const unmapped = monsters.flatMap(({ traits }) => [...new Set(Array.from(traits.unmapped, bareToken))]);
  const tokens = [...groupBy(unmapped, (token) => token)]
    .sort(([a, m], [b, n]) => n.length - m.length || compareText(a, b))
    .map(([token, { length }]) => `${token} (${length})`);
  const more = tokens.length > TOKENS_IN_SUMMARY ? ` and more, listed in ${REPORT_PATH}` : "";
  const kept = `${tokens.length} flags, spells and effects have no counterpart, and are kept as tags: ${tokens.slice(0, TOKENS_IN_SUMMARY).join(", ")}${more}.`;
  return {
    format: dialect.id,
    kind: "monster",
    imported: monsters.length,
    skipped: findings.skipped,
    files,
    settings: { fit: fitSetting(game) },
    problems: findings.problems(),
    summary: [
      ...importedMonsters(monsters.length, dialect.title, findings.skipped),
      ...(tokens.length > 0 ? [kept] : []),
      `Health and damage are scaled to the ${game} game's as each monster spawns. The setting "fit" turns that off.`,
    ],
    sections: [["Kept as tags, and on how many monsters:", tokens]],
  };
}
