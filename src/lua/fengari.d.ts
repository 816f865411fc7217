/** The parts of Fengari that Tallow uses, as patches/fengari+0.1.5.patch leaves them. */
declare module "fengari/src/core.js" {
  type Instruction = import("./interpreter/instruction.ts").Instruction;
  type Slot = import("./vm.ts").Slot;

  /** What a value holds, by its type tag. */
  interface Payloads {
    0: null;
    1: boolean;
    3: number;
    19: number;
    35: import("./numbers/integers.ts").Integer;
    20: TString;
    5: import("./tables/table.ts").Table;
    6: import("./vm.ts").Closure;
    38: import("./vm.ts").Native;
    7: import("./handle.ts").Handle;
    8: Thread;
  }

  /** A value. Those of stacks and upvalues are overwritten in place, so copy one to keep it. */
  type TValue = { [Tag in keyof Payloads]: { type: Tag; value: Payloads[Tag] } }[keyof Payloads];

  class TString {
    constructor(hash: string);
    /** The bytes, one in each character. */
    hash: string;
    decoded: string | null;
    /** The bytes again, once `getstr` has been asked for them. */
    readonly realstring: Uint8Array | null;
    getstr(): Uint8Array;
  }

  /** One instruction of Lua 5.3, as the compiler makes it. */
  type Bytecode = Readonly<Record<"opcode" | "A" | "B" | "C" | "Bx" | "sBx" | "Ax", number>>;

  /** A compiled function. Sandboxes share it. */
  interface Proto {
    chunk: import("./chunks.ts").Chunk;
    /** Made at its first call, and at its first call under the debugger. */
    decoded: readonly Instruction[] | null;
    traced: readonly Instruction[] | null;
    readonly k: TValue[];
    readonly p: readonly Proto[];
    readonly code: readonly Bytecode[];
    readonly numparams: number;
    readonly is_vararg: boolean;
    readonly maxstacksize: number;
    readonly locvars: readonly {
      readonly varname: TString;
      readonly line: number;
      readonly startpc: number;
      readonly endpc: number;
    }[];
    /** For each instruction, how many registers hold a local or a value that is needed after it. */
    readonly inuse: readonly number[];
    readonly lineinfo: readonly number[];
    readonly tablelines: Readonly<Record<number, readonly number[]>>;
    /** The index of a constructor's first instruction, by that of its last. */
    readonly tableends: Readonly<Record<number, number>>;
    readonly linedefined: number;
    readonly lastlinedefined: number;
    /** `idx` is a register of the function around it if `instack`, and else an upvalue of that function. */
    readonly upvalues: readonly {
      readonly name: TString;
      readonly line: number;
      readonly instack: boolean;
      readonly idx: number;
    }[];
  }

  /** A call's frame. Those past the running one wait for reuse. */
  class CallInfo {
    func: TValue;
    funcOff: number;
    top: number;
    previous: CallInfo | null;
    next: CallInfo | null;
    l_base: number;
    l_code: readonly Instruction[];
    /** One more than the index of its instruction. It is brought up to date before anything can read it. */
    l_savedpc: number;
    nresults: number;
    callstatus: number;
    /** A suspended frame's `funcOff`, and how it goes on. */
    extra: number;
    c_k: Continuation | null;
    c_ctx: number | null;
    /** The thread's `errfunc` outside this protected call. */
    c_old_errfunc: number | null;
  }

  /** What a Lua error throws. */
  interface Jump {
    status: number;
    readonly previous: Jump | null;
  }

  class Thread {
    constructor(shared: Thread["l_G"]);
    readonly l_G: { machine: import("./machine.ts").Machine; id_counter: number };
    /** From the same count as a table's. */
    readonly id: number;
    /** Every place holds a slot of its own, also above the top. */
    stack: TValue[];
    /** A few slots short of the stack's end. */
    stack_last: number;
    top: number;
    ci: CallInfo;
    readonly base_ci: CallInfo;
    status: number;
    errorJmp: Jump | null;
    errfunc: number;
    /** Nested calls that cannot yield. */
    nny: number;
    /** Calls that are nested in JavaScript's own stack. */
    nCcalls: number;
  }

  interface Embedder {
    /** That of the running call. */
    meter: import("./meter.ts").Meter;
    /** These four are in `interpreter/`. */
    precall(L: Thread, at: number, wanted: number): boolean;
    poscall(L: Thread, frame: CallInfo, first: number, count: number): void;
    execute(L: Thread): void;
    finishOp(L: Thread): void;
    /** Raises a Lua error for a JavaScript exception, or throws it again. */
    caught(L: Thread, thrown: unknown): never;
    /** Too many calls are nested in JavaScript's stack. */
    overflow(L: Thread): never;
    /** These two serve the compiler, which gives every integer one tag. */
    numeral(bytes: string): Slot | undefined;
    fold(operator: number, a: TValue, b: TValue): Slot;
  }

  type Continuation = (L: Thread, status: number, context: number) => number;
  /** Such as `health`, which is a `local`. */
  type Naming = { name: Uint8Array; funcname: Uint8Array } | null;

  const core: {
    embedder: Embedder;
    lapi: {
      lua_load(L: Thread, read: () => Uint8Array | null, data: null, name: Uint8Array, mode: string): number;
      lua_pcallk(
        L: Thread,
        args: number,
        results: number,
        handler: number,
        context: number,
        k: Continuation | null,
      ): number;
    };
    ldebug: {
      getfuncname(L: Thread, ci: CallInfo): Naming;
      getobjname(proto: Proto, pc: number, register: number): Naming;
      luaG_errormsg(L: Thread): never;
    };
    ldo: {
      luaD_call(L: Thread, at: number, results: number): void;
      luaD_callnoyield(L: Thread, at: number, results: number): void;
      luaD_throw(L: Thread, status: number): never;
      lua_resume(L: Thread, from: Thread, args: number): number;
      lua_yield(L: Thread, results: number): never;
    };
    lfunc: { luaF_close(L: Thread, from: number): void };
    lobject: {
      TValue: new <Tag extends keyof Payloads>(type: Tag, value: Payloads[Tag]) => TValue;
    };
    lstate: { CallInfo: typeof CallInfo; lua_State: typeof Thread; lua_newstate(): Thread };
    lstring: { TString: typeof TString; luaS_hash(bytes: Uint8Array): string };
  };

  export default core;
  export type { Bytecode, CallInfo, Jump, Naming, Proto, Thread, TString, TValue };
}
