import { pastedMistakeInLua } from "../formats/lua/pasted-lua.ts";
import { fileRole } from "../formats/mod/mod-paths.ts";
import type { Origin } from "../protocol/problem.ts";
import { LUA_LIMITS, SIZES } from "./limits.ts";
import { unmetered } from "./meter.ts";
import { slot } from "./stack.ts";
import { canonical, encode } from "./strings.ts";
import {
  CLOSURE,
  Closure,
  copy,
  embedder,
  INTEGER,
  integer,
  lapi,
  lstate,
  type Proto,
  STRING,
  TString,
  TValue,
} from "./vm.ts";

const COST_PER_BYTE = 16;
const LONGEST_LOAD_NAME = 59;
/** A file may start with a byte order mark and a `#!` line. */
const FILE_PREFIX = /^(\xef\xbb\xbf)?(#[^\r\n]*)?/;

/** The file that a line typed into the console is said to be in. */
export const CONSOLE = "console";

/** Each has a number, which every call compares more quickly than it could a name. */
const parties = new Map<string, number>();

/** Where compiled code came from. It decides which mod the code acts as. */
export class Chunk {
  /** The bytes that its compiled code takes. */
  size = 0;
  /** What was compiled, in bytes, and the function that it gave. */
  text = "";
  main!: Proto;
  /** Calls within one party are never checked. A mod's code is one, and its tests and console are another. */
  readonly party: number;
  private readonly origins = new Map<number, Origin>();

  constructor(
    readonly mod: string,
    readonly file: string,
    /** As messages show it, in bytes. */
    readonly name: string,
    /** For text given to `load`: the line of that call, which stands for all of its lines. */
    readonly loadedAt?: number,
    /** As `debug.getinfo` gives it, in bytes. */
    readonly source = `@${name}`,
  ) {
    const party = file === CONSOLE || fileRole(file) === "test" ? `${mod} tests` : mod;
    this.party = parties.get(party) ?? parties.size;
    parties.set(party, this.party);
  }

  origin(line: number): Origin {
    let origin = this.origins.get(line);
    if (origin === undefined) {
      origin = { mod: this.mod, file: this.file, line: this.loadedAt ?? line };
      this.origins.set(line, origin);
    }
    return origin;
  }
}

/** Compiled code, or the message of a syntax error. */
type Compiled = Proto | TString;

/** Every hot reload makes a new sandbox, and most files have not changed. The least recently used comes first. */
const cache = new Map<string, { readonly source: string; readonly proto: Proto; readonly cost: number }>();
let cachedBytes = 0;

export function compileFile(mod: string, file: string, source: string): Compiled {
  const { meter } = embedder;
  const name = `${mod}/${file}`;
  const cached = cache.get(name);
  if (cached?.source === source) {
    cache.delete(name);
    cache.set(name, cached);
    meter.charge(cached.cost);
    meter.hold(cached.proto.chunk.size);
    return cached.proto;
  }
  const before = meter.spent;
  const compiled = compile(encode(source).replace(FILE_PREFIX, ""), new Chunk(mod, file, encode(name)));
  if (compiled instanceof TString) return explained(compiled, encode(name), source);
  forget(name);
  cache.set(name, { source, proto: compiled, cost: meter.spent - before });
  cachedBytes += compiled.chunk.size;
  for (const oldest of cache.keys()) if (cachedBytes > LUA_LIMITS.cachedChunks) forget(oldest);
  return compiled;
}

/** For `load`. The code belongs to the mod of `at`, whatever it is named. */
export function compileText(bytes: string, name: string, at: Origin): Compiled {
  return compile(bytes, new Chunk(at.mod, at.file, shortName(name), at.line, name));
}

/** How messages show the name that `load` was given. */
function shortName(name: string): string {
  const fits = name.length - 1 <= LONGEST_LOAD_NAME;
  if (name.startsWith("=")) return name.slice(1, 1 + LONGEST_LOAD_NAME);
  if (name.startsWith("@")) return fits ? name.slice(1) : `...${name.slice(3 - LONGEST_LOAD_NAME)}`;
  const room = LONGEST_LOAD_NAME - '[string "..."]'.length;
  const line = name.slice(0, room).split("\n")[0]!;
  return `[string "${line}${line === name && name.length < room ? "" : "..."}"]`;
}

export function instantiate(proto: Proto, globals: TValue): TValue {
  return new TValue(CLOSURE, new Closure(proto, Array<TValue>(1).fill(copy(globals))));
}

/** The line of a syntax error in the file with this name, which is in bytes. */
export function lineOfError(error: TString, name: string): number {
  return Number(/^:(\d+):/.exec(error.hash.slice(name.length))?.[1] ?? 1);
}

/** Lua would show a look-alike character as its first byte, and a web page as an unexpected `<`. */
function explained(error: TString, name: string, source: string): TString {
  const line = lineOfError(error, name);
  const mistake = pastedMistakeInLua(source, line);
  return mistake === undefined ? error : new TString(`${name}:${line}: ${encode(mistake.message)}`);
}

function forget(name: string): void {
  const cached = cache.get(name);
  cachedBytes -= cached?.proto.chunk.size ?? 0;
  cache.delete(name);
}

/** In a state of its own, as the compiler works on Fengari's own tables and stack. */
function compile(bytes: string, chunk: Chunk): Compiled {
  embedder.meter.charge(2000 + COST_PER_BYTE * bytes.length);
  const pieces = [new TString(bytes).getstr()];
  const L = unmetered(() => lstate.lua_newstate());
  lapi.lua_load(L, () => pieces.pop() ?? null, null, new TString(`=${chunk.name}`).getstr(), "t");
  const result = slot(L, L.top - 1);
  if (result.type === STRING) return new TString(result.value.hash.replace("too many JS levels", "too many C levels"));
  if (result.type !== CLOSURE) return new TString("cannot be compiled");
  chunk.size = 2 * bytes.length + chunk.source.length;
  [chunk.text, chunk.main] = [bytes, result.value.p];
  adopt(result.value.p, chunk);
  embedder.meter.hold(chunk.size);
  return result.value.p;
}

function adopt(proto: Proto, chunk: Chunk): void {
  proto.chunk = chunk;
  proto.k.forEach((constant, index) => {
    if (constant.type === STRING) constant.value.hash = canonical(constant.value.hash);
    else if (constant.type === INTEGER) proto.k[index] = integer(constant.value);
  });
  chunk.size += SIZES.opcode * (4 + proto.code.length + proto.k.length + proto.upvalues.length);
  for (const inner of proto.p) adopt(inner, chunk);
}
