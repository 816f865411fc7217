import type { Point } from "../../protocol/command.ts";
import { Entity } from "../../sim/entity.ts";
import type { ScriptRun } from "../../sim/time/script-runs.ts";

/** An entity's name, or a cell as Lua counts it. */
export function targetText(target: Point): string {
  return target instanceof Entity ? target.fields.name : `${target.x + 1}, ${target.y + 1}`;
}

/** What a script that has begun waits for, to follow "it is". */
export function waitText({ wait, parts }: ScriptRun): string {
  const unless = parts.length > 1 ? ", unless it gives up" : "";
  if (wait.type === "walk") return `walking to ${targetText(wait.target)}${unless}`;
  return `waiting ${wait.type === "until" ? "until a condition holds" : "for its next go"}${unless}`;
}
