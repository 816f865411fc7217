import type { Origin } from "../protocol/problem.ts";

/** A mod's function. Only the layer that made it can call `fn`. */
export class Hook {
  /** An id that survives a reload of the mods. The hook's failures are counted under it. */
  readonly key: string;

  /** `ordinal` tells apart the functions that one line made, as a loop or a factory does. */
  constructor(
    readonly fn: object,
    readonly origin: Origin,
    ordinal: number,
  ) {
    this.key = `${origin.mod}/${origin.file}:${origin.line}#${ordinal}`;
  }
}

export function originOfKey(key: string): Origin {
  const [, mod = "", file = "", line = "1"] = /^([^/]*)\/(.*):(\d+)#\d+$/s.exec(key) ?? [];
  return { mod, file, line: Number(line) };
}
