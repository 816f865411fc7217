import { looksLikeEditFile } from "../../../../src/formats/edit-file/edit-file.ts";
import { fileRole, isConflictCopy, isSoundPath } from "../../../../src/formats/mod/mod-paths.ts";
import { parseRecipe } from "../../../../src/formats/recipe/recipe.ts";
import { decodeText, isBinary } from "../../../../src/formats/text/text.ts";
import type { ModFiles } from "../../../../src/protocol/mods.ts";
import { fileName } from "../../../project/drafts/file-address.ts";

const FOLDERS = { monsters: "monsters", recipe: "levels", vault: "vaults" };
const EXTENSIONS = { monsters: "txt", recipe: "recipe", vault: "vault" };
/** Enough of a file to tell its kind by. */
const SAMPLE_BYTES = 65_536;

type DataKind = keyof typeof FOLDERS;

/** Where a loose file belongs in a mod, by its name and failing that by what it holds. */
export function placeFor(path: string, bytes: Uint8Array): string {
  if (fileRole(path) !== "other") return path;
  const name = path.slice(path.lastIndexOf("/") + 1);
  if (path === name && isSoundPath(name)) return `sounds/${name}`;
  const kind = kindOf(name, bytes);
  if (!kind) return path;
  const placed = `${FOLDERS[kind]}/${name}`;
  return fileRole(placed) === kind
    ? placed
    : `${placed.replace(/\.txt$/i, "").replace(/\.(recipe|vault)$/i, "")}.${EXTENSIONS[kind]}`;
}

/** A loose PNG is a new version of the mod's one of that name, wherever that is. Any other stays as it came. */
export function placePicture(path: string, present: ModFiles | undefined): string {
  const isNamesake = (other: string): boolean =>
    !isConflictCopy(other) && fileName(other).toLowerCase() === path.toLowerCase();
  const [only, another] = [...(present?.keys() ?? [])].filter(isNamesake);
  return only !== undefined && another === undefined ? only : path;
}

function kindOf(name: string, bytes: Uint8Array): DataKind | undefined {
  // Some editors add ".txt" to whatever they save.
  if (/\.recipe(\.txt)?$/i.test(name)) return "recipe";
  if (/\.vault(\.txt)?$/i.test(name)) return "vault";
  if (isBinary(bytes) || /\.(md|json)$/i.test(name)) return undefined;
  const text = decodeText(bytes.subarray(0, SAMPLE_BYTES));
  if (looksLikeEditFile(text)) return "monsters";
  const { values } = parseRecipe(text);
  return values.has("layoutstyle") || values.size >= 3 ? "recipe" : undefined;
}

export function isZip(name: string, bytes: Uint8Array): boolean {
  return /\.zip$/i.test(name) || (bytes[0] === 0x50 && bytes[1] === 0x4b && bytes[2] === 3 && bytes[3] === 4);
}
