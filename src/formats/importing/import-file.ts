import type { ModSource } from "../../protocol/mods.ts";
import { errorOn, inFile } from "../../protocol/problem.ts";
import { entriesOf } from "../mod/file-tree.ts";
import { addOnManifest } from "../mod/manifest.ts";
import { contentsProblem, MANIFEST_PATH } from "../mod/mod-paths.ts";
import { readManifest } from "../mod/mod-source.ts";
import { decodeText, encodeText, textProblem } from "../text/text.ts";
import { tiledDocumentOf } from "../tiled/recognise.ts";
import type { Conversion, ImportJob, Refusal } from "./reader.ts";
import { foreignFormatOf } from "./readers.ts";
import { REPORT_PATH, reportOf } from "./report.ts";

const UNKNOWN =
  'this is no file that Tallow imports. It reads monster files, whose records open with "N:" or "name:", Crawl\'s .des and Tiled\'s .tmx and .tmj.';

export type Import = (Conversion & { readonly mod: ModSource }) | Refusal;

/** Makes a mod out of another tool's file. */
export async function importFile(job: ImportJob): Promise<Import> {
  const { id, game, file } = job;
  const { id: gameId = game.name, manifest, problems } = readManifest(game);
  if (!manifest) return { problems: inFile(gameId, MANIFEST_PATH, problems) };
  const format = foreignFormatOf(file.bytes);
  const unread = format === undefined ? errorOn(1, whyUnknown(file.bytes)) : textProblem(file.bytes);
  if (format === undefined || unread) return { problems: inFile("", file.name, unread ? [unread] : []) };

  const made = await (await format.load())(job);
  if (!("files" in made)) return made;
  const written = [
    ...made.files,
    [MANIFEST_PATH, addOnManifest(id, manifest, { description: made.summary[0] }, made.settings)],
    [REPORT_PATH, reportOf(made)],
  ] as const;
  const files = new Map(written.map(([path, it]) => [path, typeof it === "string" ? encodeText(it) : it]));
  const excess = contentsProblem(entriesOf(files));
  if (excess === undefined) return { ...made, mod: { name: id, files } };
  return { format: made.format, problems: [...made.problems, ...inFile("", file.name, [errorOn(1, excess)])] };
}

function whyUnknown(bytes: Uint8Array): string {
  const part = tiledDocumentOf(decodeText(bytes));
  return part === undefined ? UNKNOWN : `this is a ${part} of Tiled's. Import a map that uses it.`;
}
