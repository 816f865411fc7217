import type { Origin } from "../../protocol/problem.ts";

/** A mod's function. Only the layer that made it can call `fn`. */
export class Hook {
  /** Names the hook across reloads, for its count of failures. */
  readonly key: string;

  constructor(
    readonly fn: object,
    readonly origin: Origin,
  ) {
    this.key = `${origin.mod}/${origin.file}:${origin.line}`;
  }
}
