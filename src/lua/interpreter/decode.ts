import { FieldCache } from "../tables/field-cache.ts";
import { LONGEST_SHARED_KEY } from "../tables/shape.ts";
import { boolean, type Bytecode, nil, type Proto, STRING, type TValue } from "../vm.ts";
import { Instruction, OP } from "./instruction.ts";

/** The bit of an operand that makes it a constant's index. */
export const CONSTANT = 256;
const ITEMS_PER_SETLIST = 50;
/** What a call costs besides its own instruction. */
const CALL_COST = 3;
const READ_TOP: readonly number[] = [OP.CALL, OP.TAILCALL, OP.RETURN, OP.SETLIST];
const [NIL, FALSE, TRUE] = [nil(), boolean(false), boolean(true)];

/** A function's code, by the index of each instruction. The traced code costs the same as the plain. */
export function codeOf(proto: Proto, traced: boolean): readonly Instruction[] {
  return traced ? (proto.traced ??= decode(proto, true)) : (proto.decoded ??= decode(proto, false));
}

function decode(proto: Proto, traced: boolean): Instruction[] {
  // `map` would give arrays of two layouts, by whether V8 had optimised it.
  const plain = Array.from(proto.code, () => new Instruction());
  const entries = traced ? Array.from(plain, () => new Instruction()) : plain;
  const decoder = new Decoder(proto, entries);
  for (let index = plain.length - 1; index >= 0; index--) {
    const ins = plain[index]!;
    const entry = entries[index]!;
    ins.pc = entry.pc = index + 1;
    ins.next = entries[index + 1] ?? ins;
    ins.party = proto.chunk.party;
    decoder.fill(ins, proto.code[index]!);
    decoder.endTable(ins);
    ins.endsRun = endsRun(ins.op);
    ins.readsTop = ins.b === 0 && READ_TOP.includes(ins.op);
    ins.cost = ownCost(ins) + (ins.endsRun ? 0 : ins.next.cost);
    if (traced) Object.assign(entry, { op: OP.TRACE, next: ins, cost: ins.cost, readsTop: true });
  }
  entries[0]!.loops = proto.code.flatMap(({ opcode, A, sBx }, at) =>
    opcode === OP.TFORLOOP ? { first: at + 2 + sBx, last: at - 1, register: A - 2 } : [],
  );
  return entries;
}

/** Jumps, tests, calls, returns and loops. */
function endsRun(op: number): boolean {
  return (op >= OP.JMP && op <= OP.TFORLOOP) || op === OP.LOADBOOL || op === OP.CLOSE;
}

function ownCost({ op, b, c, captured }: Instruction): number {
  if (op === OP.CALL || op === OP.TAILCALL) return 1 + CALL_COST + 2 * captured.length + ((b + c) >> 2);
  if (op === OP.RETURN) return 1 + 2 * captured.length + (b >> 2);
  if (op === OP.CLOSE) return 1 + 2 * captured.length;
  if (op === OP.TFORCALL) return 2 + (c >> 2);
  return op === OP.LOADNIL || op === OP.VARARG ? 1 + (b >> 2) : 1;
}

/** Fills a function's instructions, from the last to the first. */
class Decoder {
  private readonly captured: readonly number[];
  private readonly fields = new Map<string, FieldCache>();

  constructor(
    private readonly proto: Proto,
    private readonly entries: readonly Instruction[],
  ) {
    const named = proto.p.flatMap(({ upvalues }) => upvalues.filter(({ instack }) => instack).map(({ idx }) => idx));
    this.captured = [...new Set(named)];
  }

  fill(ins: Instruction, { opcode, A, B, C, Bx, sBx }: Bytecode): void {
    const { proto, entries } = this;
    const { pc } = ins;
    ins.op = opcode;
    ins.a = A;
    ins.b = B;
    ins.c = C;
    if (opcode >= OP.ADD && opcode <= OP.SHR) return this.findConstants(ins);
    switch (opcode) {
      case OP.LOADK:
      case OP.LOADKX:
        ins.op = OP.LOADK;
        ins.constantB = proto.k[opcode === OP.LOADK ? Bx : this.extraArgument(ins)];
        return;
      case OP.LOADNIL:
        if (B > 0) return;
        ins.op = OP.LOADK;
        ins.constantB = NIL;
        return;
      case OP.LOADBOOL:
        ins.constantB = B === 0 ? FALSE : TRUE;
        if (C === 0) ins.op = OP.LOADK;
        else ins.target = entries[pc + 1]!;
        return;
      case OP.GETTABUP:
      case OP.GETTABLE:
      case OP.SELF:
        this.findConstants(ins);
        if (!this.findField(ins, ins.constantC)) return;
        ins.op = opcode === OP.SELF ? OP.GET_METHOD : opcode === OP.GETTABUP ? OP.GET_UPVALUE_FIELD : OP.GET_FIELD;
        return;
      case OP.SETTABUP:
      case OP.SETTABLE:
        this.findConstants(ins);
        if (this.findField(ins, ins.constantB) && opcode === OP.SETTABLE) ins.op = OP.SET_FIELD;
        return;
      case OP.NEWTABLE:
        ins.b = sizeHint(B);
        ins.c = sizeHint(C);
        return;
      case OP.EQ:
      case OP.LT:
      case OP.LE:
        this.findConstants(ins);
        return this.joinJump(ins, A !== 0);
      case OP.TEST:
      case OP.TESTSET:
        return this.joinJump(ins, C !== 0);
      case OP.JMP:
        ins.target = entries[pc + sBx]!;
        if (A > 0) ins.captured = this.captured.filter((register) => register >= A - 1);
        if (ins.captured.length > 0) ins.op = OP.CLOSE;
        return;
      case OP.FORPREP:
      case OP.FORLOOP:
      case OP.TFORLOOP:
        ins.target = entries[pc + sBx]!;
        return;
      case OP.TFORCALL:
        // The loop's body, for an iterator that the interpreter runs by itself.
        ins.target = entries[pc + 1 + proto.code[pc]!.sBx]!;
        return;
      case OP.CALL:
        // The number of results.
        ins.c = C - 1;
        return;
      case OP.TAILCALL:
      case OP.RETURN:
        ins.captured = this.captured;
        return;
      case OP.SETLIST:
        // How many items come before these.
        ins.c = ((C === 0 ? this.extraArgument(ins) : C) - 1) * ITEMS_PER_SETLIST;
        return;
      case OP.CLOSURE:
        ins.inner = proto.p[Bx];
        return;
      default:
    }
  }

  /** If a constructor ends with this instruction and may have numbered keys, one more settles its length. */
  endTable(ins: Instruction): void {
    const { code, k, tableends } = this.proto;
    const start = tableends[ins.pc - 1];
    // The room for a last call's results is not known here.
    if (start === undefined || (ins.op === OP.SETLIST && ins.b === 0)) return;
    const { A, B: room } = code[start]!;
    const mayBeNumbered = ({ opcode, A: table, B: key }: Bytecode): boolean =>
      opcode === OP.SETTABLE && table === A && k[key - CONSTANT]?.type !== STRING;
    if (!code.slice(start, ins.pc).some(mayBeNumbered)) return;
    const { pc, next } = ins;
    ins.next = Object.assign(new Instruction(), {
      op: OP.END_TABLE,
      a: A,
      b: sizeHint(room),
      pc,
      next,
      cost: 4 + next.cost,
    });
  }

  private findConstants(ins: Instruction): void {
    if (ins.b >= CONSTANT) ins.constantB = this.proto.k[ins.b - CONSTANT];
    if (ins.c >= CONSTANT) ins.constantC = this.proto.k[ins.c - CONSTANT];
  }

  private findField(ins: Instruction, key: TValue | undefined): boolean {
    if (key?.type !== STRING || key.value.hash.length > LONGEST_SHARED_KEY) return false;
    const { hash } = key.value;
    ins.field = this.fields.get(hash) ?? new FieldCache(hash);
    this.fields.set(hash, ins.field);
    return true;
  }

  /** A test is followed by a jump, which is taken if the test `holds` or if it does not. The test does both. */
  private joinJump(ins: Instruction, holds: boolean): void {
    const { pc } = ins;
    const { A, sBx } = this.proto.code[pc]!;
    const taken = this.entries[A === 0 ? pc + 1 + sBx : pc]!;
    const skipped = this.entries[pc + 1]!;
    ins.target = holds ? taken : skipped;
    ins.next = holds ? skipped : taken;
  }

  private extraArgument(ins: Instruction): number {
    ins.next = this.entries[ins.pc + 1]!;
    return this.proto.code[ins.pc]!.Ax;
  }
}

/** The compiler writes a table's size in a byte, as a tiny float. */
function sizeHint(byte: number): number {
  return byte < 8 ? byte : ((byte & 7) + 8) << ((byte >> 3) - 1);
}
