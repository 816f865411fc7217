import { memo } from "../protocol/memo.ts";
import { formatOrigin, Mistake, type Origin } from "../protocol/problem.ts";
import { argumentMistake } from "./argument-types.ts";
import type { Chunk } from "./chunks.ts";
import { Failure, type Signature } from "./contract.ts";
import { protoOf } from "./frames.ts";
import { OP } from "./interpreter/instruction.ts";
import { standardName } from "./library/names.ts";
import type { Machine } from "./machine.ts";
import { encode } from "./strings.ts";
import { type CallInfo, HANDLE, NATIVE, nil, type Proto, TABLE, type Thread, type TValue } from "./vm.ts";

// When one mod calls a function of another, what goes wrong is put on the caller's line. No function is wrapped or
// marked for it, so each keeps its identity, and a save holds nothing of this.

const ABSENT = nil();

/** The place of each function of a file, in the order that they begin. */
const ordinalsIn = memo(({ main }: Chunk) => {
  const within = (outer: Proto): Proto[] => outer.p.flatMap((inner) => [inner, ...within(inner)]);
  return new Map(within(main).map((proto, ordinal) => [proto, ordinal]));
});

/** Before the function in the slot `at` is entered: throws if it is a public module's, and its arguments are wrong. */
export function checkCall(L: Thread, at: number, proto: Proto): void {
  const caller = callerOf(L.ci, at);
  const { chunk } = proto;
  if (caller === undefined || caller.party === chunk.party || chunk.loadedAt !== undefined) return;
  const environment = L.l_G.machine.environments.get(chunk.mod);
  const signatures = environment?.mod.signaturesIn?.(chunk.file);
  const signature = signatures?.get(ordinalsIn(chunk).get(proto) ?? -1);
  if (signature === undefined) return;
  const args = L.stack.slice(at + 1, L.top);
  const isOnModule = args[0]?.type === TABLE && args[0].value === environment?.modules.field(encode(chunk.file))?.value;
  const mistake = signature.isMethod
    ? mistakeInMethod(signature, args)
    : mistakeInFunction(signature, args, isOnModule);
  if (mistake !== undefined) throw mistake;
}

/** The code that makes a call, itself or through `pcall`. The engine's calls, and a metamethod's, are no mod's. */
function callerOf(frame: CallInfo, at: number): Chunk | undefined {
  const proto = protoOf(frame);
  if (proto !== undefined) {
    const { opcode, A } = proto.code[frame.l_savedpc - 1] ?? {};
    return (opcode === OP.CALL || opcode === OP.TAILCALL) && A === at - frame.l_base ? proto.chunk : undefined;
  }
  const name = frame.func?.type === NATIVE ? standardName(frame.func) : undefined;
  return name === "pcall" || name === "xpcall" ? protoOf(frame.previous!)?.chunk : undefined;
}

function mistakeInMethod(signature: Signature, [self, ...args]: readonly TValue[]): Mistake | undefined {
  if (self?.type === TABLE || self?.type === HANDLE) return mistakeInArguments(signature, args);
  const key = signature.name.slice(signature.name.indexOf(":") + 1);
  return new Mistake(`${key} is a method. Call it with a colon, as in it:${key}(...).`);
}

/** After a colon, the module itself is the first argument, and the others are each one place late. */
function mistakeInFunction(signature: Signature, args: readonly TValue[], isOnModule: boolean): Mistake | undefined {
  const { name, params, definitionOf } = signature;
  const mistake = mistakeInArguments(signature, args);
  const [first, schema] = params[0] ?? [];
  if (!isOnModule || schema === undefined || schema.type === "any") return mistake;
  const takesModule = first === "self" && argumentMistake(schema, args[0] ?? ABSENT, definitionOf) === undefined;
  const isTooMany = args.length > params.length && params.at(-1)?.[0] !== "...";
  if (takesModule || (mistake === undefined && !isTooMany)) return mistake;
  return new Mistake(`${name} is no method. Call it with a dot, as in ${name}(...).`);
}

function mistakeInArguments({ name, params, definitionOf }: Signature, args: readonly TValue[]): Mistake | undefined {
  for (const [index, [param, schema]] of params.entries()) {
    const end = param === "..." ? args.length : index + 1;
    for (let at = index; at < end; at++) {
      const mistake = argumentMistake(schema, args[at] ?? ABSENT, definitionOf);
      if (mistake !== undefined) return mistake(`argument ${param === "..." ? at + 1 : `"${param}"`} of ${name}`);
    }
  }
  return undefined;
}

/**
 * Whether `return callee(...)` has to keep the running frame, as that alone knows the line which called a dependency.
 * A frame that lies on such a one is given up as usual, so no chain of tail calls can fill the stack.
 */
export function keepsFrame({ ci, l_G }: Thread, callee: Proto): boolean {
  const { chunk } = protoOf(ci)!;
  if (chunk.party === callee.chunk.party || !dependsOn(l_G.machine, chunk.mod, callee.chunk.mod)) return false;
  const outer = ci.previous!;
  return protoOf(outer)?.code[outer.l_savedpc - 1]?.opcode !== OP.TAILCALL;
}

/** Moves an error inside a dependency to the line that called it. The message then starts with the inner line. */
export function onCallersLine(machine: Machine, failure: Failure): Failure {
  const { origin, message, traceback, exhausted } = failure;
  const inner = traceback.findIndex(({ mod }) => mod === origin.mod);
  let blamed: Origin = origin;
  for (const frame of inner < 0 ? [] : traceback.slice(inner)) {
    if (frame.mod === blamed.mod) continue;
    // A function that a mod hands to its dependency answers for itself.
    if (!dependsOn(machine, frame.mod, blamed.mod)) break;
    blamed = frame;
  }
  return blamed === origin ? failure : new Failure(blamed, `${formatOrigin(origin)}: ${message}`, traceback, exhausted);
}

function dependsOn({ environments }: Machine, mod: string, other: string): boolean {
  return environments.get(mod)?.mod.dependencies.has(other) ?? false;
}
