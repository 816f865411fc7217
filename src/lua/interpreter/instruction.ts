import type { FieldCache } from "../tables/field-cache.ts";
import type { Shape } from "../tables/shape.ts";
import type { Proto, TValue } from "../vm.ts";

/** Lua 5.3's opcodes under their own names and numbers, and then Tallow's. */
export const OP = {
  MOVE: 0,
  LOADK: 1,
  LOADKX: 2,
  LOADBOOL: 3,
  LOADNIL: 4,
  GETUPVAL: 5,
  GETTABUP: 6,
  GETTABLE: 7,
  SETTABUP: 8,
  SETUPVAL: 9,
  SETTABLE: 10,
  NEWTABLE: 11,
  SELF: 12,
  ADD: 13,
  SUB: 14,
  MUL: 15,
  MOD: 16,
  POW: 17,
  DIV: 18,
  IDIV: 19,
  BAND: 20,
  BOR: 21,
  BXOR: 22,
  SHL: 23,
  SHR: 24,
  UNM: 25,
  BNOT: 26,
  NOT: 27,
  LEN: 28,
  CONCAT: 29,
  JMP: 30,
  EQ: 31,
  LT: 32,
  LE: 33,
  TEST: 34,
  TESTSET: 35,
  CALL: 36,
  TAILCALL: 37,
  RETURN: 38,
  FORLOOP: 39,
  FORPREP: 40,
  TFORCALL: 41,
  TFORLOOP: 42,
  SETLIST: 43,
  CLOSURE: 44,
  VARARG: 45,
  EXTRAARG: 46,
  /** These four index with a short string that is written in the code. */
  GET_FIELD: 47,
  GET_UPVALUE_FIELD: 48,
  GET_METHOD: 49,
  SET_FIELD: 50,
  /** A jump out of a block whose locals a closure may hold. */
  CLOSE: 51,
  /** Tells the debugger of the instruction that follows. */
  TRACE: 52,
  /** Gives its length to a table whose constructor has keys in brackets. */
  END_TABLE: 53,
} as const;

export type Op = typeof OP;

/** The body of a `for` with an iterator, by `pc`, and the register of that iterator. */
export type Loop = Readonly<Record<"first" | "last" | "register", number>>;

const NONE: readonly never[] = [];

/** A decoded instruction. All are of one class, so that the interpreter reads each field in one way. */
export class Instruction {
  op = 0;
  /** As in Lua's bytecode, unless `decode.ts` says otherwise. */
  a = 0;
  b = 0;
  c = 0;
  /** The operand, when it is a constant and not the register `b` or `c`. */
  constantB: TValue | undefined = undefined;
  constantC: TValue | undefined = undefined;
  next: Instruction = this;
  /** Where a jump leads. A test goes there when it holds, and else to `next`. */
  target: Instruction = this;
  /** What is charged for the run of code from here to the next jump, test, call or return. */
  cost = 0;
  endsRun = false;
  /** It takes all the values that the instruction before it left, up to the top of the stack. */
  readsTop = false;
  /** One more than its index, as a frame's `l_savedpc` is. */
  pc = 0;

  // What it has learnt of a field. Sandboxes share instructions, so nothing here may lead to a table.
  field: FieldCache | undefined = undefined;
  shapeId = 0;
  offset = 0;
  /** The shape that the field's addition leads to. */
  grown: Shape | undefined = undefined;

  /** The registers that closures may have captured, for an instruction that ends their block. */
  captured: readonly number[] = NONE;
  /** A function's first instruction has those of all its code. */
  loops: readonly Loop[] = NONE;
  /** That of its chunk. */
  party = 0;
  /** The function that a `CLOSURE` makes. */
  inner: Proto | undefined = undefined;
}
