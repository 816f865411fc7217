import { Mistake } from "../../protocol/problem.ts";
import { compileText, instantiate } from "../chunks.ts";
import { runningOrigin } from "../frames.ts";
import type { Environment } from "../machine.ts";
import { bytesOf } from "../numbers/conversion.ts";
import { callValue, push } from "../stack.ts";
import { StringBuilder } from "../strings.ts";
import { nativeValue, NIL, nil, tableValue, type Thread, TString, type TValue } from "../vm.ts";
import { argument, argumentCount, checkFunction, checkString, pushString } from "./arguments.ts";

/** The `load` of one mod. What it compiles acts as that mod, whoever calls it. */
export function loadFor({ mod, globals }: Environment): TValue {
  return nativeValue("load", (L) => {
    const text = bytesOf(argument(L, 1));
    const name = checkString(L, 2, text ?? "=(load)");
    const environment = argumentCount(L) >= 4 ? argument(L, 4) : tableValue(globals);
    const source = text ?? readPieces(L, checkFunction(L, 1));
    if (source.startsWith("\x1b"))
      return push(L, nil()) + pushString(L, "attempt to load a binary chunk: only text can be loaded");
    if (!checkString(L, 3, "t").includes("t"))
      return push(L, nil()) + pushString(L, "attempt to load a text chunk (mode is 'b')");
    const caller = runningOrigin(L.l_G.machine);
    const proto = compileText(
      source,
      name,
      caller.mod === mod.id ? caller : { mod: mod.id, file: "init.lua", line: 1 },
    );
    return proto instanceof TString
      ? push(L, nil()) + pushString(L, proto.hash)
      : push(L, instantiate(proto, environment));
  });
}

function readPieces(L: Thread, reader: TValue): string {
  const source = new StringBuilder();
  for (;;) {
    const piece = callValue(L, reader);
    const bytes = piece.type === NIL ? "" : bytesOf(piece);
    if (bytes === undefined) throw new Mistake("reader function must return a string");
    if (bytes === "") return bytesOf(source.finish()) ?? "";
    source.add(bytes);
  }
}
