import type { Command } from "commander";
import { firstUtf8Line, needsConversion } from "../../formats/text/conversion.ts";
import { type EditFile, parseEditFile } from "../../formats/edit-file/edit-file.ts";
import { rewriteEditFile } from "../../formats/edit-file/edit-writer.ts";
import { PACK_LIMITS } from "../../formats/mod/mod-paths.ts";
import { encodeText, encodingUsed, hasControls, isBinary, readText, textProblem } from "../../formats/text/text.ts";
import { inFile, Mistake } from "../../protocol/problem.ts";
import { describeReading, encodingOption } from "../encoding.ts";
import { createFile, isSameFile, isTaken, readNamedFile, writing } from "../files.ts";
import { forceOption, type WritingOptions } from "../options.ts";
import type { Output } from "../output.ts";
import { writeOutput } from "../writing/guard.ts";
import { earlierTidyOf } from "../writing/kinds.ts";

interface TidyOptions extends WritingOptions {
  readonly encoding?: string;
}

/** Files that are never edit files, even if they quote a record. */
const OTHER_KINDS = /\.(lua|json|recipe|vault|md)$/i;

export function addTidy(program: Command, output: Output): void {
  program
    .command("tidy")
    .description("write an edit file back out in the standard spelling, or convert any text file to UTF-8")
    .argument("<file>", "a monster edit file or, with --encoding, any text file")
    .option("-o, --out <file>", "where to write it (default: over the file)")
    .addOption(encodingOption("convert the file from this encoding, such as windows-1251"))
    .addOption(forceOption())
    .action((file: string, options: TidyOptions) => tidy(file, options, output));
}

function tidy(file: string, options: TidyOptions, output: Output): void {
  const { out = file, force } = options;
  const bytes = readNamedFile(file, PACK_LIMITS.fileBytes);
  const encoding = encodingToConvert(file, bytes, options, output);
  if (isBinary(bytes) && encoding === undefined && !needsConversion(file, bytes)) throw notText(file);
  const read = readText(bytes, encoding);
  if ("problem" in read) return output.report({ problems: inFile("", file, [read.problem]) });
  if (encoding !== undefined && hasControls(read.text)) throw notText(file);

  const { records, problems } = recordsToTidy(file, read.text, options);
  output.report({ problems: inFile("", file, problems) });
  output.fields({ records: records.length });
  const isInPlace = writing(out, () => isSameFile(file, out));
  if (records.length === 0 && encoding === undefined && (isInPlace || options.encoding === undefined)) {
    return output.line(
      options.encoding ? "Nothing was changed." : "It has no record to write, and nothing was changed.",
    );
  }
  const tidied = records.length > 0 ? rewriteEditFile(read.text) : read.text;
  // A wrong encoding also decodes without an error, so keep the original for the user to go back to.
  const kept = isInPlace && encoding !== undefined ? keepOriginal(file, bytes) : undefined;
  writeOutput(out, encodeText(tidied), earlierTidyOf(tidied), { force: force || isInPlace, inputs: [] });
  output.fields({ file: out, encoding, kept });
  if (encoding !== undefined) output.line(describeReading(file, bytes, encoding));
  const counted = `${records.length} ${records.length === 1 ? "record" : "records"}`;
  output.line(records.length > 0 ? `Wrote ${counted} to ${out}.` : `Wrote ${out} as UTF-8.`);
  if (kept !== undefined) output.line(`The file as it was is ${kept}. To try another encoding, put that back first.`);
}

/** None if the file is only to be converted. */
function recordsToTidy(file: string, text: string, { encoding }: TidyOptions): Pick<EditFile, "records" | "problems"> {
  const none = { records: [], problems: [] };
  if (OTHER_KINDS.test(file)) {
    if (encoding !== undefined) return none;
    throw new Mistake(`"${file}" is not an edit file. To convert it to UTF-8, give --encoding.`);
  }
  const parsed = parseEditFile(text);
  // Notes can have a line that passes for a record, such as "n: go north".
  const mayBeNotes = parsed.records.length === 0 || parsed.problems.some(({ severity }) => severity === "error");
  return encoding !== undefined && mayBeNotes ? none : parsed;
}

/** Undefined if the file is to be read as a mod's text is. Converting UTF-8 once more would garble it. */
function encodingToConvert(file: string, bytes: Uint8Array, options: TidyOptions, output: Output): string | undefined {
  const { encoding, force } = options;
  if (encoding === undefined) return undefined;
  if (force) return encodingUsed(bytes, encoding);
  const problem = textProblem(bytes);
  if (problem === undefined) return void output.line(`${file} needs no converting.`);
  const line = firstUtf8Line(bytes);
  if (line === undefined) return encoding;
  throw new Mistake(
    `"${file}" mixes encodings: line ${line} is UTF-8, and converting would garble it. Retype line ${problem.line} in an editor, or give --force.`,
  );
}

function keepOriginal(file: string, bytes: Uint8Array): string {
  let kept = `${file}.bak`;
  for (let number = 2; isTaken(kept); number++) kept = `${file}.${number}.bak`;
  createFile(kept, bytes);
  return kept;
}

function notText(file: string): Mistake {
  return new Mistake(`"${file}" is not text.`);
}
