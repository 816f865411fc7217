import { originWithin } from "../../protocol/problem.ts";
import { compileText, instantiate } from "../chunks.ts";
import { positionOf, runningOrigin } from "../frames.ts";
import type { Environment } from "../machine.ts";
import { charge } from "../meter.ts";
import { bytesOf } from "../numbers/conversion.ts";
import { pop, push } from "../stack.ts";
import { StringBuilder, stringValue } from "../strings.ts";
import { lapi, nativeValue, NIL, nil, OK, tableValue, type Thread, TString, type TValue } from "../vm.ts";
import { argument, argumentCount, checkFunction, checkString, pushString } from "./arguments.ts";

/** The `load` of one mod. What it compiles acts as that mod, whoever calls it. */
export function loadFor({ mod, globals }: Environment): TValue {
  return nativeValue("load", (L) => {
    const text = bytesOf(argument(L, 1));
    const mode = checkString(L, 3, "bt");
    const name = checkString(L, 2, text ?? "=(load)");
    const environment = argumentCount(L) >= 4 ? argument(L, 4) : tableValue(globals);
    const source = text ?? readPieces(L, checkFunction(L, 1));
    if (typeof source !== "string") return push(L, nil()) + push(L, source);
    const kind = source.startsWith("\x1b") ? "binary" : "text";
    charge(mode.length >> 5);
    if (!mode.includes(kind.charAt(0)))
      return push(L, nil()) + pushString(L, `attempt to load a ${kind} chunk (mode is '${mode}')`);
    if (kind === "binary")
      return push(L, nil()) + pushString(L, "attempt to load a binary chunk: only text can be loaded");
    const proto = compileText(source, name, originWithin(mod.id, runningOrigin(L.l_G.machine)));
    return proto instanceof TString
      ? push(L, nil()) + pushString(L, proto.hash)
      : push(L, instantiate(proto, environment));
  });
}

/** Gives the bytes, or the error that stopped the reader. */
function readPieces(L: Thread, reader: TValue): string | TValue {
  const source = new StringBuilder();
  for (;;) {
    charge(12);
    push(L, reader);
    const status = lapi.lua_pcallk(L, 0, 1, 0, 0, null);
    const piece = pop(L);
    if (status !== OK) return piece;
    const bytes = piece.type === NIL ? "" : bytesOf(piece);
    if (bytes === undefined) return stringValue(`${positionOf(L.ci.previous)}reader function must return a string`);
    if (bytes === "") return bytesOf(source.finish()) ?? "";
    source.add(bytes);
  }
}
