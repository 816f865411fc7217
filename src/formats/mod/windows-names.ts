import isValidFilename from "valid-filename";
import type { ModSource } from "../../protocol/mods.ts";
import { type Problem, problemAt } from "../../protocol/problem.ts";
import { idOf, sortedFiles } from "./mod-source.ts";
import { quote } from "../text/wording.ts";

/** An error for each file that could not be unzipped on Windows. */
export function windowsNameProblems(mod: ModSource): Problem[] {
  return sortedFiles(mod.files).flatMap(([file]) => {
    const [fault] = file.split("/").flatMap((name) => faultOf(name) ?? []);
    if (fault === undefined) return [];
    return problemAt(
      { mod: idOf(mod), file, line: 1 },
      `Windows forbids the path ${quote(file)}: ${fault}. Rename it.`,
    );
  });
}

function faultOf(name: string): string | undefined {
  if (/[. ]$/.test(name)) return `${quote(name)} ends in a dot or a space`;
  if (!isValidFilename(`_${name}`)) return `${quote(name)} has one of < > : " | ? *`;
  // The library knows the names of devices, but not that an extension makes no difference.
  const stem = name.split(".", 1).join().trimEnd().normalize("NFKC");
  return /^\w+$/.test(stem) && !isValidFilename(stem) ? `${quote(stem)} is the name of a device` : undefined;
}
