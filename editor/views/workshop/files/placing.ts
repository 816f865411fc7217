import { looksLikeEditFile } from "../../../../src/formats/edit-file/edit-file.ts";
import { fileRole, isConflictCopy, isMediaPath, isSoundPath } from "../../../../src/formats/mod/mod-paths.ts";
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
  if (isMediaPath(path)) return path === name && isSoundPath(name) ? `sounds/${name}` : path;
  const kind = kindOf(name, bytes);
  if (!kind) return path;
  const placed = `${FOLDERS[kind]}/${name}`;
  return fileRole(placed) === kind
    ? placed
    : `${placed.replace(/\.txt$/i, "").replace(/\.(recipe|vault)$/i, "")}.${EXTENSIONS[kind]}`;
}

/** A loose PNG or sound is a new version of the mod's one of that name, wherever that is. */
export function placeAmong(path: string, bytes: Uint8Array, present: ModFiles | undefined): string {
  if (!isMediaPath(path)) return placeFor(path, bytes);
  const isNamesake = (other: string): boolean =>
    !isConflictCopy(other) && fileName(other).toLowerCase() === path.toLowerCase();
  const [only, another] = [...(present?.keys() ?? [])].filter(isNamesake);
  return only !== undefined && another === undefined ? only : placeFor(path, bytes);
}

/** Why a file that Tallow does not read is only kept. */
export function whyUnread(path: string): string {
  if (/\.(jpe?g|gif|webp|avif|bmp|tiff?|svg|heic|psd|xcf|ase(prite)?)$/i.test(path))
    return "It is only kept. To use it as a picture, save it as a PNG.";
  if (/\.(m4a|mp4|aac|aiff?|wma|webm|caf|midi?)$/i.test(path))
    return "It is only kept. To use it as a sound, save it as WAV, OGG, MP3 or FLAC.";
  return "It is no Lua, monster file, recipe or vault, so it is only kept.";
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
