import { snakeCase } from "../../src/formats/mod/id.ts";
import { folderOf, MANIFEST_PATH, nameOfFile, PACK_LIMITS } from "../../src/formats/mod/mod-paths.ts";
import { type Import, importFile } from "../../src/formats/importing/import-file.ts";
import type { GameContent, NamedBytes, Neighbours } from "../../src/formats/importing/reader.ts";
import {
  BESTIARY_NAME,
  FOREIGN_FORMATS,
  type ForeignFormat,
  foreignFormatOf,
} from "../../src/formats/importing/readers.ts";
import { DEFAULT_GAME } from "../../src/launch/game.ts";
import type { ModSource } from "../../src/protocol/mods.ts";
import { formatOrigin, hasErrors, type Problem } from "../../src/protocol/problem.ts";
import { SimulationClient } from "../../worker/client.ts";
import { convertDropped, type ConvertedText } from "./encodings/ask-encoding.tsx";
import type { Library } from "./library.ts";
import { modSetFor } from "./mod-sets.ts";
import { type ChosenFile, readBytes } from "../ui/chosen-files.ts";
import { notify } from "../ui/notices.tsx";
import { firstFree } from "../ui/first-free.ts";

export interface ConvertedDrop {
  readonly mods: ModSource[];
  /** The ids of recipes that show what came in. */
  readonly recipes: string[];
  readonly problems: Problem[];
  /** The files that are something else. */
  readonly rest: ChosenFile[];
}

/** Makes a mod of each dropped file of another tool whose format is `wanted`, and says what became of it. */
export async function convertForeignFiles(
  library: Library,
  chosen: readonly ChosenFile[],
  wanted: (format: ForeignFormat) => boolean = () => true,
): Promise<ConvertedDrop> {
  const result: ConvertedDrop = { mods: [], recipes: [], problems: [], rest: [...chosen] };
  if (chosen.some(({ file }) => file.name.toLowerCase() === MANIFEST_PATH)) return result;
  const readable = chosen.filter(({ file }) => file.size <= PACK_LIMITS.fileBytes);
  const hasUsualName = ({ file }: ChosenFile): boolean =>
    FOREIGN_FORMATS.some(({ usualName }) => usualName.test(file.name));
  // Those with usual names go first, so that what they refer to is not taken for a file of its own.
  const candidates = [
    ...readable.filter(hasUsualName),
    ...readable.filter((it) => !hasUsualName(it) && !it.path.includes("/")),
  ];
  const [used, referred] = [new Set<string>(), new Set<ChosenFile>()];
  const imports = new Map<ChosenFile, Import>();
  for (const each of candidates) {
    const format = referred.has(each) ? undefined : foreignFormatOf(await readBytes(each.file));
    if (format === undefined || !wanted(format)) continue;
    const id = freeId(library, BESTIARY_NAME.test(each.file.name) ? format.title : nameOfFile(each.path), imports);
    used.add(rootOf(each.path));
    const file = await named(each);
    await library.loadBundled([DEFAULT_GAME]);
    const game = library.mods.peek().find((mod) => mod.origin === "bundled" && mod.id === DEFAULT_GAME);
    if (!file || !game) continue;
    const made = await importFile({
      id,
      game: game.source,
      file,
      neighbours: neighboursOf(each, file.encoding, readable, referred),
      loadGame: (kinds) => load(library, game.source, kinds),
      check: async (mod) => (await load(library, mod, [])).problems,
      askWalls: async (question) => (await import("./walls/ask-walls.tsx")).askWalls(question),
    });
    imports.set(each, made);
  }
  for (const [each, made] of imports) {
    // A later file may have turned out to refer to it.
    if (referred.has(each)) continue;
    result.problems.push(...made.problems);
    if (!("mod" in made)) continue;
    result.mods.push(made.mod);
    if (made.recipe !== undefined) result.recipes.push(`${made.mod.name}:${made.recipe}`);
    notify({ text: made.summary.join(" ") });
  }
  return { ...result, rest: chosen.filter((each) => !used.has(rootOf(each.path)) && !referred.has(each)) };
}

/** Loads a mod with the bundled ones that it needs. */
async function load(
  library: Library,
  mod: ModSource,
  kinds: readonly string[],
): Promise<GameContent & { readonly problems: readonly Problem[] }> {
  const client = new SimulationClient(() => undefined);
  try {
    const bundled = library.mods.peek().filter(({ origin }) => origin === "bundled");
    const { problems } = await client.check(modSetFor([mod], {}, bundled));
    const definitions = await Promise.all(kinds.map((kind) => client.definitions(kind)));
    return { kinds: (await client.declarations()).kinds, definitions: definitions.flat(), problems };
  } finally {
    client.close();
  }
}

/** Files that are dropped together lose their folders, so one that is not at its path is looked for by its name. */
function neighboursOf(
  origin: ChosenFile,
  encoding: string | undefined,
  dropped: readonly ChosenFile[],
  referred: Set<ChosenFile>,
): Neighbours {
  function find(wanted: string): ChosenFile | undefined {
    const parts = folderOf(origin.path).split("/").filter(Boolean);
    for (const part of wanted.split("/")) {
      if (part === "..") parts.pop();
      else if (part !== ".") parts.push(part);
    }
    const found =
      dropped.find(({ path }) => path.toLowerCase() === parts.join("/").toLowerCase()) ??
      dropped.find(({ path }) => path.toLowerCase() === parts.at(-1)?.toLowerCase()) ??
      dropped.find(({ file }) => file.name.toLowerCase() === parts.at(-1)?.toLowerCase());
    if (found && found !== origin) referred.add(found);
    return found;
  }
  return {
    async text(wanted) {
      const found = find(wanted);
      return found && named(found, encoding);
    },
    async bytes(wanted) {
      const found = find(wanted);
      return found && { name: found.path, bytes: await readBytes(found.file) };
    },
  };
}

/** For a view with no list of problems. The mod keeps them all. */
export function notifyProblems(problems: readonly Problem[]): void {
  const first = problems.find(({ severity }) => severity === "error") ?? problems[0];
  if (first === undefined) return;
  const more = problems.length > 1 ? ` And ${problems.length - 1} more, which the mod's files show.` : "";
  notify({ tone: hasErrors(problems) ? "error" : "info", text: `${formatOrigin(first)}: ${first.message}${more}` });
}

/** Undefined if the user is asked for its encoding, and cancels. */
async function named(
  { path, file }: ChosenFile,
  ofMainFile?: string,
): Promise<(NamedBytes & ConvertedText) | undefined> {
  const converted = await convertDropped(file.name, await readBytes(file), ofMainFile);
  return converted && { name: path, ...converted };
}

/** A new import replaces no mod: two files called monster.txt need not be the same game's. */
function freeId(library: Library, name: string, imports: ReadonlyMap<ChosenFile, Import>): string {
  const made = [...imports.values()].flatMap((it) => ("mod" in it ? [it.mod] : []));
  const stem = snakeCase(name).slice(0, 50) || "imported";
  const taken = new Set([...library.mods.peek().map(({ id }) => id), ...made.map((mod) => mod.name)]);
  return firstFree(stem, (id) => taken.has(id));
}

function rootOf(path: string): string {
  return path.split("/", 1).join();
}
