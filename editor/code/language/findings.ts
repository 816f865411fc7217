import { OPERATIONS } from "../../../src/formats/editing/change.ts";
import { undefinedGlobals } from "../../../src/formats/lua/lua-globals.ts";
import { isModLua } from "../../../src/formats/mod/mod-paths.ts";
import { perBytes } from "../../../src/formats/text/per-bytes.ts";
import { jsonText } from "../../../src/protocol/json-text.ts";
import type { Severity } from "../../../src/protocol/problem.ts";
import type { Schema } from "../../../src/protocol/schema.ts";
import { nearest } from "../../../src/protocol/suggestion.ts";
import { stringsFor } from "./completion.ts";
import type { Knowledge, Span } from "./cursor.ts";
import { expectedIn, isRequire, type Table } from "./frames.ts";
import { type Named, type Parsed, parseLua } from "./lua-syntax.ts";
import { type Token, tokenise } from "./lua-tokens.ts";
import { classOf, globals, type Meaning, membersOf, schemasOf } from "./meaning.ts";
import { findModule, luaFilesOf, moduleNames, modsInReach, NO_PROJECT } from "./project.ts";
import { Reader } from "./reader.ts";
import { tableKeys } from "./table-keys.ts";

/** Something to mark in a file. `fix` is the text that was probably meant in its place. */
export interface Finding extends Span {
  readonly severity: Severity;
  readonly message: string;
  readonly fix?: string;
  readonly isSyntax?: boolean;
}

/** Keys that any definition, or any change to a field, may have. */
const ANY_TABLE = new Set([...OPERATIONS, "abstract", "aliases", "id", "params"]);
const DECLARED = /\b(?:define\.\w+|declare\.kind|declare\.field\s*\(\s*["']\w+["']\s*,)[\s(]*["']([^"'\n]+)["']/g;
const BLOCK_ENDS = new Set(["end", "else", "elseif", "until"]);
const MOST_FINDINGS = 100;

const declaredIn = (text: string): string[] => Array.from(text.matchAll(DECLARED), ([, name = ""]) => name);
const declaredInFile = perBytes(declaredIn);
const parsedFile = perBytes(parseLua);

/** What is wrong in a Lua file, as far as can be told without running it. It keeps quiet wherever it is not sure. */
export async function findingsIn(known: Knowledge, source: string): Promise<Finding[]> {
  const parsed = parseLua(source);
  const { error, reassigned, dropped } = parsed;
  if (error) return [{ ...error, severity: "error", isSyntax: true }];
  const { api, project = NO_PROJECT, loaded = [] } = known;
  // The other files are parsed only once this one has a name that it does not explain itself.
  const siblings = (): Parsed[] =>
    [...(project.filesOf(project.mod) ?? [])]
      .filter(([file]) => isModLua(file) && file !== project.file)
      .map(([, bytes]) => parsedFile(bytes));
  const given = globals(api);
  const hasStrangers = parsed.globals.reads.some(({ name }) => !given.has(name));
  const uses = [parsed, ...(hasStrangers ? siblings() : [])].map((file) => file.globals);
  const undefinedAt = new Map(
    undefinedGlobals(
      uses,
      given.keys(),
    )(parsed.globals).map((found) => [found.start, { ...found, severity: "warning" } as const]),
  );
  const droppedAt = new Map(dropped.map((statement) => [statement.start, statement]));
  // What a mod that is not running declares and depends on is unknown.
  const checker = loaded.includes(project.mod)
    ? new Checker(
        known,
        source,
        (name) => parsed.members.has(name) || siblings().some(({ members }) => members.has(name)),
      )
    : undefined;

  const findings: Finding[] = [];
  const reader = new Reader(api, project);
  const tokens = tokenise(source);
  const ahead = reassigned.toReversed();
  for (const [index, token] of tokens.entries()) {
    const next = tokens[index + 1];
    for (let last = ahead.at(-1); last && last.end <= token.start; last = ahead.at(-1)) {
      reader.forgetType(last.name);
      ahead.pop();
    }
    const action = droppedAt.get(token.start);
    const found = action
      ? notReturned(action, tokens)
      : (undefinedAt.get(token.start) ?? checker?.check(reader, token, next));
    const finding = found instanceof Promise ? await found : found;
    if (finding && findings.push(finding) === MOST_FINDINGS) break;
    reader.read(token, next);
  }
  return findings;
}

class Checker {
  #declared: ReadonlySet<string> | undefined;

  constructor(
    private readonly known: Knowledge,
    private readonly source: string,
    /** Whether the mod gives any table a member of this name. */
    private readonly setsMember: (name: string) => boolean,
  ) {}

  check(reader: Reader, token: Token, next: Token | undefined): Finding | Promise<Finding | undefined> | undefined {
    const { top, separator, previous } = reader;
    const isSet = next?.type === "symbol" && next.text === "=";
    if (token.type === "name" && !reader.declaring) {
      if (separator && top.last && !reader.bindingOf(token.text))
        return this.#member(top.last, separator, token, isSet);
      if (top.type === "table" && reader.atItem && isSet) return this.#key(top, token);
    }
    const isWhole =
      previous?.type === "symbol" &&
      "({,=".includes(previous.text) &&
      next?.type === "symbol" &&
      ")},;".includes(next.text);
    if (token.type !== "string" || !isWhole || !/["']/.test(this.source.charAt(token.start))) return undefined;
    const inside = { ...token, start: token.start + 1, end: token.end - 1 };
    return isRequire(top) ? this.#module(inside) : this.#id(expectedIn(this.known.api, top), inside);
  }

  /** The text declares it, though no load has taken it in: it is new, or abstract. */
  #isDeclared(name: string): boolean {
    const { project = NO_PROJECT } = this.known;
    this.#declared ??= new Set([
      ...declaredIn(this.source),
      ...modsInReach(project).flatMap((mod) => luaFilesOf(project, mod).flatMap(({ bytes }) => declaredInFile(bytes))),
    ]);
    return this.#declared.has(bare(name));
  }

  #member(owner: Meaning, separator: string, token: Token, isSet: boolean): Finding | undefined {
    const { api } = this.known;
    const { text } = token;
    const schemas = schemasOf(owner);
    const classes = schemas.flatMap((schema) => classOf(api, schema) ?? []);
    const other = membersOf(api, owner, separator === "." ? ":" : ".");
    const names = [...membersOf(api, owner, separator).keys()];
    if (other.has(text) && separator === ".") return undefined;
    // A mod's class, or an event of unknown name, may have any field, and Lua's own tables may gain theirs anywhere.
    const isClosed =
      owner.is === "namespace"
        ? api.namespaces.some(({ name }) => name === owner.name)
        : classes.length > 0 &&
          classes.every(({ isOpen }) => !isOpen) &&
          schemas.every(({ type }) => type === "handle" || type === "record") &&
          (schemas.length > classes.length || classes.every(({ alsoHas }) => alsoHas !== "event fields"));
    const isLibrary =
      owner.is === "namespace" ||
      (owner.is === "table" && [...owner.members.values()].some(({ meaning }) => meaning?.is === "function"));
    if (!isClosed && (!isLibrary || isSet || nearest(text, names) === undefined || this.setsMember(text)))
      return undefined;
    if (this.#isDeclared(text)) return undefined;
    const title = owner.is === "namespace" ? owner.name : (classes[0]?.name ?? "This table");
    if (other.has(text)) return { ...token, severity: "error", message: `"${text}" is no method. Read it with a dot.` };
    return unknown(token, `${title} has no "${text}".`, names, isClosed ? "error" : "warning");
  }

  async #key(table: Table, token: Token): Promise<Finding | undefined> {
    const { schemas, subject } = table;
    const isOpen = schemas.some(({ type }) => ["map", "table", "any", "schema"].includes(type));
    const isEntry = schemas.some(({ type }) => type === "entry");
    if (isOpen || ANY_TABLE.has(token.text) || !(isEntry || schemas.some(({ type }) => type === "record")))
      return undefined;
    const keys = await tableKeys(this.known, table);
    // The params of an entry that the text declares may be newer than the load.
    const mayBeNew =
      isEntry &&
      (subject === undefined || keys.size === 0 || new RegExp(`\\b${token.text}\\s*=\\s*\\{`).test(this.source));
    if (keys.has(token.text) || mayBeNew || this.#isDeclared(token.text)) return undefined;
    return unknown(token, `Unknown field "${token.text}".`, keys.keys(), "error");
  }

  async #id(expected: readonly Schema[], token: Token): Promise<Finding | undefined> {
    const named = expected.filter(({ type }) => type === "id" || type === "entry" || type === "choice");
    const takesAnyText = expected.some(({ type }) => ["string", "any", "glyph", "colour", "dice"].includes(type));
    const [first] = named;
    const { text } = token;
    // An id of a mod that is not loaded may be guarded by `mods.has`.
    const isForeign = text.includes(":") && !this.known.loaded?.includes(text.slice(0, text.indexOf(":")));
    if (first === undefined || takesAnyText || isForeign) return undefined;
    const ids = await this.#idsFor(named);
    if (ids.has(text) || this.#isDeclared(text)) return undefined;
    const noun = "kind" in first && named.length === 1 ? first.kind : "name";
    const alike = [...ids].filter((id) => id.includes(":") === text.includes(":"));
    return unknown(token, `Unknown ${noun} "${text}".`, alike, "error");
  }

  readonly #ids = new Map<string, Set<string>>();

  async #idsFor(schemas: readonly Schema[]): Promise<Set<string>> {
    const key = schemas.map((schema) => ("kind" in schema ? schema.kind : jsonText(schema))).join();
    const ids =
      this.#ids.get(key) ??
      new Set((await stringsFor(this.known, schemas)).flatMap(({ label }) => [label, bare(label)]));
    this.#ids.set(key, ids);
    return ids;
  }

  #module(token: Token): Finding | undefined {
    const { project = NO_PROJECT, api } = this.known;
    const isForeign = token.text.includes(":") && !project.filesOf(token.text.slice(0, token.text.indexOf(":")));
    if (isForeign || findModule(project, token.text) || globals(api).has(token.text)) return undefined;
    return unknown(token, `There is no module "${token.text}".`, moduleNames(project), "warning");
  }
}

function notReturned({ name, start, end }: Named, tokens: readonly Token[]): Finding {
  const next = tokens.find((token) => token.start >= end && token.type !== "comment" && token.text !== ";");
  // Lua allows a `return` only at the end of a block.
  const fix = next === undefined || BLOCK_ENDS.has(next.text) ? `return ${name}` : undefined;
  const message = `${name} only describes an action. Nothing happens unless it is returned.`;
  return { start, end: start + name.length, severity: "warning", message, fix };
}

function unknown({ text, start, end }: Token, message: string, known: Iterable<string>, severity: Severity): Finding {
  const fix = nearest(text, known);
  return { start, end, severity, fix, message: fix === undefined ? message : `${message} Did you mean "${fix}"?` };
}

function bare(id: string): string {
  return id.slice(id.indexOf(":") + 1);
}
