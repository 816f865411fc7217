import { parseLua } from "../../formats/lua/lua-parser.ts";
import { memo } from "../../protocol/memo.ts";
import type { Chunk } from "../chunks.ts";
import { OP } from "../interpreter/instruction.ts";
import type { Proto } from "../vm.ts";
import { checksum } from "./position.ts";

/** A local that some function captures, as the code declares it. */
export interface Declaration {
  readonly chunk: Chunk;
  readonly name: string;
  readonly line: number;
  /** It is in no function and no block, so a run of its file makes it once. */
  readonly isTopLevel: boolean;
  /** A function that captures it assigns to it. */
  isAssigned: boolean;
}

export function upvaluesOf(proto: Proto): readonly Declaration[] {
  return declarationsIn(proto.chunk).get(proto)!;
}

const declarationsIn = memo((chunk: Chunk) => {
  const { main } = chunk;
  const outermost = main.locvars.filter(({ endpc }) => endpc === main.code.length);
  const topLevel = new Set(outermost.map(({ varname, line }) => `${line} ${varname.hash}`));
  const environment: Declaration = { chunk, name: "_ENV", line: 1, isTopLevel: true, isAssigned: false };
  const byFunction = new Map<Proto, readonly Declaration[]>([[main, [environment]]]);
  // The loop reaches the functions that it adds.
  for (const [proto, upvalues] of byFunction) {
    for (const { opcode, B } of proto.code) if (opcode === OP.SETUPVAL) upvalues[B]!.isAssigned = true;
    const locals = new Map<string, Declaration>();
    const local = (name: string, line: number): Declaration => {
      const key = `${line} ${name}`;
      const isTopLevel = proto === main && topLevel.has(key);
      return locals.get(key) ?? locals.set(key, { chunk, name, line, isTopLevel, isAssigned: false }).get(key)!;
    };
    for (const inner of proto.p) {
      const captured = inner.upvalues.map(({ instack, idx, name, line }) =>
        instack ? local(name.hash, line) : upvalues[idx]!,
      );
      byFunction.set(inner, captured);
    }
  }
  return byFunction;
});

/** Changes when the value that a `local` statement gives the variable is edited. Comments and layout do not count. */
export function declarationDigest({ chunk, name, line }: Declaration): number {
  return initialValues(chunk).get(`${line} ${name}`) ?? 0;
}

const initialValues = memo(({ text }: Chunk) => {
  const { nodes, tokens } = parseLua(text);
  const code = tokens.filter(({ type }) => type !== "comment");
  const startingAt = new Map(code.map(({ start }, index) => [start, index]));
  const digests = new Map<string, number>();
  for (const node of nodes) {
    if (node.type !== "local") continue;
    for (const [at, { name, line }] of node.targets.entries()) {
      const value = node.values[at] ?? (node.values.at(-1)?.type === "call" ? node.values.at(-1) : undefined);
      if (value === undefined) continue;
      let written = "";
      for (
        let index = startingAt.get(value.start) ?? code.length;
        (code[index]?.start ?? Infinity) < value.end;
        index++
      )
        written += `${code[index]!.type[0]}${code[index]!.text} `;
      // `local x` and `local x = nil` say the same.
      if (written !== "knil ") digests.set(`${line} ${name}`, checksum(written));
    }
  }
  return digests;
});
