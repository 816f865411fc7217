import { errorOn, type LineProblem } from "../../protocol/problem.ts";
import type { Conversion, ImportJob, NamedBytes, Refusal, Skipped } from "../importing/reader.ts";
import { problemsIn, REPORT_PATH } from "../importing/report.ts";
import { addOnManifest } from "../mod/manifest.ts";
import { MANIFEST_PATH, nameOfFile } from "../mod/mod-paths.ts";
import { readManifest } from "../mod/mod-source.ts";
import type { NumberedLine } from "../text/conversion.ts";
import { decodeText, encodeText } from "../text/text.ts";
import { printable } from "../text/wording.ts";
import { MOST_RECORDS, parseEditFile, readHead } from "./edit-file.ts";
import { rewriteEditFile } from "./edit-writer.ts";

export const NO_MONSTER = "no monster could be read, so no mod was made.";

/** The first sentences of the summary of any monster file. */
export function importedMonsters(count: number, title: string, { length }: readonly Skipped[]): string[] {
  return [
    `Imported ${count} ${count === 1 ? "monster" : "monsters"} in the format of ${title}.`,
    ...(length > 0 ? [`Skipped ${length}, listed in ${REPORT_PATH}.`] : []),
  ];
}

/** Leaving one record out can break another that names it, and a game lists only so many errors at once. */
const MOST_CHECKS = 10;

/** Kharne's format is Tallow's own, so only the game can tell which records have bad values. */
export async function importKharne({ id, game, file, check }: ImportJob): Promise<Conversion | Refusal> {
  const { manifest } = readManifest(game);
  const refused: LineProblem[] = [];
  let made = convertKharne(file);
  for (let round = 0; check && manifest && "files" in made && round < MOST_CHECKS; round++) {
    const written = [...made.files, [MANIFEST_PATH, addOnManifest(id, manifest, {})] as const];
    const files = new Map(written.map(([path, it]) => [path, typeof it === "string" ? encodeText(it) : it]));
    const errors = (await check({ name: id, files })).filter(
      ({ severity, mod, file: path }) => severity === "error" && mod === id && path !== MANIFEST_PATH,
    );
    if (errors.length === 0) break;
    refused.push(...errors);
    made = convertKharne(file, refused);
  }
  return made;
}

/** A record with an error, or with a line that the game `refused`, stays on its lines as a comment, to be mended there. */
export function convertKharne(file: NamedBytes, refused: readonly LineProblem[] = []): Conversion | Refusal {
  const text = decodeText(file.bytes);
  const { records, names = [], problems: ofSyntax } = parseEditFile(text);
  const problems = [...ofSyntax, ...refused];
  const parsed = new Set(records.map(({ line }) => line));
  const faults = new Map(problems.map(({ line, message }) => [line, message.replace(/^".*?" is left out: /, "")]));
  const skipped: Skipped[] = [];
  const [preamble = [], ...blocks] = splitAtRecords(names.length > 0 ? text : "");
  const kept = blocks.map((block, index) => {
    const start = block[0]?.line ?? 0;
    const fault = block.map(({ line }) => faults.get(line)).find(Boolean);
    if (parsed.has(start) && fault === undefined) return block.map((line) => line.text);
    const unlisted = index < MOST_RECORDS ? "it has an error." : `a file may have at most ${MOST_RECORDS} records.`;
    skipped.push({ name: printable(names[index] || `Record on line ${start}`), reason: fault ?? unlisted });
    return block.map(asComment);
  });
  const imported = blocks.length - skipped.length;
  if (imported === 0)
    return { format: "kharne", skipped, problems: problemsIn(file.name, [...problems, errorOn(1, NO_MONSTER)]) };
  const path = `monsters/${nameOfFile(file.name.replaceAll("\\", "/")).replace(/^\.+/, "_").slice(0, 100)}.txt`;
  return {
    format: "kharne",
    kind: "monster",
    imported,
    skipped,
    files: new Map([[path, rewriteEditFile([preamble.map(asComment), ...kept].flat().join("\n"))]]),
    problems: problemsIn(file.name, problems),
    summary: importedMonsters(imported, "Kharne", skipped),
    sections: [],
  };
}

/** The lines before the first record, and then those of each record. */
function splitAtRecords(text: string): NumberedLine[][] {
  const blocks: NumberedLine[][] = [[]];
  for (const [index, line] of text.split("\n").entries()) {
    if (readHead(line).key === "N") blocks.push([]);
    blocks.at(-1)?.push({ line: index + 1, text: line });
  }
  return blocks;
}

function asComment({ text }: NumberedLine): string {
  return /^\s*(?:#|$)/.test(text) ? text : `# ${text}`;
}
