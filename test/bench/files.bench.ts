import { mergeFiles } from "../../editor/storage/text-merge.ts";
import { type Backup, readBackup, writeBackup } from "../../src/formats/pack/backup.ts";
import { carriedMod } from "../../src/formats/mod/carried-files.ts";
import { encodeText, textProblem } from "../../src/formats/text/text.ts";
import { bundled } from "../support/mods.ts";
import { timed } from "./harness/row.ts";

const lines = (count: number) => Array.from({ length: count }, (_, line) => `local x${line} = "ёж ${line}"\n`).join("");

function tenCopiesOfBase(): Backup {
  const drafts = Array.from({ length: 10 }, (_, key) => ({ ...bundled("base")[0], key: String(key) }));
  return { drafts, installed: [], saves: [], profiles: { all: [], active: "" }, keys: {}, trials: {} };
}

export const rows = [
  timed({
    name: "backup of ten copies of base: writing",
    target: 500,
    prepare() {
      const backup = tenCopiesOfBase();
      return () => writeBackup(backup);
    },
  }),
  timed({
    name: "backup of ten copies of base: reading",
    target: 500,
    prepare() {
      const zip = writeBackup(tenCopiesOfBase());
      return () => readBackup(zip);
    },
  }),
  timed({
    name: "choosing the files that base carries",
    target: 5,
    prepare() {
      const [base] = bundled("base");
      return () => carriedMod(base);
    },
  }),
  timed({
    name: "merging two tabs' edits to 40,000 lines",
    target: 100,
    prepare() {
      const text = lines(40_000);
      const [base, mine, theirs] = [text, `-- mine\n${text}`, text.replace("x30000 ", "y ")].map(encodeText);
      return () => mergeFiles(base, mine, theirs);
    },
  }),
  timed({
    name: "finding the bad line at the end of 40,000",
    target: 100,
    prepare() {
      const bytes = Buffer.concat([encodeText(lines(40_000)), Buffer.from("é\n", "latin1")]);
      return () => textProblem(bytes);
    },
  }),
];
