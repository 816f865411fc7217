import type { Command } from "commander";
import { existsSync, readdirSync, statSync } from "node:fs";
import { basename, dirname, isAbsolute, join } from "node:path";
import { TEMPLATE_FILE } from "../../formats/angband/family.ts";
import { importFile } from "../../formats/importing/import-file.ts";
import type { GameContent, NamedBytes, Neighbours } from "../../formats/importing/reader.ts";
import { isJunk, PACK_LIMITS } from "../../formats/mod/mod-paths.ts";
import { encodingBeside, isPlainUnicode } from "../../formats/text/conversion.ts";
import { encodeText, encodingUsed, readText } from "../../formats/text/text.ts";
import { DEFAULT_GAME } from "../../launch/game.ts";
import { inFile, Mistake } from "../../protocol/problem.ts";
import { createSimulation } from "../../runtime/simulation.ts";
import { describeReading, encodingOption } from "../encoding.ts";
import { createFiles, readBytes, readNamedFile } from "../files.ts";
import { idForFolder } from "../mods/ids.ts";
import { bundledMods, findMods, toModSet } from "../mods/lookup.ts";
import { MOD_HELP } from "../options.ts";
import type { Output } from "../output.ts";

interface ImportOptions {
  readonly out: string;
  readonly game?: string;
  readonly id?: string;
  readonly templates?: string;
  readonly walls?: string;
  readonly encoding?: string;
}

export function addImport(program: Command, output: Output): void {
  program
    .command("import")
    .description("turn a monster file, Crawl's vaults or a Tiled map into a mod")
    .argument("<file>", "such as monster.txt, r_info.txt, float.des, town.tmx or town.tmj")
    .requiredOption("-o, --out <dir>", "a new or empty folder for the mod")
    .option("--id <id>", "the mod's id (default: from the name of the folder)")
    .option("--game <mod>", `the game to import for: ${MOD_HELP} (default: ${DEFAULT_GAME})`)
    .option("--templates <file>", `Angband's templates (default: ${TEMPLATE_FILE} beside the file)`)
    .option("--walls <list>", "a Tiled map's walls, as tiles and layers: 3,7-12,Rocks (default: what the map says)")
    .addOption(encodingOption("the file's encoding, such as windows-1251 (default: the likeliest)"))
    .action((path: string, options: ImportOptions) => runImport(path, options, output));
}

async function runImport(path: string, options: ImportOptions, output: Output): Promise<void> {
  const { id: givenId, game: givenGame, encoding } = options;
  // An empty name, as from a shell variable that is not set, joins to paths in the current folder.
  const out = options.out || ".";
  output.fields({ format: null, imported: 0, skipped: [] });
  const id = idForFolder(out, givenId);
  const file = await readForeign(path, encoding, output);
  if (existsSync(out) && !(statSync(out).isDirectory() && readdirSync(out).every(isJunk))) {
    throw new Mistake(`"${out}" is there already, so nothing was written. Choose a new or empty folder.`);
  }
  if (file === undefined) return;
  // A folder that has the default game's name is not that game.
  const games = givenGame ? findMods([givenGame], output) : bundledMods().filter(({ name }) => name === DEFAULT_GAME);
  if (output.hasErrors || games[0] === undefined) return;
  const made = await importFile({
    id,
    game: games[0],
    file,
    neighbours: neighboursOf(path, file.encoding, options, output),
    loadGame: async (kinds) => contentOf(games, kinds),
    check: async (mod) => createSimulation().check(toModSet([mod, ...games])).problems,
    walls: options.walls,
  });
  const { format = null, skipped = [], problems } = made;
  output.fields({ format, skipped, encoding: file.encoding });
  output.report({ problems });
  if (!("mod" in made)) return;
  const { mod, summary, recipe } = made;
  createFiles(out, mod.files);

  // Only the game can validate a definition's values, so count those that really load.
  const report = createSimulation().check(toModSet([mod, ...games]));
  const isKnown = new Set(problems.map(({ line, message }) => `${line} ${message}`));
  output.locate(id, out);
  output.report({ problems: report.problems.filter(({ line, message }) => !isKnown.has(`${line} ${message}`)) });
  const adds = report.mods.find(({ manifest }) => manifest.id === id)?.adds ?? [];
  const imported = adds.filter(({ kind }) => kind === made.kind).length;
  output.fields({ imported, id, folder: out, ...(recipe !== undefined && { recipe: `${id}:${recipe}` }) });
  for (const sentence of summary) output.line(sentence);
  if (imported < made.imported)
    output.line(`The game takes only ${imported} of them until the errors above are mended.`);
  const mods = [givenGame ?? [], out].flat().map((name) => `--mod ${/^[\w./-]+$/.test(name) ? name : `"${name}"`}`);
  output.line(`Try: tallow ${recipe === undefined ? "run" : `map ${id}:${recipe}`} ${mods.join(" ")}`);
}

function contentOf(games: Parameters<typeof toModSet>[0], kinds: readonly string[]): GameContent {
  const simulation = createSimulation();
  simulation.check(toModSet(games));
  return { kinds: simulation.declarations().kinds, definitions: kinds.flatMap((kind) => simulation.definitions(kind)) };
}

/** Another game's file, as UTF-8. Undefined after a problem has been reported. */
async function readForeign(
  name: string,
  given: string | undefined,
  output: Output,
  ofMainFile?: string,
): Promise<(NamedBytes & { readonly encoding?: string }) | undefined> {
  const bytes = readNamedFile(name, PACK_LIMITS.fileBytes);
  const known = given ?? (isPlainUnicode(bytes) ? "utf-8" : encodingBeside(bytes, ofMainFile));
  const encoding = known
    ? encodingUsed(bytes, known)
    : (await import("../../formats/text/detect-encoding.ts")).detectEncoding(bytes);
  // The importer says what is wrong with a file that is no text.
  if (encoding === undefined) return { name, bytes };
  const read = readText(bytes, encoding);
  if ("problem" in read) return void output.report({ problems: inFile("", name, [read.problem]) });
  output.line(describeReading(name, bytes, encoding));
  if (given === undefined && !encoding.startsWith("utf-")) output.line("If that reads wrongly, give --encoding.");
  return { name, bytes: encodeText(read.text), encoding };
}

function neighboursOf(
  path: string,
  used: string | undefined,
  { templates, encoding }: ImportOptions,
  output: Output,
): Neighbours {
  const find = (wanted: string): string | undefined =>
    wanted === TEMPLATE_FILE && templates !== undefined
      ? templates
      : existingFile(isAbsolute(wanted) ? wanted : join(dirname(path), wanted));
  return {
    async text(wanted) {
      const name = find(wanted);
      return name === undefined ? undefined : readForeign(name, encoding, output, used);
    },
    async bytes(wanted) {
      const name = find(wanted);
      if (name === undefined) return undefined;
      // A file of /proc has no size, and may have no end.
      const { size } = statSync(name);
      return size > PACK_LIMITS.fileBytes
        ? undefined
        : { name, bytes: size === 0 ? new Uint8Array() : readBytes(name) };
    },
  };
}

/** Files made on Windows name each other in any letter case. */
function existingFile(path: string): string | undefined {
  const isFile = (name: string): boolean => existsSync(name) && statSync(name).isFile();
  if (isFile(path)) return path;
  const [folder, wanted] = [dirname(path), basename(path).toLowerCase()];
  const names = existsSync(folder) && statSync(folder).isDirectory() ? readdirSync(folder) : [];
  return names
    .filter((name) => name.toLowerCase() === wanted)
    .map((name) => join(folder, name))
    .find(isFile);
}
