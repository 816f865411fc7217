import type { ModSet } from "../../src/protocol/mods.ts";
import { bundled, mod, needs } from "./mods.ts";

const VOID = bundled("void");

/** Void and, with any files, a mod "m" that adds to it. */
export function voidWith(files?: Parameters<typeof mod>[1]): ModSet {
  return { mods: files === undefined ? VOID : [...VOID, mod("m", files, needs("void"))] };
}
