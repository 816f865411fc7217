import type { ModSource } from "../../protocol/mods.ts";
import { type Problem, problemAt } from "../../protocol/problem.ts";
import type { Carrying } from "./carried-files.ts";
import { looksLikeEditFile, readHead } from "../edit-file/edit-file.ts";
import { fileKind } from "./file-kinds.ts";
import { FileMatcher } from "./file-matcher.ts";
import { exactPaths, referencesOf } from "./file-references.ts";
import type { TreeFile } from "./file-tree.ts";
import { fileRole, folderOf, isJunk, MANIFEST_PATH, PACK_LIMITS } from "./mod-paths.ts";
import { readManifest } from "./mod-source.ts";
import { parseRecipe } from "../recipe/recipe.ts";
import { declaresTests } from "./test-files.ts";
import { decodeText } from "../text/text.ts";
import { parseVault } from "../vault/vault.ts";
import { compareText, quote } from "../text/wording.ts";

type Contents = Pick<TreeFile, "size" | "read">;

const HOMES = {
  monsters: { folder: "monsters", ending: "txt", what: "monsters" },
  recipe: { folder: "levels", ending: "recipe", what: "a recipe" },
  vault: { folder: "vaults", ending: "vault", what: "a vault" },
} as const;

/** Endings that an editor or a browser adds to a name, and doubled extensions. */
const DOUBLED = /(\.(lua|recipe|vault|json|png|wav|ogg|mp3|flac))(\.(txt|text|rtf|docx?|html?)|\1)+$/i;
/** Whatever is in these was put aside on purpose. */
const SET_ASIDE = /^(_.*|notes?|docs?|examples?|samples?|backups?|old|unused|drafts?|archive|sources?|tests)\//i;
/** The only files that are looked into, besides those in the folders of data files. */
const MAY_BE_DATA = /(^|\/)[^./]+$|\.(txt|text|dat|mon|monsters?|level|recipes|map|vaults)$/i;
const SAMPLE_BYTES = 65_536;
/** A folder of notes can be large, and looking into a file reads all of it. */
const MOST_READ = PACK_LIMITS.fileBytes;

/** Warns of each file that seems meant for Tallow, but has a name or a place where Tallow does not read it. */
export function misplacedFiles(mod: ModSource & Partial<Carrying>): Problem[] {
  const { id = mod.name, fileList = [] } = readManifest(mod);
  const list = new FileMatcher(fileList);
  const all = new Map<string, Contents>([
    ...(mod.unread ?? []).map(({ path, file }) => [path, file] as const),
    ...[...mod.files].map(([path, bytes]) => [path, { size: bytes.length, read: () => bytes }] as const),
  ]);
  const paths = [...all.keys()]
    .filter((path) => !isJunk(path) && !["litter", "conflict", "note"].includes(fileKind(path)))
    .filter(
      (path) =>
        list.verdict(path) !== "unwanted" &&
        (fileRole(path) === "test" || !SET_ASIDE.test(path) || /^tests\/[^/]+\.lua\./i.test(path)),
    )
    .toSorted(compareText);
  const nested = paths.flatMap((path) => /^(.+\/)mod\.json$/i.exec(path)?.[1] ?? []);

  let unspent: number = MOST_READ;
  const sample = (path: string): string => {
    const file = all.get(path);
    if (file === undefined || file.size > unspent) return "";
    unspent -= file.size;
    const bytes = file.read();
    return "error" in bytes ? "" : decodeText(bytes.subarray(0, SAMPLE_BYTES));
  };
  let required: ReadonlySet<string> | undefined;
  const isRequired = (path: string): boolean => (required ??= new Set(referencesOf(mod).flatMap(exactPaths))).has(path);

  function mistakeOf(path: string): string | undefined {
    const inner = nested.find((folder) => path.startsWith(folder));
    if (inner !== undefined) {
      if (path.slice(inner.length).toLowerCase() !== MANIFEST_PATH) return undefined;
      // A library may be copied in with its manifest.
      if ([...mod.files.keys()].some((each) => each.startsWith(inner) && isRequired(each))) return undefined;
      return `${quote(inner)} is a mod inside this one, and is not loaded. Move its files up beside this mod's own, or move the folder out.`;
    }
    const role = fileRole(path);
    const isScript = role === "lua" || role === "test";
    const meant = isScript && isRequired(path) ? undefined : meantPath(path, all, () => sample(path));
    if (meant === undefined || meant.path === path) return undefined;
    const remedy = all.has(meant.path)
      ? `There is a ${quote(meant.path)} already, so keep only one of them.`
      : `${folderOf(meant.path) === folderOf(path) ? "Rename" : "Move"} it to ${quote(meant.path)}.`;
    return `${meant.reason} ${remedy}`;
  }

  return paths.flatMap((file) => {
    const message = mistakeOf(file);
    return message === undefined ? [] : problemAt({ mod: id, file, line: 1 }, message, "warning");
  });
}

/** Where a file would be read as what it seems to be. */
function meantPath(
  path: string,
  all: ReadonlyMap<string, unknown>,
  text: () => string,
): { readonly path: string; readonly reason: string } | undefined {
  const single = path.replace(DOUBLED, "$1");
  const name = single.slice(folderOf(single).length);
  const role = fileRole(path);
  const kind = dataKindOf(single, text);
  const home = kind && HOMES[kind];
  const isHome = home === undefined || fileRole(single) === kind;
  const stem = name.replace(/(\.txt)?\.[^.]*$/i, "");
  const placed = isHome ? single : `${home.folder}/${stem}.${home.ending}`;
  if (single !== path && (!/\.json$/i.test(single) || /^(mod\.json$|stages\/)/i.test(single))) {
    return { path: placed, reason: "this file's name has two extensions, though your system may hide the last." };
  }
  if (!isHome) {
    return {
      path: placed,
      reason: `this looks like ${home.what}, which Tallow reads only from ${home.folder}/*.${home.ending}.`,
    };
  }
  if (/^init(\.(lua|luau|lau|txt))?$/i.test(path) && (role === "lua" || !all.has("init.lua"))) {
    return { path: "init.lua", reason: "a mod starts from a file with exactly the name init.lua." };
  }
  if (
    /^[^/]+\/init\.lua$/i.test(path) &&
    role === "lua" &&
    !all.has("init.lua") &&
    /^[ \t]*(define|patch)\./m.test(text())
  ) {
    return { path: "init.lua", reason: "a mod starts from the init.lua that is beside its mod.json." };
  }
  if (role === "lua" && declaresTests(text())) {
    return { path: `tests/${name}`, reason: "this has tests, which run only from the folder tests/." };
  }
  if (/^stage\/.+\.json$/i.test(path)) return { path: `stages/${name}`, reason: "stages are read only from stages/." };
  return undefined;
}

function dataKindOf(path: string, text: () => string): keyof typeof HOMES | undefined {
  if (/\.recipe$/i.test(path)) return "recipe";
  if (/\.vault$/i.test(path)) return "vault";
  if (fileKind(path) !== "unknown" || !(MAY_BE_DATA.test(path) || /^(monsters|levels|vaults)\//i.test(path)))
    return undefined;
  const written = text();
  const rows = written.split("\n").filter((row) => !/^\s*(#|$)/.test(row));
  // A list of keys has lines such as "N: north" too, but no numbers or colours between colons.
  const hasFigures = rows.some((row) => /^\s*[A-Z]\s*:(.*:)?\s*([\d#$]|\w\s*(:|$))/.test(row));
  // Notes may quote a record or a recipe, but they do not begin with one.
  if (readHead(rows[0] ?? "").key === "N" && looksLikeEditFile(written) && hasFigures) return "monsters";
  if (/^monster\/.+\.(txt|dat)$/i.test(path) && written === "") return "monsters";
  const { values } = parseRecipe(written);
  const opensRecipe = parseRecipe(rows.slice(0, rows[0]?.trim() === "msg" ? 2 : 1).join("\n")).values.size > 0;
  if (opensRecipe && (values.has("layoutstyle") || values.size > Math.max(1, rows.length / 2))) return "recipe";
  const { vault, problems } = parseVault(written);
  return problems.length === 0 && vault.rows.some((row) => row.includes("#")) ? "vault" : undefined;
}
