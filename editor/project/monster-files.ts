import { TEMPLATE_FILE } from "../../src/formats/angband/modern.ts";
import { snakeCase } from "../../src/formats/mod/id.ts";
import { folderOf, MANIFEST_PATH, nameOfFile, PACK_LIMITS } from "../../src/formats/mod/mod-paths.ts";
import {
  formatTitle,
  importMonsters,
  type MonsterFormat,
  monsterFormatOf,
  type NamedBytes,
} from "../../src/formats/edit-file/monster-import.ts";
import { DEFAULT_GAME } from "../../src/launch/game.ts";
import type { ModSource } from "../../src/protocol/mods.ts";
import { formatOrigin, hasErrors, type Problem } from "../../src/protocol/problem.ts";
import { asUtf8 } from "./encodings/ask-encoding.tsx";
import type { Library } from "./library.ts";
import { type ChosenFile, readBytes } from "../ui/chosen-files.ts";
import { notify } from "../ui/notices.tsx";
import { firstFree } from "../ui/first-free.ts";

/** What the games call their monster files. In a game's whole folder, no other file is looked at. */
const USUAL_NAME = /^(?:monster|r_info)\.(?:txt|dat)$/i;

export interface ConvertedDrop {
  readonly mods: ModSource[];
  readonly problems: Problem[];
  /** The files that are something else. */
  readonly rest: ChosenFile[];
}

/** Makes a mod of each dropped monster file whose format is `wanted`, and says what became of it. */
export async function convertMonsterFiles(
  library: Library,
  chosen: readonly ChosenFile[],
  wanted: (format: MonsterFormat) => boolean = () => true,
): Promise<ConvertedDrop> {
  const result: ConvertedDrop = { mods: [], problems: [], rest: [...chosen] };
  if (chosen.some(({ file }) => file.name.toLowerCase() === MANIFEST_PATH)) return result;
  const readable = chosen.filter(({ file }) => file.size <= PACK_LIMITS.fileBytes);
  const templates = readable.filter(({ file }) => file.name.toLowerCase() === TEMPLATE_FILE);
  const candidates = readable.filter((each) =>
    each.path.includes("/") ? USUAL_NAME.test(each.file.name) : readable.length === 1 || !templates.includes(each),
  );
  const used = new Set<string>();
  for (const each of candidates) {
    const format = monsterFormatOf(await readBytes(each.file));
    if (format === undefined || !wanted(format)) continue;
    const beside =
      format === "angband-4.2" ? templates.find(({ path }) => folderOf(path) === folderOf(each.path)) : undefined;
    const id = freeId(
      library,
      USUAL_NAME.test(each.file.name) ? formatTitle(format) : nameOfFile(each.path),
      result.mods,
    );
    for (const file of [each, beside]) if (file) used.add(rootOf(file.path));
    const source = await named(each);
    const given = source && beside && (await named(beside));
    if (!source || (beside && !given)) continue;
    await library.loadBundled([DEFAULT_GAME]);
    const game = library.mods.peek().find((mod) => mod.origin === "bundled" && mod.id === DEFAULT_GAME);
    if (!game) continue;
    const { mod, problems, summary } = importMonsters(id, game.source, source, given);
    result.problems.push(...problems);
    if (mod) result.mods.push(mod);
    if (mod) notify({ text: summary.join(" ") });
  }
  return { ...result, rest: chosen.filter(({ path }) => !used.has(rootOf(path))) };
}

/** For a view with no list of problems. The mod keeps them all. */
export function notifyProblems(problems: readonly Problem[]): void {
  const first = problems.find(({ severity }) => severity === "error") ?? problems[0];
  if (first === undefined) return;
  const more = problems.length > 1 ? ` And ${problems.length - 1} more, which the mod's files show.` : "";
  notify({ tone: hasErrors(problems) ? "error" : "info", text: `${formatOrigin(first)}: ${first.message}${more}` });
}

/** Undefined if the user is asked for its encoding, and cancels. */
async function named({ path, file }: ChosenFile): Promise<NamedBytes | undefined> {
  const bytes = await asUtf8(file.name, await readBytes(file));
  return bytes && { name: path, bytes };
}

/** A new import replaces no mod: two files called monster.txt need not be the same game's. */
function freeId(library: Library, name: string, made: readonly ModSource[]): string {
  const stem = snakeCase(name).slice(0, 50) || "monsters";
  const taken = new Set([...library.mods.peek().map(({ id }) => id), ...made.map((mod) => mod.name)]);
  return firstFree(stem, (id) => taken.has(id));
}

function rootOf(path: string): string {
  return path.split("/", 1).join();
}
