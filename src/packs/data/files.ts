import { parseEditFile } from "../../formats/edit-file/edit-file.ts";
import { wrongKindOfFile } from "../../formats/text/look-alikes.ts";
import { type FileRole, fileRole } from "../../formats/mod/mod-paths.ts";
import { decodeText } from "../../formats/text/text.ts";
import { compareText } from "../../formats/text/wording.ts";
import { inFile, Mistake, type Origin, type Problem, problemAt } from "../../protocol/problem.ts";
import { Given, isPlainObject } from "../../schema/given.ts";
import type { Contributions, Written } from "../contributions.ts";
import { recordKey } from "../faults.ts";
import { memoOfFiles } from "../file-memo.ts";
import type { OrderedMod } from "../load-order.ts";
import { readRecipeFile } from "./recipes.ts";
import type { DataFile } from "./record.ts";
import { readVaultFile } from "./vaults.ts";

interface Found {
  readonly name: string;
  readonly written: Omit<Written, "id">;
}

interface ParsedFile {
  readonly found: readonly Found[];
  readonly problems: readonly Problem[];
}

/**
 * Adds the definitions in a mod's edit files, recipes and vaults, but for the records in `dropped`. A bad record is
 * among the problems, and the others still load.
 */
export function addDataFiles(
  { manifest, files }: OrderedMod,
  contributions: Contributions,
  dropped: ReadonlySet<string>,
): Problem[] {
  return [...files]
    .sort(([a], [b]) => compareText(a, b))
    .flatMap(([path, bytes]) => {
      if (!DATA_ROLES.includes(fileRole(path))) return [];
      const { found, problems: flaws } = readFile(manifest.id, path, bytes);
      const problems = [...flaws];
      for (const { name, written } of found) {
        try {
          if (!dropped.has(recordKey(written.origin))) contributions.define(name, written);
        } catch (error) {
          if (!(error instanceof Mistake)) throw error;
          problems.push(problemAt(written.origin, error.message));
        }
      }
      return problems;
    });
}

const DATA_ROLES: readonly FileRole[] = ["monsters", "recipe", "vault"];
const readFile = memoOfFiles(parseFile);

function parseFile(mod: string, file: string, bytes: Uint8Array): ParsedFile {
  const text = decodeText(bytes);
  const wrongKind = wrongKindOfFile(text);
  if (wrongKind === undefined) return parseText(mod, file, text);
  // An empty recipe stands in, so that the branches which name it add no errors of their own.
  return { found: parseText(mod, file, "").found, problems: [problemAt({ mod, file, line: 1 }, wrongKind)] };
}

function parseText(mod: string, file: string, text: string): ParsedFile {
  const at = (line: number): Origin => ({ mod, file, line });
  const role = fileRole(file);
  if (role === "monsters") {
    const { records, problems } = parseEditFile(text);
    const found = records.map((record) => {
      const lines = new Map(record.extras.map(({ field, line }) => [field, at(line)]));
      const given = givenOf(
        record.extras.map(({ field, value }) => [field, value]),
        lines,
      );
      return {
        name: record.id,
        written: { kind: "monster", origin: at(record.line), given, fromFile: { lines, record } },
      };
    });
    return { found, problems: inFile(mod, file, problems) };
  }

  const read = role === "recipe" ? readRecipeFile : readVaultFile;
  const { records, problems }: DataFile = read(file, text);
  const found = records.map(({ kind, name, line, fields, lines: numbers }) => {
    const lines = new Map(Object.entries(numbers).map(([field, number]) => [field, at(number)]));
    return {
      name,
      written: { kind, origin: at(line), given: givenOf(Object.entries(fields), lines), fromFile: { lines } },
    };
  });
  return { found, problems: inFile(mod, file, problems) };
}

function givenOf(fields: readonly (readonly [string, unknown])[], lines: ReadonlyMap<string, Origin>): Given {
  // The entries of a vault's legend have lines of their own, such as `legend.k`.
  const placed = fields.map(([name, value]): [string, unknown] =>
    name === "legend" && isPlainObject(value)
      ? [name, new Given([], new Map(Object.entries(value)), (key) => lines.get(`${name}.${key}`))]
      : [name, value],
  );
  return new Given([], new Map(placed), (key) => lines.get(String(key)));
}
