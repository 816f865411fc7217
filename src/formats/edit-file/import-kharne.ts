import { errorOn } from "../../protocol/problem.ts";
import type { Conversion, ImportJob, Refusal, Skipped } from "../importing/reader.ts";
import { problemsIn, REPORT_PATH } from "../importing/report.ts";
import { nameOfFile } from "../mod/mod-paths.ts";
import { decodeText } from "../text/text.ts";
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

/** Kharne's format is Tallow's own. A bad record stays on its lines as a comment, to be mended there. */
export function convertKharne({ file }: Pick<ImportJob, "file">): Conversion | Refusal {
  const text = decodeText(file.bytes);
  const { records, names = [], problems } = parseEditFile(text);
  const good = new Set(records.map(({ line }) => line));
  const faults = new Map(problems.map(({ line, message }) => [line, message.replace(/^".*?" is left out: /, "")]));
  const broken: { readonly name: string; reason: string | undefined }[] = [];
  let [count, isGood] = [0, false];
  const lines = (names.length > 0 ? text.split("\n") : []).map((line, index) => {
    if (readHead(line).key === "N") {
      const name = printable(names[count++] || `Record on line ${index + 1}`);
      isGood = good.has(index + 1);
      const excess = count > MOST_RECORDS ? `a file may have at most ${MOST_RECORDS} records.` : undefined;
      if (!isGood) broken.push({ name, reason: excess });
    }
    const last = isGood ? undefined : broken.at(-1);
    if (last) last.reason ??= faults.get(index + 1);
    return isGood || /^\s*(?:#|$)/.test(line) ? line : `# ${line}`;
  });
  const skipped = broken.map(({ name, reason = "it has an error." }) => ({ name, reason }));
  if (records.length === 0)
    return { format: "kharne", skipped, problems: problemsIn(file.name, [...problems, errorOn(1, NO_MONSTER)]) };
  const path = `monsters/${nameOfFile(file.name.replaceAll("\\", "/")).replace(/^\.+/, "_").slice(0, 100)}.txt`;
  return {
    format: "kharne",
    kind: "monster",
    imported: records.length,
    skipped,
    files: new Map([[path, rewriteEditFile(lines.join("\n"))]]),
    problems: problemsIn(file.name, problems),
    summary: importedMonsters(records.length, "Kharne", skipped),
    sections: [],
  };
}

export async function importKharne(job: ImportJob): Promise<Conversion | Refusal> {
  return convertKharne(job);
}
