import validVersion from "semver/functions/valid.js";
import validRange from "semver/ranges/valid.js";
import type { Manifest } from "../../protocol/mods.ts";
import { errorOn, hasErrors, type LineProblem } from "../../protocol/problem.ts";
import type { Schemas } from "../../protocol/schema.ts";
import { didYouMean } from "../../protocol/suggestion.ts";
import { type FileListEntry, readFileList } from "./file-list.ts";
import { ID_RULE, isId, snakeCase } from "./id.ts";
import { parseJsonTree, scalarOf, type JsonTree, type Member } from "../text/json-tree.ts";
import { wrongKindOfFile } from "../text/look-alikes.ts";
import { readSetting } from "./settings.ts";
import { quote } from "../text/wording.ts";

/** The newest version of the Lua API, and the one that a manifest without `api` means. */
const API_VERSION = 1;

const LONGEST_MANIFEST = 65_536;
const LONGEST_RANGE = 256;
const EXAMPLE = '{ "id": "ember", "version": "1.0.0" }';
export const RELATIONS = ["dependencies", "optionalDependencies", "conflicts"] as const;
const RANGES = { type: "map", of: { type: "string" } } as const;

export const MANIFEST_KEYS: Schemas = {
  id: { type: "string", doc: `It prefixes all that the mod defines. Use ${ID_RULE}.` },
  version: { type: "string", doc: "A semantic version, such as 1.0.0." },
  title: { type: "string", doc: "The name that players see. Unset: the id." },
  description: { type: "string", doc: "What the mod is, for the list of mods." },
  api: { type: "integer", default: API_VERSION, doc: "The version of the Lua API that the mod is written for." },
  dependencies: { ...RANGES, doc: "Mods that must load before this one, each with a range of versions." },
  optionalDependencies: { ...RANGES, doc: "Mods that load before this one if they are there." },
  conflicts: { ...RANGES, doc: "Mods that this one is left out beside." },
  formerly: {
    type: "list",
    of: { type: "string" },
    doc: "Ids that this mod had before. In a save that is moved to it, it takes over all that such a mod saved.",
  },
  modules: {
    type: "list",
    of: { type: "string" },
    doc: "The modules that this mod offers, as require names them. Other mods' calls are checked against their annotations.",
  },
  settings: { type: "map", of: { type: "schema" }, doc: "What a player can set in the Mods view, by id." },
  files: {
    type: "list",
    of: { type: "string" },
    doc:
      "Further files to carry in zips, pages, links and saves: paths, folders, or patterns as in .gitignore. " +
      "The files that Tallow reads, READMEs and licences need no entry, unless Git ignores them.",
  },
};
const KEYS = Object.keys(MANIFEST_KEYS);

/** Keys for people and other tools. Tallow passes over them. */
export const NOTES = ["author", "authors", "licence", "license", "homepage", "$schema"];

export interface ParsedManifest {
  /** Absent when there is an error. */
  readonly manifest?: Manifest;
  /** The mod's id, if that much could be read. */
  readonly id?: string;
  /** The sound entries of `files`, even when another key has an error. */
  readonly fileList?: readonly FileListEntry[];
  readonly problems: LineProblem[];
  /** The line of each key, such as `version` or `dependencies.base`. */
  readonly lines: Record<string, number>;
}

export function parseManifest(text: string): ParsedManifest {
  const refuse = (message: string): ParsedManifest => ({ problems: [errorOn(1, message)], lines: {} });
  if (text.length > LONGEST_MANIFEST) {
    return refuse(wrongKindOfFile(text) ?? `a manifest may have at most ${LONGEST_MANIFEST} characters.`);
  }
  const tree = parseJsonTree(text);
  if (tree.problems.length > 0) return { problems: tree.problems, lines: {} };
  if (tree.root?.type !== "object") return refuse(`a manifest is one JSON object, such as ${EXAMPLE}.`);

  const fields = tree.members(tree.root);
  const lines = Object.fromEntries([...fields.values()].map(({ key, line }) => [key, line]));
  const id = readId(tree, fields.get("id"));
  const api = readApi(tree, fields.get("api"));
  // A newer manifest may have keys and types that would only add noise to that one error.
  const isNewer = api > API_VERSION;
  const fileList = isNewer ? [] : readFileList(tree, fields.get("files"));
  const files = fileList.map(({ pattern }) => pattern);
  const manifest = isNewer ? undefined : { ...readFields(tree, fields, id ?? "", lines), api, files };
  const problems = tree.problems.toSorted((left, right) => left.line - right.line);
  return { ...(manifest && !hasErrors(problems) && { manifest }), ...(id && { id }), fileList, problems, lines };
}

/** The text of `mod.json` for a new mod that builds on `game`. */
export function addOnManifest(
  id: string,
  game: Manifest,
  about: Partial<Pick<Manifest, "title" | "description">>,
  settings?: Schemas,
): string {
  const dependencies = { [game.id]: `^${game.version}` };
  return `${JSON.stringify({ id, version: "1.0.0", ...about, api: API_VERSION, dependencies, settings }, null, 2)}\n`;
}

/** Writes `api` into a manifest that lacks it, keeping comments and layout. Any other text comes back as it is. */
export function withApiVersion(text: string): string {
  if (text.length > LONGEST_MANIFEST) return text;
  const tree = parseJsonTree(text);
  const members = tree.members(tree.root);
  const anchor = members.get("version") ?? [...members.values()].at(-1);
  if (anchor === undefined || members.has("api")) return text;
  const end = anchor.node.offset + anchor.node.length;
  const [before, after] = [text.slice(0, end), text.slice(end)];
  const indent = /^[ \t]*(?="version")/.exec(before.slice(before.lastIndexOf("\n") + 1))?.[0];
  const lineEnd = /^,?[ \t]*(\r?\n)/.exec(after)?.[1];
  const gap = indent === undefined || lineEnd === undefined ? " " : lineEnd + indent;
  return `${before},${gap}"api": ${API_VERSION}${after}`;
}

function readFields(
  tree: JsonTree,
  fields: ReadonlyMap<string, Member>,
  id: string,
  lines: Record<string, number>,
): Omit<Manifest, "api" | "files"> {
  for (const { key, line } of fields.values()) {
    if (KEYS.includes(key) || NOTES.includes(key)) continue;
    const hint = key === "name" ? ' Did you mean "title"?' : didYouMean(key, [...KEYS, ...NOTES]);
    tree.warn(line, `unknown key ${quote(key)}.${hint}`);
  }

  function readMap<T>(name: string, example: string, read: (member: Member) => T | undefined): Record<string, T> {
    const map: Record<string, T> = {};
    const field = fields.get(name);
    if (field && field.node.type !== "object")
      tree.error(field.line, `"${name}" must be an object, such as ${example}.`);
    for (const member of tree.members(field?.node).values()) {
      lines[`${name}.${member.key}`] = member.line;
      const value = checkId(tree, member.key, member.line) ? read(member) : undefined;
      if (value !== undefined) map[member.key] = value;
    }
    return map;
  }

  const readRanges = (name: (typeof RELATIONS)[number]): Record<string, string> =>
    readMap(name, '{ "base": "^1.0.0" }', (member) => {
      if (member.key === id) tree.error(member.line, `"${id}" cannot be among its own "${name}". Remove it.`);
      return readRange(tree, member);
    });

  const [formerly, modules] = [fields.get("formerly"), fields.get("modules")];
  return {
    id,
    ...(formerly && { formerly: readFormerIds(tree, formerly, id) }),
    ...(modules && { modules: readModules(tree, modules, lines) }),
    version: readVersion(tree, fields.get("version")),
    title: readText(tree, fields.get("title")) || id,
    description: readText(tree, fields.get("description")),
    dependencies: readRanges("dependencies"),
    optionalDependencies: readRanges("optionalDependencies"),
    conflicts: readRanges("conflicts"),
    settings: readMap("settings", '{ "hard": { "type": "boolean", "default": false } }', (member) =>
      readSetting(tree, member),
    ),
  };
}

function readId(tree: JsonTree, field: Member | undefined): string | undefined {
  const id = field && scalarOf(field.node);
  if (field !== undefined && typeof id === "string") return checkId(tree, id, field.line) ? id : undefined;
  return tree.error(field?.line ?? 1, `a mod needs an "id" in double quotes, as in ${EXAMPLE}.`);
}

function readFormerIds(tree: JsonTree, { line, node }: Member, id: string): string[] {
  const items = node.type === "array" ? (node.children ?? []).map(scalarOf) : [undefined];
  const ids = items.filter((item) => typeof item === "string");
  if (ids.length < items.length) tree.error(line, '"formerly" must be a list of ids, such as ["embers"].');
  if (ids.includes(id)) tree.error(line, `"${id}" cannot be among its own former ids. Remove it.`);
  return ids.filter((former) => checkId(tree, former, line));
}

/** A bad entry is a warning, as the mod works without it. */
function readModules(tree: JsonTree, { line, node }: Member, lines: Record<string, number>): string[] {
  const advice = '"modules" must be a list of names in double quotes, such as ["combat", "ai.hoard"].';
  if (node.type !== "array") tree.warn(line, advice);
  return (node.type === "array" ? (node.children ?? []) : []).flatMap((item) => {
    const [name, itemLine] = [scalarOf(item), tree.lineAt(item.offset)];
    if (typeof name === "string") lines[`modules.${name}`] = itemLine;
    else tree.warn(itemLine, advice);
    return typeof name === "string" ? name : [];
  });
}

function checkId(tree: JsonTree, id: string, line: number): boolean {
  if (isId(id)) return true;
  const mended = snakeCase(id);
  tree.error(line, `${quote(id)} is not a valid id. Use ${ID_RULE}${mended && `, such as "${mended}"`}.`);
  return false;
}

function readVersion(tree: JsonTree, field: Member | undefined): string {
  const written = field && scalarOf(field.node);
  const version = typeof written === "string" ? validVersion(written) : null;
  if (version !== null) return version;
  const short = typeof written === "string" || typeof written === "number" ? String(written) : "";
  const example = validVersion(`${short}.0`) ?? validVersion(`${short}.0.0`) ?? "1.0.0";
  tree.error(field?.line ?? 1, `a mod needs a "version" of three numbers in double quotes, such as "${example}".`);
  return "";
}

function readApi(tree: JsonTree, field: Member | undefined): number {
  if (field === undefined) return API_VERSION;
  const api = scalarOf(field.node);
  if (typeof api !== "number" || !Number.isInteger(api) || api < 1) {
    tree.error(field.line, `"api" must be a whole number without quotes. This Tallow has API ${API_VERSION}.`);
    return API_VERSION;
  }
  if (api > API_VERSION) {
    const message = `this mod needs a newer Tallow: it uses API ${api}, and this one has API ${API_VERSION}.`;
    tree.error(field.line, `${message} Update Tallow.`);
  }
  return api;
}

function readText(tree: JsonTree, field: Member | undefined): string {
  if (field === undefined) return "";
  const text = scalarOf(field.node);
  if (typeof text === "string") return text.trim();
  tree.error(field.line, `"${field.key}" must be text in double quotes.`);
  return "";
}

function readRange(tree: JsonTree, { key, line, node }: Member): string | undefined {
  const range = scalarOf(node);
  if (typeof range === "string" && range.length <= LONGEST_RANGE && validRange(range) !== null) {
    return range.trim().replace(/\s+/g, " ") || "*";
  }
  const given = typeof range === "string" ? `, not ${quote(range)}` : "";
  return tree.error(line, `"${key}" needs a range of versions such as "^1.0.0", or "*" for any${given}.`);
}
