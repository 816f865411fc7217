import isValidFilename from "valid-filename";
import { errorOn, inFile, type LineProblem, Mistake } from "../../protocol/problem.ts";
import type { Conversion, ImportJob, Refusal, Skipped } from "../importing/reader.ts";
import { problemsIn, REPORT_PATH } from "../importing/report.ts";
import { snakeCase } from "../mod/id.ts";
import { IMPORT_RULES_PATH } from "../mod/mod-paths.ts";
import { idOf } from "../mod/mod-source.ts";
import { decodeText } from "../text/text.ts";
import { compareText, printable } from "../text/wording.ts";
import type { VaultData } from "../vault/vault.ts";
import { VaultConverter } from "./convert-vaults.ts";
import { type DesVault, parseDes } from "./des-file.ts";
import { readGameNames } from "./game-names.ts";
import type { Lack } from "./meanings.ts";
import { GALLERY, vaultFiles } from "./vault-files.ts";

const FORMAT = "crawl";
const VAULTS_NAMED = 3;

const HEADINGS: readonly (readonly [Lack, string])[] = [
  ["monster", "Monsters that became random ones:"],
  ["item", "Items that became random treasure:"],
  ["feature", "Features that became plain wall, door or floor, or random decor:"],
  ["modifier", "Modifiers of monsters, items and features that were dropped:"],
  ["crowd", "Cells that kept only a part of what they held:"],
  ["subvault", "Subvaults that are not in this file, or do not fit:"],
  ["line", "Lines that were dropped:"],
  ["lua", "Lua that was not run. Of each if, at most one branch was read:"],
  ["place", "Places whose depth is not known:"],
  ["tag", "Tags that were kept, but do nothing until a recipe asks for them:"],
];

/** Reads one of Crawl's `.des` files. */
export function convertDes({ id, game, file }: Pick<ImportJob, "id" | "game" | "file">): Conversion | Refusal {
  const names = readGameNames(game);
  if (Array.isArray(names)) return { format: FORMAT, problems: inFile(idOf(game), IMPORT_RULES_PATH, names) };
  const found: LineProblem[] = [];
  const des = parseDes(decodeText(file.bytes), found);
  // The last problem is the limit, which warnings would bury.
  if (des === undefined) return { format: FORMAT, problems: problemsIn(file.name, found.slice(-1)) };

  const converter = new VaultConverter(des, names, found);
  const vaults = new Map<string, VaultData>();
  const wholeMaps: string[] = [];
  const skipped: Skipped[] = [];
  for (const source of des.vaults) {
    const vault = converter.convert(source, id);
    if (vault instanceof Mistake) {
      skipped.push({ name: printable(source.name), reason: vault.message });
      continue;
    }
    let name = snakeCase(source.name).slice(0, 56) || "vault";
    const isTaken = (): boolean => name === GALLERY || vaults.has(name) || !isValidFilename(name);
    while (isTaken()) name += `_${source.line}`;
    vaults.set(name, vault);
    if (converter.isWholeMap(source)) wholeMaps.push(name);
  }
  if (vaults.size === 0) {
    const why = skipped[0] ? ` The first was skipped, as ${skipped[0].reason}.` : "";
    found.push(errorOn(1, `no vault could be read, so no mod was made.${why}`));
    return { format: FORMAT, skipped, problems: problemsIn(file.name, found) };
  }

  const sections = HEADINGS.map(([sort, heading]) => [heading, linesOf(converter.lacking.get(sort))] as const);
  const lacking = sections.reduce((sum, [, lines]) => sum + lines.length, 0);
  const summary = [
    `Imported ${vaults.size} ${vaults.size === 1 ? "vault" : "vaults"} in the format of Crawl.`,
    ...(wholeMaps.length > 0
      ? [`Each whole level among them, such as ${wholeMaps[0]}, has a recipe of its name.`]
      : []),
    ...(skipped.length > 0 ? [`${skipped.length} more ${skipped.length === 1 ? "was" : "were"} skipped.`] : []),
    ...(lacking + skipped.length > 0 ? [`${REPORT_PATH} lists what had no counterpart.`] : []),
  ];
  return {
    format: FORMAT,
    kind: "vault",
    imported: vaults.size,
    skipped,
    ...vaultFiles(vaults, wholeMaps, id, names.layout),
    problems: problemsIn(file.name, found),
    summary,
    sections,
  };
}

/** The commonest first, each with some of the vaults that use it. */
function linesOf(uses: ReadonlyMap<string, ReadonlySet<DesVault>> = new Map()): string[] {
  return [...uses]
    .sort(([one, these], [other, those]) => those.size - these.size || compareText(one, other))
    .map(([name, vaults]) => {
      const named = [...vaults].slice(0, VAULTS_NAMED).map((vault) => printable(vault.name));
      return `${name}: in ${named.join(", ")}${vaults.size > VAULTS_NAMED ? ` and ${vaults.size - VAULTS_NAMED} more` : ""}`;
    });
}
