import { snakeCase } from "../../../../src/formats/mod/id.ts";
import { nameOfFile } from "../../../../src/formats/mod/mod-paths.ts";
import { parseRecipe } from "../../../../src/formats/recipe/recipe.ts";
import { needsConversion } from "../../../../src/formats/text/conversion.ts";
import { decodeText, isBinary } from "../../../../src/formats/text/text.ts";
import { parseVault } from "../../../../src/formats/vault/vault.ts";
import { withLevelsOfOrigin } from "../../../project/drafts/seed-names.ts";
import { asUtf8 } from "../../../project/encodings/ask-encoding.tsx";
import { type ChosenFile, readBytes } from "../../../ui/chosen-files.ts";
import { notify } from "../../../ui/notices.tsx";
import { copyOfLevel } from "./copying.ts";
import { importForeignFiles } from "./foreign-import.ts";
import type { Maps } from "./maps.ts";
import { pathFor } from "./mods.ts";
import { addFiles, freeFileName, nearestDraft } from "./saving.ts";

const MOST_BYTES = 1_100_000;
const MOST_FILES = 200;

/** Keeps a recipe or a vault in a draft, and shows it. False if the text is neither. */
function importText(maps: Maps, text: string, wantedName: string): boolean {
  if (text.length > MOST_BYTES) return false;
  const isVault = parseVault(text).vault.rows.length > 0;
  const { lines, params } = parseRecipe(isVault ? "" : text);
  // Any line reads as a layout's param, so a recipe needs one key that is not.
  if (!isVault && lines.size === params.size) return false;
  const [kind, shown] = [isVault ? "vault" : "recipe", maps.subject.peek()] as const;
  // The text of the recipe on show is a copy of that, and goes on showing the same level.
  const copy = !isVault && shown?.file?.text.trim() === text.trim() ? copyOfLevel(maps, shown) : undefined;
  const draft = copy?.draft ?? nearestDraft(maps);
  const kept = isVault ? text : (copy?.textIn(draft) ?? withLevelsOfOrigin(text, maps.mods.all.peek()));
  const name = freeFileName(maps.mods, draft, kind, snakeCase(wantedName) || kind);
  if (!addFiles(maps, draft, { [pathFor(kind, name)]: kept }, copy?.needs)) return true;
  maps.route.open({ kind, id: `${draft}:${name}`, ...copy?.at });
  notify({ topic: "maps", text: `Kept as ${pathFor(kind, name)} in the draft ${draft}.` });
  return true;
}

export async function importFiles(maps: Maps, chosen: readonly ChosenFile[]): Promise<void> {
  const files = await importForeignFiles(maps, chosen);
  if (files.length > MOST_FILES) {
    notify({ tone: "error", text: `That is ${files.length} files. Open at most ${MOST_FILES} at once.` });
    return;
  }
  for (const { file } of files) {
    const bytes = file.size > MOST_BYTES ? undefined : await readBytes(file);
    const text = bytes && needsConversion(file.name, bytes) ? await asUtf8(file.name, bytes) : bytes;
    if (bytes && !text) continue;
    if (text && !isBinary(text) && importText(maps, decodeText(text), nameOfFile(file.name))) continue;
    const reason = bytes ? "is neither a recipe nor a vault" : "is too large to be a recipe or a vault";
    notify({ tone: "error", text: `${file.name} ${reason}. The Workshop takes other files of a mod.` });
  }
}

/** Ignores a paste into a text box. */
export function importPaste(maps: Maps, { target, clipboardData }: ClipboardEvent): void {
  if (target instanceof Element && target.closest("input, textarea, .code-editor, dialog")) return;
  const text = clipboardData?.getData("text/plain") ?? "";
  if (text === "" || importText(maps, text.replaceAll(/\r\n?/g, "\n"), "pasted")) return;
  notify({ tone: "error", topic: "maps", text: 'That is not a recipe. One has lines such as "layoutstyle cave".' });
}
