// This goes by tokens alone, because Play and exported games write saves, and would otherwise load the parser.
import type { ModSource } from "../../protocol/mods.ts";
import { stringsAndComments } from "../lua/lua-tokens.ts";
import { lineFinder } from "../text/line-finder.ts";
import { decodeText } from "../text/text.ts";
import { fileRole, isMediaPath, isPicturePath } from "./mod-paths.ts";

/** Text with gaps that only running the code would fill: `"ai." .. name` is `["ai.", ""]`. One part has no gap. */
export type Template = readonly string[];

/** A place where a mod's file names a module, a tile or a sound. */
export interface Reference {
  readonly line: number;
  /** The id before the colon in `require("base:combat")`. */
  readonly mod?: string;
  /** The paths that it may mean. The first that exists is the one. */
  readonly paths: readonly Template[];
}

// In the code that these match, each string is its number in quotes.
const REQUIRE = /\brequire\s*(?:("\d+")|\(((?:[^()]|\([^()]{0,200}\)){1,400})\)|\()/g;
const RENAMED_REQUIRE = /=\s*require\b(?!\s*[("])/g;
const PROTECTED_REQUIRE = /\bx?pcall\s*\(\s*require\s*,((?:[^()]|\([^()]{0,200}\)){1,400})\)/g;
const JOINED = /(?:(?:"\d+"|\w{1,60}(?:\.\w{1,60}){0,5}|\([^()]{0,200}\))\s*\.\.\s*){0,8}"(\d+)"/g;
const LOCAL = /\blocal\s+(\w+)\s*=\s*("\d+"(?:\s*\.\.\s*"\d+")*(?!\s*\.\.)|\{[^{}]*\})/g;
const LOOP = /\bfor\s+\w+\s*,\s*(\w+)\s+in\s+i?pairs\s*\(?\s*(\{[^{}]*\}|\w+)/g;

const GAP: Template = ["", ""];
const MOST_VALUES = 500;

/** The modules, tiles and sounds that a Lua file names, or the tiles that a data file does. Comments name nothing. */
export function referencesIn(path: string, text: string): Reference[] {
  if (fileRole(path) === "lua" || fileRole(path) === "test") return referencesInLua(text);
  return text.split("\n").flatMap((row, index) => {
    const strings = /^\s*#/.test(row) || !/\.png/i.test(row) ? [] : withNumberedStrings(row).strings;
    return strings.filter(isPicturePath).map((picture) => ({ line: index + 1, paths: [[picture]] }));
  });
}

/** What all the Lua files of a mod name. */
export function referencesOf({ files }: ModSource): (Reference & { readonly file: string })[] {
  const scripts = [...files].filter(([file]) => /\.lua$/i.test(file));
  return scripts.flatMap(([file, bytes]) => referencesInLua(decodeText(bytes)).map((each) => ({ ...each, file })));
}

/** The paths that a reference spells out in full. */
export function exactPaths({ paths }: Reference): string[] {
  return paths.flatMap((template) => (template.length === 1 ? template : []));
}

export function fitsTemplate(path: string, [first = "", ...rest]: Template): boolean {
  const last = rest.pop();
  if (last === undefined || !path.startsWith(first)) return path === first && last === undefined;
  let at = first.length;
  for (const part of rest) {
    const found = path.indexOf(part, at);
    if (found < 0) return false;
    at = found + part.length;
  }
  return path.slice(at).endsWith(last);
}

function referencesInLua(text: string): Reference[] {
  const { code, strings } = withNumberedStrings(text);
  const stringsIn = (piece: string): string[] =>
    Array.from(piece.matchAll(/"(\d+)"/g), ([, at]) => strings[Number(at)] ?? "");

  // What a variable holds, where that is written out: a local string, or each string of a list in a loop.
  const [known, lists] = [new Map<string, string[]>(), new Map<string, string[]>()];
  const learn = (name: string, values: readonly string[]): unknown =>
    known.set(name, [...(known.get(name) ?? []), ...values].slice(0, MOST_VALUES));
  for (const [, name = "", value = ""] of code.matchAll(LOCAL)) {
    if (value.startsWith("{")) lists.set(name, stringsIn(value));
    else learn(name, [stringsIn(value).join("")]);
  }
  for (const [, name = "", list = ""] of code.matchAll(LOOP)) learn(name, lists.get(list) ?? stringsIn(list));

  function valuesOf(term: string): Template[] {
    if (/^"\d+"$/.test(term)) return [stringsIn(term)];
    const format = /^(?:\(\s*"\d+"\s*\)\s*:|string\.)format\b/.test(term) ? stringsIn(term)[0] : undefined;
    // A variable may also be given other values, or be another of the same name.
    return format === undefined ? [...(known.get(term) ?? []).map((value) => [value]), GAP] : [formatted(format)];
  }

  function templatesOf(expression: string): Template[] {
    let templates: Template[] = [[""]];
    for (const term of expression.split("..")) {
      const values = valuesOf(term.trim());
      const kept = templates.length * values.length > MOST_VALUES + 1 ? [GAP] : values;
      templates = templates.flatMap((left) => kept.map((right) => joined(left, right)));
    }
    return templates;
  }

  const lineAt = lineFinder(code);
  const found = (pattern: RegExp, read: (match: RegExpExecArray) => Omit<Reference, "line">[]): Reference[] =>
    [...code.matchAll(pattern)].flatMap((match) => read(match).map((each) => ({ ...each, line: lineAt(match.index) })));
  const modules = (match: RegExpExecArray): Omit<Reference, "line">[] =>
    templatesOf(match[1] ?? match[2] ?? "").map(moduleReference);
  const media = ([expression, last]: RegExpExecArray): Omit<Reference, "line">[] =>
    isMediaPath(strings[Number(last)] ?? "")
      ? templatesOf(expression).map((template) => ({ paths: [template.flatMap(formatted)] }))
      : [];
  const hasMedia = strings.some(isMediaPath);
  return [
    ...found(REQUIRE, modules),
    ...found(PROTECTED_REQUIRE, modules),
    ...found(RENAMED_REQUIRE, modules),
    ...(hasMedia ? found(JOINED, media) : []),
  ];
}

/** Drops the comments and takes out the strings. Every line stays where it was. */
function withNumberedStrings(text: string): { code: string; strings: string[] } {
  const strings: string[] = [];
  let [code, copied] = ["", 0];
  for (const { type, text: inside, start, end } of stringsAndComments(text)) {
    const standIn = type === "comment" ? " " : `"${strings.push(inside.replaceAll("\\\\", "\\")) - 1}"`;
    code += text.slice(copied, start) + standIn + text.slice(start, end).replace(/[^\n]+/g, "");
    copied = end;
  }
  return { code: code + text.slice(copied), strings };
}

/** The same paths as `require` tries. */
function moduleReference([first = "", ...rest]: Template): Omit<Reference, "line"> {
  const colon = first.indexOf(":");
  const name = [first.slice(colon + 1), ...rest];
  const stem = name.map((part, index) => (index === 0 ? part.replace(/^\.\//, "") : part).replace(/[.\\]/g, "/"));
  const paths = [joined(stem, [".lua"]), joined(stem, ["/init.lua"]), joined(name, [".lua"])];
  return colon < 0 ? { paths } : { mod: first.slice(0, colon), paths };
}

function formatted(format: string): Template {
  return format.split(/%\d*[sd]/);
}

function joined(left: Template, [first = "", ...rest]: Template): Template {
  return [...left.slice(0, -1), (left.at(-1) ?? "") + first, ...rest];
}
