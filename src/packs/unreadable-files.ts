import { fileRole } from "../formats/mod/mod-paths.ts";
import { sortedFiles } from "../formats/mod/mod-source.ts";
import { textProblem } from "../formats/text/text.ts";
import { inFile, type Problem } from "../protocol/problem.ts";
import { memoOfFiles } from "./file-memo.ts";
import type { OrderedMod } from "./load-order.ts";

const problemsOf = memoOfFiles((mod, path, bytes): Problem[] => {
  const problem = textProblem(bytes);
  return problem ? inFile(mod, path, [problem]) : [];
});

/** An error for each Lua or data file of a mod that is in an encoding which Tallow does not read. */
export function unreadableFiles({ manifest, files }: OrderedMod): Problem[] {
  return sortedFiles(files).flatMap(([path, bytes]) =>
    fileRole(path) === "other" ? [] : problemsOf(manifest.id, path, bytes),
  );
}
