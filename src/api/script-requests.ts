import { LIMITS } from "../protocol/limits.ts";
import { Mistake } from "../protocol/problem.ts";
import type { DialogueRequest } from "../sim/dialogue/state.ts";
import type { ScriptRequest } from "../sim/time/script-runs.ts";

type ScriptSort = "behaviour" | "dialogue";

const INSTEAD: Readonly<Record<ScriptSort, string>> = {
  behaviour: "not in a think, a condition or a handler.",
  dialogue: "elsewhere, use narrate or message for a line, and player:start_dialogue to begin a dialogue.",
};

/** What the running script has asked for: a behaviour's, something to wait for, and a dialogue's, a line. */
export class ScriptRequests {
  wait: ScriptRequest | undefined;
  line: DialogueRequest | undefined;

  /** `depth` is how many parts deep the script is. */
  constructor(
    private readonly sort: ScriptSort,
    private readonly depth: number,
  ) {}

  /** `caller` is undefined outside any script. */
  note(name: string, request: ScriptRequest | DialogueRequest, caller: "script" | "coroutine" | undefined): void {
    const sort = request.type === "line" ? "dialogue" : "behaviour";
    if (caller === undefined || sort !== this.sort) {
      const instead = caller !== undefined && sort === "behaviour" ? "a dialogue takes no time." : INSTEAD[sort];
      throw new Mistake(`${name} can only be used in a ${sort}'s script: ${instead}`);
    }
    if (caller === "coroutine")
      throw new Mistake(
        `${name} cannot be used in a coroutine that a script has started. Call it from the script itself.`,
      );
    if (request.type === "try" && this.depth > LIMITS.scriptParts)
      throw new Mistake(`${name} is nested more than ${LIMITS.scriptParts} deep.`);
    if (request.type === "line") this.line = request;
    else this.wait = request;
  }
}
