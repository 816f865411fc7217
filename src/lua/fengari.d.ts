/** The parts of Fengari that Tallow uses, as patches/fengari+0.1.5.patch leaves them. */
declare module "fengari/src/core.js" {
  type Origin = import("../protocol/problem.ts").Origin;
  type Native = import("./vm.ts").Native;
  type Handle = import("./handle.ts").Handle;
  type LuaTable = import("./values.ts").LuaTable;
  type Chunk = import("./chunks.ts").Chunk;

  /** What a value holds, by its type tag. */
  interface Payloads {
    0: null;
    1: boolean;
    3: number;
    19: number;
    20: TString;
    5: Table;
    6: LClosure;
    38: Native;
    7: Handle;
    8: Thread;
  }

  /** A slot. Those of stacks and tables are overwritten in place, so copy one to keep it. */
  type TValue = { [Tag in keyof Payloads]: { type: Tag; value: Payloads[Tag] } }[keyof Payloads] & {
    setfrom(other: TValue): void;
    l_isfalse(): boolean;
  };

  class TString {
    constructor(hash: string);
    /** The bytes, one in each character. */
    hash: string;
    decoded: string | null;
    /** The bytes again, once `getstr` has been asked for them. */
    readonly realstring: Uint8Array | null;
    getstr(): Uint8Array;
  }

  interface Entry {
    readonly key: TValue;
    readonly value: TValue;
    /** The next entry, in the order of insertion. */
    readonly n: Entry | undefined;
    origin: Origin | undefined;
  }

  interface Table extends LuaTable {
    /** Grows with each table made. */
    readonly id: number;
    /** By a string's `hash`, and by any other key's payload. */
    readonly strong: Map<unknown, Entry>;
    dead_strong: Map<unknown, Entry> | undefined;
    dead_weak: object | undefined;
    dead_count: number;
    f: Entry | undefined;
    l: Entry | undefined;
    metatable: Table | null;
    /** Remembers which metamethods it lacks. */
    flags: number;
    guard: import("./guards.ts").Guard | undefined;
    maker: string | undefined;
    /** The lines of its constructor and of each list item. */
    site: { readonly chunk: Chunk; readonly lines: readonly number[] } | undefined;
  }

  interface Proto {
    chunk: Chunk;
    readonly k: readonly TValue[];
    readonly p: readonly Proto[];
    readonly code: readonly { readonly opcode: number; readonly A: number; readonly B: number }[];
    readonly locvars: readonly { readonly varname: TString; readonly startpc: number; readonly endpc: number }[];
    readonly lineinfo: readonly number[];
    readonly tablelines: Readonly<Record<number, readonly number[]>>;
    readonly linedefined: number;
    readonly upvalues: readonly { readonly name: TString; readonly line: number }[];
  }

  class LClosure {
    constructor(L: Thread, upvalues: number);
    p: Proto;
    readonly upvals: TValue[];
  }

  interface CallInfo {
    readonly func: TValue;
    readonly funcOff: number;
    readonly previous: CallInfo | null;
    next: CallInfo | null;
    readonly l_base: number;
    readonly l_savedpc: number;
    readonly callstatus: number;
  }

  /** What a Lua error throws. */
  interface Jump {
    status: number;
    readonly previous: Jump | null;
  }

  class Thread {
    readonly l_G: { machine: import("./machine.ts").Machine; watching: boolean; id_counter: number };
    readonly stack: (TValue | undefined)[];
    top: number;
    ci: CallInfo;
    readonly base_ci: CallInfo;
    status: number;
    errorJmp: Jump | null;
    errfunc: number;
    /** Nested calls that cannot yield. */
    nny: number;
    nCcalls: number;
    /** A new coroutine takes both from the thread that makes it. */
    hook: ((L: Thread, record: { readonly event: number }) => void) | null;
    hookmask: number;
    allowhook: number;
  }

  interface Embedder {
    /** That of the running call. */
    meter: import("./meter.ts").Meter;
    /** A constructor in `proto` has made a table. */
    created(L: Thread, table: Table, proto: Proto): Table;
    /** Writes in the interpreter's stead, to a guarded table or while the state is `watching`. */
    write(L: Thread, table: Table, key: TValue, value: TValue): void;
    /** These two index what is no table, or answer false. */
    index(L: Thread, target: TValue, key: TValue, result: number): boolean;
    assign(target: TValue, key: TValue, value: TValue): boolean;
    /** Raises a Lua error for a JavaScript exception, or throws it again. */
    caught(L: Thread, thrown: unknown): never;
    pow(x: number, y: number): number;
    floatText(x: number): string;
  }

  type Continuation = (L: Thread, status: number, context: number) => number;

  const core: {
    embedder: Embedder;
    lapi: {
      lua_checkstack(L: Thread, slots: number): boolean;
      lua_load(L: Thread, read: () => Uint8Array | null, data: null, name: Uint8Array, mode: string): number;
      lua_pcallk(L: Thread, args: number, results: number, handler: number, context: number, k: Continuation): number;
    };
    ldebug: {
      getfuncname(L: Thread, ci: CallInfo): { name: Uint8Array; funcname: Uint8Array } | null;
      luaG_errormsg(L: Thread): never;
    };
    ldo: {
      adjust_top(L: Thread, top: number): void;
      luaD_callnoyield(L: Thread, at: number, results: number): void;
      luaD_checkstack(L: Thread, slots: number): void;
      luaD_reallocstack(L: Thread, size: number): void;
      lua_resume(L: Thread, from: Thread, args: number): number;
      lua_yield(L: Thread, results: number): never;
    };
    lobject: {
      TValue: new <Tag extends keyof Payloads>(type: Tag, value: Payloads[Tag]) => TValue;
      LClosure: typeof LClosure;
      luaO_chunkid(name: Uint8Array, length: number): Uint8Array;
      luaO_str2num(text: Uint8Array, result: TValue): number;
    };
    lstate: { lua_State: typeof Thread; lua_newstate(): Thread; lua_newthread(L: Thread): Thread };
    lstring: { TString: typeof TString; luaS_hash(bytes: Uint8Array): string };
    ltable: {
      Table: new (L: Thread) => Table;
      luaH_get(L: Thread, table: Table, key: TValue): TValue;
      luaH_getn(table: Table): number;
      luaH_next(L: Thread, table: Table, keyAt: number): boolean;
      luaH_setfrom(L: Thread, table: Table, key: TValue, value: TValue): void;
    };
    lvm: {
      luaV_equalobj(L: Thread | null, a: TValue, b: TValue): number;
      luaV_gettable(L: Thread, target: TValue, key: TValue, result: number): void;
      luaV_lessthan(L: Thread, a: TValue, b: TValue): number;
      luaV_objlen(L: Thread, result: TValue, target: TValue): void;
      settable(L: Thread, target: TValue, key: TValue, value: TValue): void;
      tointeger(value: TValue): number | false;
      tonumber(value: TValue): number | false;
    };
  };

  export default core;
  export type { CallInfo, Entry, Jump, LClosure, Proto, Table, Thread, TString, TValue };
}
