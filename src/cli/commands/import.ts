import type { Command } from "commander";
import { existsSync, readdirSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { TEMPLATE_FILE } from "../../formats/angband/modern.ts";
import { isJunk, PACK_LIMITS } from "../../formats/mod-paths.ts";
import { importMonsters, monsterFormatOf, type NamedBytes } from "../../formats/monster-import.ts";
import { decodeText } from "../../formats/text.ts";
import { Mistake } from "../../protocol/problem.ts";
import { createSimulation } from "../../runtime/simulation.ts";
import { createFile, readNamedFile } from "../files.ts";
import { idForFolder } from "../mods/ids.ts";
import { toModSet } from "../mods/lookup.ts";
import type { Output } from "../output.ts";

interface ImportOptions {
  readonly out: string;
  readonly id?: string;
  readonly templates?: string;
}

export function addImport(program: Command, output: Output): void {
  program
    .command("import")
    .description("turn a monster file of Kharne, Angband or a variant into a mod")
    .argument("<file>", "such as monster.txt, r_info.txt or monster.dat")
    .requiredOption("-o, --out <dir>", "a new or empty folder for the mod")
    .option("--id <id>", "the mod's id (default: from the name of the folder)")
    .option("--templates <file>", `Angband 4.2's templates (default: ${TEMPLATE_FILE} beside the file)`)
    .action((path: string, options: ImportOptions) => importFile(path, options, output));
}

function importFile(
  path: string,
  { out, id: givenId, templates: givenTemplates }: ImportOptions,
  output: Output,
): void {
  output.fields({ format: null, imported: 0 });
  const [id, file] = [idForFolder(out, givenId), read(path)];
  if (existsSync(out) && !(statSync(out).isDirectory() && readdirSync(out).every(isJunk))) {
    throw new Mistake(`"${out}" is there already, so nothing was written. Choose a new or empty folder.`);
  }
  const templates =
    givenTemplates ?? (monsterFormatOf(file.bytes) === "angband-4.2" ? templatesBeside(path) : undefined);
  const {
    format,
    mod,
    problems,
    summary,
    imported: written,
  } = importMonsters(id, file, templates === undefined ? undefined : read(templates));
  output.fields({ format: format ?? null });
  output.report({ problems });
  if (mod === undefined) return;
  for (const [name, bytes] of mod.files) createFile(join(out, name), decodeText(bytes));

  // Only the game knows what a cell may hold, so the count is of the monsters that it takes.
  const report = createSimulation().check(toModSet([mod]));
  const isKnown = new Set(problems.map(({ line, message }) => `${line} ${message}`));
  output.locate(id, out);
  output.report({ problems: report.problems.filter(({ line, message }) => !isKnown.has(`${line} ${message}`)) });
  const adds = report.mods.find(({ manifest }) => manifest.id === id)?.adds ?? [];
  const imported = adds.filter(({ kind }) => kind === "monster").length;
  output.fields({ imported, id, folder: out });
  for (const sentence of summary) output.line(sentence);
  if (imported < written) output.line(`The game takes only ${imported} of them until the errors above are mended.`);
  output.line(`Try: tallow run --mod ${/^[\w./-]+$/.test(out) ? out : `"${out}"`}`);
}

function read(name: string): NamedBytes {
  return { name, bytes: readNamedFile(name, PACK_LIMITS.fileBytes) };
}

function templatesBeside(path: string): string | undefined {
  const name = readdirSync(dirname(path)).find((each) => each.toLowerCase() === TEMPLATE_FILE);
  return name === undefined ? undefined : join(dirname(path), name);
}
