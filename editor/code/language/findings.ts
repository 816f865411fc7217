import { OPERATIONS } from "../../../src/formats/editing/change.ts";
import { declaredInFile, declaredNames } from "../../../src/formats/lua/declared-names.ts";
import { type GlobalUse, globalUse, undefinedGlobals } from "../../../src/formats/lua/lua-globals.ts";
import { parseLua } from "../../../src/formats/lua/lua-parser.ts";
import { firstCode, type Span } from "../../../src/formats/lua/lua-tokens.ts";
import { isGlobal, type LuaFinding, type Node } from "../../../src/formats/lua/lua-tree.ts";
import { isModLua } from "../../../src/formats/mod/mod-paths.ts";
import { perBytes } from "../../../src/formats/text/per-bytes.ts";
import { bareName, modOf } from "../../../src/protocol/ids.ts";
import { jsonText } from "../../../src/protocol/json-text.ts";
import type { Severity } from "../../../src/protocol/problem.ts";
import type { Schema } from "../../../src/protocol/schema.ts";
import { nearest } from "../../../src/protocol/suggestion.ts";
import { stringsFor } from "./completion.ts";
import type { Knowledge } from "./cursor.ts";
import { expectedIn, isRequire, type TableFrame } from "./frames.ts";
import { infer, type Occurrence } from "./infer.ts";
import { classOf, globals, type Meaning, membersOf, schemasOf } from "./meaning.ts";
import { findModule, luaFilesOf, moduleNames, modsInReach, NO_FILE } from "./edited-file.ts";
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
const BLOCK_ENDS = new Set(["end", "else", "elseif", "until"]);
const MOST_FINDINGS = 100;

const useInFile = perBytes((text) => globalUse(parseLua(text), text));

/** A check that has to ask the worker. It is run only if there is room for its finding. */
type DeferredCheck = () => Promise<Finding | undefined>;

/** What is wrong in a Lua file, as far as can be told without running it. Doubtful cases are not reported. */
export async function findingsIn(known: Knowledge, source: string): Promise<Finding[]> {
  const tree = parseLua(source);
  const { error } = tree;
  if (error) return [{ ...error, severity: "error", isSyntax: true }];
  const use = globalUse(tree, source);
  const { api, edited = NO_FILE, loaded = [] } = known;
  // The other files are parsed only if this one reads a global that is not the API's.
  const siblings = (): GlobalUse[] =>
    [...(edited.filesOf(edited.mod) ?? [])]
      .filter(([file]) => isModLua(file) && file !== edited.file)
      .map(([, bytes]) => useInFile(bytes));
  const given = globals(api);
  const readsUnknown = use.reads.some(({ name }) => !given.has(name));
  // Each place has one finding at most, so a later entry replaces an earlier one.
  const found = new Map<number, Finding | DeferredCheck>();
  // What a mod that is not running declares and depends on is unknown.
  if (loaded.includes(edited.mod)) {
    const setsMember = (name: string): boolean =>
      use.members.has(name) || siblings().some(({ members }) => members.has(name));
    const checker = new Checker(known, source, setsMember);
    let certain = 0;
    const visit = (place: Occurrence): void => {
      const result = certain < MOST_FINDINGS ? checker.check(place) : undefined;
      if (result) found.set(place.start, result);
      if (typeof result === "object") certain++;
    };
    infer(api, edited, tree, { visit, isCautious: true });
  }
  const scripts = tree.nodes.filter((node) => node.type === "field" && node.name?.text === "script");
  const warnings = [
    ...undefinedGlobals(readsUnknown ? [use, ...siblings()] : [use], given.keys())(use),
    ...tree.nodes.flatMap((node) => notReturned(node, source, scripts) ?? []),
  ];
  for (const warning of warnings) found.set(warning.start, { ...warning, severity: "warning" });

  const findings: Finding[] = [];
  for (const [, each] of [...found].toSorted(([a], [b]) => a - b)) {
    const finding = typeof each === "function" ? await each() : each;
    if (finding && findings.push(finding) === MOST_FINDINGS) break;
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

  check(place: Occurrence): Finding | DeferredCheck | undefined {
    const { role, top, owner, separator, start, end } = place;
    if (owner && separator && !place.binding) return this.#member(owner, separator, place);
    if (role === "key" && top.type === "table") return () => this.#key(top, place);
    const isWhole = "item" in top && top.item?.start === start && top.item.end === end;
    if (role !== "string" || !isWhole || this.source[start] === "[") return undefined;
    const inside = { ...place, start: start + 1, end: end - 1 };
    if (isRequire(top)) return this.#module(inside);
    const expected = expectedIn(this.known.api, top);
    return () => this.#id(expected, inside);
  }

  /** Whether the source declares a name that the last load lacks, because it is new or abstract. */
  #isDeclared(name: string): boolean {
    const { edited = NO_FILE } = this.known;
    this.#declared ??= new Set(
      [
        ...declaredNames(this.source),
        ...modsInReach(edited).flatMap((mod) => luaFilesOf(edited, mod).flatMap(({ bytes }) => declaredInFile(bytes))),
      ].map((each) => each.name),
    );
    return this.#declared.has(bareName(name));
  }

  #member(owner: Meaning, separator: string, place: Occurrence): Finding | undefined {
    const { api } = this.known;
    const { text, start, end, isSet } = place;
    if (isSet && owner.is === "table") return undefined;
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
    if (other.has(text))
      return { start, end, severity: "error", message: `"${text}" is no method. Read it with a dot.` };
    return unknown(place, `${title} has no "${text}".`, names, isClosed ? "error" : "warning");
  }

  async #key(table: TableFrame, place: Occurrence): Promise<Finding | undefined> {
    const { schemas, subject } = table;
    const isOpen = schemas.some(({ type }) => ["map", "table", "any", "schema"].includes(type));
    const isEntry = schemas.some(({ type }) => type === "entry");
    if (isOpen || ANY_TABLE.has(place.text) || !(isEntry || schemas.some(({ type }) => type === "record")))
      return undefined;
    const keys = await tableKeys(this.known, table);
    // The params of an entry that the text declares may be newer than the load.
    const mayBeNew =
      isEntry &&
      (subject === undefined || keys.size === 0 || new RegExp(`\\b${place.text}\\s*=\\s*\\{`).test(this.source));
    if (keys.has(place.text) || mayBeNew || this.#isDeclared(place.text)) return undefined;
    return unknown(place, `Unknown field "${place.text}".`, keys.keys(), "error");
  }

  async #id(expected: readonly Schema[], place: Occurrence): Promise<Finding | undefined> {
    const named = expected.filter(({ type }) => type === "id" || type === "entry" || type === "choice");
    const takesAnyText = expected.some(({ type }) => ["string", "any", "glyph", "colour", "dice"].includes(type));
    const [first] = named;
    const { text } = place;
    // An id of a mod that is not loaded may be guarded by `mods.has`.
    const isForeign = text.includes(":") && !this.known.loaded?.includes(modOf(text));
    if (first === undefined || takesAnyText || isForeign) return undefined;
    const ids = await this.#idsFor(named);
    if (ids.has(text) || this.#isDeclared(text)) return undefined;
    const noun = "kind" in first && named.length === 1 ? first.kind : "name";
    const alike = [...ids].filter((id) => id.includes(":") === text.includes(":"));
    return unknown(place, `Unknown ${noun} "${text}".`, alike, "error");
  }

  readonly #ids = new Map<string, Set<string>>();

  async #idsFor(schemas: readonly Schema[]): Promise<Set<string>> {
    const key = schemas.map((schema) => ("kind" in schema ? schema.kind : jsonText(schema))).join();
    const ids =
      this.#ids.get(key) ??
      new Set((await stringsFor(this.known, schemas)).flatMap(({ label }) => [label, bareName(label)]));
    this.#ids.set(key, ids);
    return ids;
  }

  #module(place: Occurrence): Finding | undefined {
    const { edited = NO_FILE, api } = this.known;
    const isForeign = place.text.includes(":") && !edited.filesOf(modOf(place.text));
    if (isForeign || findModule(edited, place.text) || globals(api).has(place.text)) return undefined;
    return unknown(place, `There is no module "${place.text}".`, moduleNames(edited), "warning");
  }
}

/** A statement such as `act.wait()`, which makes an action and does nothing with it. */
function notReturned(node: Node, source: string, scripts: readonly Span[]): LuaFinding | undefined {
  const callee = node.type === "statement" && node.value.type === "call" ? node.value.base : undefined;
  if (callee?.type !== "member" || !isGlobal(callee.base, "act")) return undefined;
  const { start, end } = callee;
  const name = source.slice(start, end);
  // A `return` would end the script.
  if (scripts.some((script) => script.start < start && end < script.end)) {
    const message = `${name} only describes an action. In a script, give it to perform.`;
    return { start, end: node.end, message, fix: `perform(${source.slice(start, node.end)})` };
  }
  const next = firstCode(source.slice(node.end), ";");
  // Lua allows a `return` only at the end of a block.
  const fix = next === undefined || BLOCK_ENDS.has(next.text) ? `return ${name}` : undefined;
  return { start, end, message: `${name} only describes an action. Nothing happens unless it is returned.`, fix };
}

function unknown(
  { text, start, end }: Occurrence,
  message: string,
  known: Iterable<string>,
  severity: Severity,
): Finding {
  const fix = nearest(text, known);
  return { start, end, severity, fix, message: fix === undefined ? message : `${message} Did you mean "${fix}"?` };
}
