import { engineDeclarations } from "../../api/declarations.ts";
import { type GlobalUse, globalUse, undefinedGlobals } from "../../formats/lua/lua-globals.ts";
import { numeralValue } from "../../formats/lua/lua-literal.ts";
import { parseLua } from "../../formats/lua/lua-parser.ts";
import { type Field, type LuaFinding, type Table, textOfLiteral } from "../../formats/lua/lua-tree.ts";
import { type ModuleRead, moduleReads } from "../../formats/lua/module-reads.ts";
import { fileRole, isModLua } from "../../formats/mod/mod-paths.ts";
import { idOf, sortedFiles } from "../../formats/mod/mod-source.ts";
import { lineFinder } from "../../formats/text/line-finder.ts";
import { decodeText } from "../../formats/text/text.ts";
import { quote } from "../../formats/text/wording.ts";
import { STANDARD_GLOBALS } from "../../lua/environment.ts";
import { memoOfFiles } from "../../packs/file-memo.ts";
import type { ModSource } from "../../protocol/mods.ts";
import { type Numeric, toInteger } from "../../protocol/numeric.ts";
import { type Problem, problemAt } from "../../protocol/problem.ts";
import { nearest } from "../../protocol/suggestion.ts";
import type { ModuleIndex } from "./module-index.ts";

interface ParsedFile {
  readonly syntaxError: LuaFinding | undefined;
  readonly repeatedKeys: readonly LuaFinding[];
  readonly use: GlobalUse;
  readonly reads: readonly ModuleRead[];
  readonly lineAt: (offset: number) => number;
}

const read = memoOfFiles((_mod, _path, bytes): ParsedFile => {
  const source = decodeText(bytes);
  const [tree, lineAt] = [parseLua(source), lineFinder(source)];
  const tables = tree.error ? [] : tree.nodes.filter((node) => node.type === "table");
  const repeatedKeys = tables.flatMap((table) => repeatedKeysOf(table, lineAt));
  return { syntaxError: tree.error, repeatedKeys, use: globalUse(tree, source), reads: moduleReads(tree), lineAt };
});

/** Warns of what reading a mod's Lua shows, in code that has not run too. `reported` are the errors of its load. */
export function luaMistakes(source: ModSource, reported: readonly Problem[], modules: ModuleIndex): Problem[] {
  const mod = idOf(source);
  const files = sortedFiles(source.files)
    .filter(([file]) => isModLua(file))
    .map(([file, bytes]) => ({ file, ...read(mod, file, bytes) }));
  const usesOf = (some: typeof files): GlobalUse[] => some.map(({ use }) => use);
  // What only a test sets is nil in play.
  const played = files.filter(({ file }) => fileRole(file) !== "test");
  const inTests = undefinedGlobals(usesOf(files), givenGlobals());
  const inPlay = undefinedGlobals(usesOf(played), givenGlobals());
  // A module may gain members as it runs, so only a near miss that nothing here sets is reported.
  const misspelt = ({ module, key: { text, start, end } }: ModuleRead): LuaFinding[] => {
    const members = modules.membersOf(mod, module);
    if (members === undefined || members.has(text) || files.some(({ use }) => use.members.has(text))) return [];
    const fix = nearest(text, members);
    return fix === undefined ? [] : [{ start, end, message: `${module} has no "${text}". Did you mean "${fix}"?` }];
  };
  return files.flatMap(({ file, syntaxError, repeatedKeys, use, reads, lineAt }) => {
    const undefinedIn = fileRole(file) === "test" ? inTests : inPlay;
    const hasFailed = reported.some((each) => each.severity === "error" && each.mod === mod && each.file === file);
    return [
      ...(syntaxError && !hasFailed ? [syntaxError] : []),
      ...undefinedIn(use),
      ...repeatedKeys,
      ...reads.flatMap(misspelt),
    ]
      .toSorted((a, b) => a.start - b.start)
      .map(({ start, message }) => problemAt({ mod, file, line: lineAt(start) }, message, "warning"));
  });
}

function givenGlobals(): string[] {
  const { functions, values, namespaces } = engineDeclarations();
  const api = [...functions, ...values, ...namespaces].map(({ name }) => name).filter((name) => !name.includes("."));
  return [...api, ...STANDARD_GLOBALS];
}

/** As a key, `1.0` is `1`. */
function keyOfNumeral(numeral: string): Numeric {
  const value = numeralValue(numeral);
  return toInteger(value) ?? value;
}

function repeatedKeysOf({ fields }: Table, lineAt: ParsedFile["lineAt"]): LuaFinding[] {
  const earlier = new Map<string | Numeric, Field>();
  return fields.flatMap((field) => {
    const key =
      field.name?.text ?? (field.key?.type === "number" ? keyOfNumeral(field.key.text) : textOfLiteral(field.key));
    if (key === undefined) return [];
    const first = earlier.get(key);
    earlier.set(key, field);
    if (first === undefined) return [];
    const shown = typeof key === "string" ? quote(key) : `[${key}]`;
    const message = `${shown} is also set on line ${lineAt(first.start)} of this table. The last one counts.`;
    return { start: field.start, end: field.end, message };
  });
}
