import type { Command } from "commander";
import { parseEditFile } from "../../formats/edit-file.ts";
import { rewriteEditFile } from "../../formats/edit-writer.ts";
import { PACK_LIMITS } from "../../formats/mod-paths.ts";
import { decodeText, encodeText, isBinary } from "../../formats/text.ts";
import { inFile, Mistake } from "../../protocol/problem.ts";
import { isSameFile, readNamedFile, writing } from "../files.ts";
import { forceOption } from "../options.ts";
import type { Output } from "../output.ts";
import { writeOutput } from "../writing/guard.ts";
import { earlierTidyOf } from "../writing/kinds.ts";

interface TidyOptions {
  readonly out?: string;
  readonly force?: boolean;
}

export function addTidy(program: Command, output: Output): void {
  program
    .command("tidy")
    .description("write an edit file back out in the standard spelling, with nothing lost")
    .argument("<file>", "a monster edit file")
    .option("-o, --out <file>", "where to write it (default: over the file)")
    .addOption(forceOption())
    .action((file: string, options: TidyOptions) => tidy(file, options, output));
}

function tidy(file: string, { out = file, force }: TidyOptions, output: Output): void {
  const bytes = readNamedFile(file, PACK_LIMITS.fileBytes);
  if (isBinary(bytes)) throw new Mistake(`"${file}" is not text.`);
  const text = decodeText(bytes);
  const { records, problems } = parseEditFile(text);
  output.report({ problems: inFile("", file, problems) });
  output.fields({ records: records.length });
  if (records.length === 0) return output.line("It has no record to write, and nothing was changed.");
  const tidied = rewriteEditFile(text);
  const isInPlace = writing(out, () => isSameFile(file, out));
  writeOutput(out, encodeText(tidied), earlierTidyOf(tidied), { force: force || isInPlace, inputs: [] });
  output.fields({ file: out });
  output.line(`Wrote ${records.length} ${records.length === 1 ? "record" : "records"} to ${out}.`);
}
