import type { Origin, Problem } from "../protocol/problem.ts";
import type { Schema } from "../protocol/schema.ts";
import type { DebugTools } from "./debugging/contract.ts";
import type { HostFunction, LuaCoroutine, LuaFunction, LuaTable, LuaValue } from "./values.ts";

/** What the standard library needs from outside. `mod` owns the Lua function that asked. */
export interface SandboxHost {
  /** 32 random bits, unsigned, for `math.random`. */
  randomBits(mod: string): number;
  randomSeed(mod: string, seed: string): void;
  /** Seconds, for `os.time` and `os.clock`. */
  clock(): number;
  /** A line from `print` or `io.write`. */
  print(origin: Origin, text: string): void;
}

/** What a function of a public module takes. */
export interface Signature {
  /** As messages show it: `combat.strike`. */
  readonly name: string;
  /** In order, without a method's `self`. The last may be `...`. */
  readonly params: readonly (readonly [name: string, schema: Schema])[];
  readonly isMethod: boolean;
  /** What the `class` of a `table` among those types stands for. */
  readonly definitionOf: (name: string) => Schema;
}

export interface SandboxMod {
  readonly id: string;
  /** The text of each `.lua` file, by path. */
  readonly sources: ReadonlyMap<string, string>;
  /** The mods whose modules it may `require`. */
  readonly dependencies: ReadonlySet<string>;
  /** The table that the mod's saved values hang from. What loading puts into it is a default, which a save overrules. */
  readonly state?: LuaTable;
  /** Globals besides the standard library. The mod may rebind them, which changes nothing for other mods. */
  readonly globals: ReadonlyMap<string, LuaValue>;
  /** For a public module's file: what calls from outside are held to, by each function's place among all in the file. */
  readonly signaturesIn?: (path: string) => ReadonlyMap<number, Signature> | undefined;
}

/** How Lua sees the instances of one host class. Each instance has one handle, so handles compare and serve as keys. */
export interface HandleClass<Host extends object> {
  readonly name: string;
  /** `handle:name(...)` passes the handle as the first argument. */
  readonly methods: ReadonlyMap<string, HostFunction>;
  /** For every string key that is no method. */
  get(host: Host, key: string): LuaValue;
  set(host: Host, key: string, value: LuaValue): void;
  /** The keys that `pairs` visits. Without it, `pairs` is an error. */
  keys?(host: Host): readonly string[];
  /** For `tostring`. */
  describe(host: Host): string;
}

/** A Lua error, placed on the innermost line of mod code or, if that is a dependency's, on the line that called it. */
export class Failure {
  constructor(
    readonly origin: Origin,
    /** Without a `file:line:` prefix. */
    readonly message: string,
    readonly traceback: readonly Origin[],
    /** A budget ran out. */
    readonly exhausted: boolean,
  ) {}
}

/** How a save holds the host's objects, and finds them again. */
export interface HandleCodec {
  /** Undefined for a handle that has none. */
  name(host: object): string | undefined;
  /** Whether a name is of something that play made, and not loading. */
  isOfWorld(name: string): boolean;
  /** For a handle with no name: how to make it again. Undefined if it cannot be saved. */
  recipe(host: object): { readonly name: string; readonly parts: LuaValue } | undefined;
  /** Takes a name, a recipe, or the name of a function from `wrap` and what it holds. Undefined if that is gone. */
  find(name: string, parts: LuaValue): object | undefined;
}

/** A value that the host keeps. `path` is how its mod would write it, such as `state` or `Kobold#4.data`. */
export interface SavedRoot {
  readonly value: object;
  readonly mod: string;
  readonly path: string;
  /** It is that mod's `state`, which need not be loaded. */
  readonly isState?: boolean;
}

/** A handle that was left out of a save, and the root or variable that led to it. */
export interface Unsaved {
  readonly mod: string;
  readonly path: string;
  readonly what: string;
}

export interface HeapOptions {
  readonly handles: HandleCodec;
  /** The id that a saved mod has now. */
  readonly renameMod: (mod: string) => string;
  /** Asked only if a module was first required in play. Under other code, that module is run again. */
  readonly isSameCode: () => boolean;
  readonly runAgain: (mod: string, path: string) => Failure | undefined;
}

/** The roots of a saved heap, by their places. They are empty until `finish`. Each call throws a `Mistake` for damage. */
export interface SavedValues {
  state(place: number, mod: string): LuaTable;
  /** `mod` is its owner, for a save that does not say. */
  table(place: number, mod?: string): LuaTable;
  /** Undefined if the present code cannot take it over. */
  value(place: number): LuaValue;
  /** A coroutine that the host starts again if it is left dead. */
  script(place: number): LuaCoroutine;
  /** Fills everything, once the host's objects exist. Gives warnings of what could not be carried over. */
  finish(): Problem[];
}

/** A local, a global or a loaded table that play has changed. */
export interface KeptVariable {
  /** Names the same one in a replay. */
  readonly key: string;
  readonly name: string;
  readonly origin: Origin;
  readonly value: LuaValue;
  /** Opaque, and only for handing back, so that a whole float stays one. */
  readonly exact: object;
  /** Puts it back as it was loaded. */
  reset(): void;
}

/** One Lua state, with an environment for each mod. Budgets are counted in instructions. */
export interface Sandbox {
  addMod(mod: SandboxMod): void;
  addClass<Host extends object>(type: abstract new (...args: never[]) => Host, handles: HandleClass<Host>): void;
  /** A save knows the function by its name or, if it stands for another that it `holds`, by both. */
  wrap(name: string, run: HostFunction, holds?: LuaFunction): LuaFunction;
  /** The function suspends the running coroutine after `run`. Whoever resumes that gives the call its results. */
  wrapSuspending(name: string, run: HostFunction): LuaFunction;

  /** Runs a file as a module of its mod, and records on which line each field of each table was set. */
  runFile(mod: string, path: string, budget: number): LuaValue | Failure;
  /**
   * Gives the first result, or `Several` when there are more. Calls may nest: an inner one has its own budget or what
   * is left of the outer one, whichever is less, and the outer one pays for it. One that is `apart` has all its budget,
   * and costs the call around it nothing.
   */
  call(fn: LuaFunction, args: readonly LuaValue[], budget: number, apart?: boolean): LuaValue | Failure;
  /** Given one that has `finished`, it uses that again, which is several times quicker. */
  newCoroutine(fn: LuaFunction, finished?: LuaCoroutine): LuaCoroutine;
  /** Like `call`, for a coroutine. It gives what that yields or returns. */
  resume(coroutine: LuaCoroutine, args: readonly LuaValue[], budget: number, apart?: boolean): LuaValue | Failure;
  isSuspended(coroutine: LuaCoroutine): boolean;
  isRunning(coroutine: LuaCoroutine): boolean;
  /** The lines at which a suspended coroutine waits, innermost first. */
  waitsAt(coroutine: LuaCoroutine): Origin[];
  /** Like `call`, but it changes nothing: writes to older tables are refused, and those to captured locals undone. */
  look(fn: LuaFunction, args: readonly LuaValue[], budget: number, apart?: boolean): LuaValue | Failure;
  /** Instructions that all calls together have used. */
  readonly spent: number;
  /** Bills the running call for native work, in steps of about 10 ns, and for the bytes that it keeps. It may throw. */
  charge(steps: number, bytes?: number): void;
  /** Tells the measure of retained memory about the tables and functions that only the host refers to. */
  setRoots(roots: () => Iterable<LuaValue>): void;

  /** The mod of the innermost running Lua function. It is cheap: every bare id is resolved with it. */
  callerMod(): string;
  callerOrigin(): Origin;
  functionOrigin(fn: LuaFunction): Origin;
  /** Whether its code has a `return` of something other than nil, a boolean or a call. */
  mayReturnNumber(fn: LuaFunction): boolean;
  /** Where a table was made or, with `key`, where that field was set. Known only for what `runFile` ran. */
  tableOrigin(table: LuaTable, key?: string | number): Origin | undefined;

  isTable(value: unknown): value is LuaTable;
  isFunction(value: unknown): value is LuaFunction;
  /** With `owner`, only that mod's code can write to the table. */
  newTable(owner?: string): LuaTable;
  /** A table that no save holds, and that a look may write to. */
  newCache(): LuaTable;
  /** These four use no metamethods and ignore ownership. `forEach` goes in the order of `pairs`. */
  get(table: LuaTable, key: LuaValue): LuaValue;
  set(table: LuaTable, key: LuaValue, value: LuaValue): void;
  forEach(table: LuaTable, visit: (value: LuaValue, key: LuaValue) => void): void;
  /** Like `get`, but opaque and only for handing back, so that a whole float stays one and a string keeps its bytes. */
  getExact(table: LuaTable, key: LuaValue): object;

  /** Gives a metatable a name that outlasts any edit. */
  registerMetatable(name: string, metatable: LuaTable): void;
  /** Notes a function or a coroutine that `mod` has handed to the host while loading. `holder` says where it went. */
  keep(mod: string, holder: string, value: object): void;
  /** Ends loading. Saves hold, and `resetHeap` undoes, what changes from here on. */
  markLoaded(handles: HandleCodec): void;
  resetHeap(): void;
  /** Resets only each `state` with the tables that it held, and each cache. */
  resetStates(): void;
  /** Equal heaps give equal bytes, also after `openHeap` in another sandbox. */
  saveHeap(roots: readonly SavedRoot[], handles: HandleCodec): { bytes: Uint8Array; unsaved: Unsaved[] };
  /** Resets the heap, and begins to restore a saved one, which other code may have made. */
  openHeap(bytes: Uint8Array, options: HeapOptions): SavedValues;
  /** Whether a save would hold a module that was first required in play. */
  readonly hasLateModules: boolean;
  keptVariables(): KeptVariable[];
  readonly debugTools: DebugTools;
}
