import type { Origin } from "../protocol/problem.ts";
import type { DebugTools } from "./debugging/contract.ts";
import type { HostFunction, LuaFunction, LuaTable, LuaValue } from "./values.ts";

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

export interface SandboxMod {
  readonly id: string;
  /** The text of each `.lua` file, by path. */
  readonly sources: ReadonlyMap<string, string>;
  /** The mods whose modules it may `require`. */
  readonly dependencies: ReadonlySet<string>;
  /** Globals besides the standard library. The mod may rebind them, which changes nothing for other mods. */
  readonly globals: ReadonlyMap<string, LuaValue>;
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

/** A Lua error, placed on the innermost line of mod code. */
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

/** How a saved table names a handle, and finds it again. */
export interface HandleCodec {
  /** Undefined for a handle that cannot be saved. */
  name(host: object): string | undefined;
  find(name: string): object | undefined;
}

/** A table to save. `path` is how its mod would write it, such as `state` or `Kobold#4.data`. */
export interface SavedRoot {
  readonly table: LuaTable;
  readonly mod: string;
  readonly path: string;
}

/** A value that was left out of a save: a function, a coroutine, a passing handle or an unregistered metatable. */
export interface Unsaved {
  readonly mod: string;
  /** Such as `state.boss.callbacks[2]`. */
  readonly path: string;
  readonly what: string;
  /** Where a function was written. */
  readonly origin?: Origin;
}

/** A global, or a local that a function has captured: state that no snapshot holds. */
export interface Variable {
  /** Names the same variable in another sandbox that loaded the same mods. */
  readonly key: string;
  readonly name: string;
  readonly scope: "local" | "global";
  /** The line that declares the local, or first assigns the global. */
  readonly origin: Origin;
  /** Equal for equal values, tables by content. */
  readonly digest: string;
}

/** One Lua state, with an environment for each mod. Budgets are counted in instructions. */
export interface Sandbox {
  addMod(mod: SandboxMod): void;
  addClass<Host extends object>(type: abstract new (...args: never[]) => Host, handles: HandleClass<Host>): void;
  wrap(name: string, run: HostFunction): LuaFunction;

  /** Runs a file as a module of its mod, and records on which line each field of each table was set. */
  runFile(mod: string, path: string, budget: number): LuaValue | Failure;
  /**
   * Gives the first result, or `Several` when there are more. Calls may nest: an inner one has its own budget or what
   * is left of the outer one, whichever is less, and the outer one pays for it. One that is `apart` has all its budget,
   * and costs the call around it nothing.
   */
  call(fn: LuaFunction, args: readonly LuaValue[], budget: number, apart?: boolean): LuaValue | Failure;
  /** Like `call`, but no table that existed before can be written, so that looking changes nothing. */
  look(fn: LuaFunction, args: readonly LuaValue[], budget: number): LuaValue | Failure;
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
  /** These four use no metamethods and ignore ownership. `forEach` goes in the order of `pairs`. */
  get(table: LuaTable, key: LuaValue): LuaValue;
  set(table: LuaTable, key: LuaValue, value: LuaValue): void;
  forEach(table: LuaTable, visit: (value: LuaValue, key: LuaValue) => void): void;
  /** Like `get`, but opaque and only for handing back, so that a whole float stays one and a string keeps its bytes. */
  getExact(table: LuaTable, key: LuaValue): object;

  /** Lets tables with this metatable be saved. */
  registerMetatable(name: string, metatable: LuaTable): void;
  /** Equal contents give equal bytes, also after `loadTables` into another sandbox. */
  saveTables(roots: readonly SavedRoot[], handles: HandleCodec): { bytes: Uint8Array; unsaved: Unsaved[] };
  /**
   * Empties and refills `roots` in place, in the order that they were saved. A table whose metatable's name is not
   * registered here comes back without one, and keeps the name for the next save. Damaged bytes are a `Mistake`.
   */
  loadTables(bytes: Uint8Array, roots: readonly LuaTable[], handles: HandleCodec): void;
  /** Every variable that the mods' globals, their modules and the roots can reach. `saved` tables are not entered. */
  variables(saved: readonly LuaTable[]): Variable[];
  /**
   * Gives a function that tells whether all that the mods and these further `roots` can reach is surely as it is now.
   * Of the `skipped` tables only the metatables count.
   */
  watchHeap(roots: readonly object[], skipped: readonly LuaTable[]): () => boolean;
  readonly debugTools: DebugTools;
}
