import { type EditRecord, parseEditFile } from "../../formats/edit-file/edit-file.ts";
import { sortedFiles } from "../../formats/mod/mod-source.ts";
import { wrongKindOfFile } from "../../formats/text/look-alikes.ts";
import { fileRole, isDataFile, nameOfFile } from "../../formats/mod/mod-paths.ts";
import { decodeText } from "../../formats/text/text.ts";
import { parseVault } from "../../formats/vault/vault.ts";
import { addTo } from "../../protocol/grouping.ts";
import {
  catchMistake,
  hasErrors,
  inFile,
  Mistake,
  type Origin,
  type Problem,
  problemAt,
} from "../../protocol/problem.ts";
import { Given, isPlainObject } from "../../schema/given.ts";
import type { Contributions, WrittenDefinition } from "../contributions.ts";
import { recordKey } from "../faults.ts";
import { memoOfFiles } from "../file-memo.ts";
import type { OrderedMod } from "../load-order.ts";
import { recipeFields } from "./recipes.ts";

interface Found {
  readonly name: string;
  readonly written: Omit<WrittenDefinition, "id">;
}

interface ParsedFile {
  readonly found: readonly Found[];
  readonly names?: readonly string[];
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
  return sortedFiles(files).flatMap(([path, bytes]) => {
    if (!isDataFile(path)) return [];
    const { found, names, problems: flaws } = readFile(manifest.id, path, bytes);
    if (names !== undefined) addTo(contributions.recordNames, manifest.id, names);
    const problems = [...flaws];
    for (const { name, written } of found) {
      if (dropped.has(recordKey(written.origin))) continue;
      const id = catchMistake(() => contributions.define(name, written));
      if (id instanceof Mistake) problems.push(problemAt(written.origin, id.message));
    }
    return problems;
  });
}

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
  const definition = (
    kind: string,
    line: number,
    fields: readonly (readonly [string, unknown])[],
    lineNumbers: Iterable<readonly [string, number]>,
    record?: EditRecord,
  ): Found => {
    const lines = new Map(Array.from(lineNumbers, ([field, number]) => [field, at(number)]));
    const written = { kind, origin: at(line), given: givenOf(fields, lines), fromFile: { lines, record } };
    return { name: record?.id ?? nameOfFile(file), written };
  };
  const role = fileRole(file);
  if (role === "recipe") {
    const { fields, lines, problems } = recipeFields(text);
    return { found: [definition(role, 1, Object.entries(fields), lines)], problems: inFile(mod, file, problems) };
  }
  if (role === "vault") {
    const { vault, lines, problems } = parseVault(text);
    const found = hasErrors(problems) ? [] : [definition(role, 1, Object.entries(vault), lines)];
    return { found, problems: inFile(mod, file, problems) };
  }
  const { records, names, problems } = parseEditFile(text);
  const found = records.map((record) => {
    const fields = record.extras.map(({ field, value }) => [field, value] as const);
    const lines = record.extras.map(({ field, line }) => [field, line] as const);
    return definition("monster", record.line, fields, lines, record);
  });
  return { found, names, problems: inFile(mod, file, problems) };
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
