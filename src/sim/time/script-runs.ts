import { DOOR } from "../../grid/cells.ts";
import type { Point } from "../../protocol/command.ts";
import { LIMITS } from "../../protocol/limits.ts";
import type { Origin } from "../../protocol/problem.ts";
import type { Hook } from "../../schema/hook.ts";
import { Action, type ActionResult } from "../actions/action.ts";
import { move, placeOn } from "../actions/walking.ts";
import { Entity } from "../entity.ts";
import { memoryOf, type Thought } from "../life/mind.ts";
import { FAILED, GONE } from "../scripts.ts";
import { canStand } from "../space/placement.ts";
import { pathTo, stepTowards } from "../space/routes.ts";
import { distance } from "../space/senses.ts";
import type { World } from "../world.ts";

/** What a script does at its monster's next go. */
export type ScriptWait =
  /** It goes on, and is told whether the last thing was done. The first go tells it nothing. */
  | { readonly type: "start" }
  | { readonly type: "answer"; readonly done: boolean; readonly refusal?: string }
  | { readonly type: "walk"; readonly target: Point; readonly within: number; heldUp: number }
  | { readonly type: "until"; readonly condition: object };

/** What a script asks for when it stops. */
export type ScriptRequest =
  | Extract<ScriptWait, { type: "walk" | "until" }>
  | { readonly type: "perform"; readonly action: Action | undefined }
  | { readonly type: "try"; readonly condition: object; readonly body: object };

/** One monster's way through a behaviour's script. */
export interface ScriptRun {
  /** It starts again if the behaviour gets another script or other params. */
  readonly script: Hook;
  readonly params: string;
  /** The script's coroutine, and then that of each `give_up_when` that it is in. */
  readonly parts: { readonly coroutine: object; readonly giveUp?: object }[];
  wait: ScriptWait;
}

const START: ScriptWait = { type: "start" };
const DONE: ScriptWait = { type: "answer", done: true };
const NOT_DONE: ScriptWait = { type: "answer", done: false };
/** Stands between `perform` and the result of its action, and tells `noteResult` that the script wants it. */
const PERFORMING: ScriptWait = { type: "answer", done: false };

/** Lets a script go on until it has an action for this go, or passes. */
export function chooseByScript(
  world: World,
  entity: Entity,
  thought: Thought,
  script: Hook,
): Action | undefined | typeof FAILED {
  const run = runOf(world, entity, thought, script);
  const choice = advance(world, entity, thought, run);
  // It stands still only if its mod has run out of time for this turn, or it is switched off.
  if (choice === FAILED && !isWhole(world, run)) entity.scripts?.delete(thought.key);
  if (choice !== GONE) return choice;
  entity.scripts?.delete(thought.key);
  return undefined;
}

function runOf(world: World, entity: Entity, thought: Thought, script: Hook): ScriptRun {
  const params = thought.paramsDigest;
  let run = entity.scripts?.get(thought.key);
  if (run?.script === script && run.params === params && isWhole(world, run)) return run;
  run = { script, params, parts: [{ coroutine: world.scripts.newCoroutine(script.fn) }], wait: START };
  (entity.scripts ??= new Map<string, ScriptRun>()).set(thought.key, run);
  return run;
}

/** An error ends a coroutine, and so does an edit to a function that it is in. */
function isWhole({ scripts }: World, { parts }: ScriptRun): boolean {
  for (const { coroutine } of parts) if (!scripts.isSuspended(coroutine)) return false;
  return parts.length > 0;
}

function advance(
  world: World,
  entity: Entity,
  thought: Thought,
  run: ScriptRun,
): Action | undefined | typeof FAILED | typeof GONE {
  const { scripts } = world;
  const { script, parts } = run;
  /** The lines on which a wait has ended in this go. One that ends a second time is in a loop that lets no time pass. */
  let ended: (Origin | undefined)[] | undefined;
  let hasEnded = false;
  // Conditions are asked once for each go, the outermost first.
  for (let asked = 1; entity.valid && !entity.dead;) {
    for (; asked < parts.length; asked++) {
      const holds = scripts.holds(script, parts[asked]!.giveUp!, entity);
      if (typeof holds !== "boolean") return holds;
      if (!holds) continue;
      [parts.length, run.wait, hasEnded] = [asked, NOT_DONE, true];
    }
    const { wait } = run;
    if (wait.type === "until") {
      const holds = scripts.holds(script, wait.condition, entity);
      if (holds !== true) return holds === false ? undefined : holds;
      [run.wait, hasEnded] = [DONE, true];
    } else if (wait.type === "walk") {
      const goal = placeOn(entity.level, wait.target);
      const reach = Math.max(wait.within, goal !== undefined && isObstacle(entity, goal) ? 1 : 0);
      if (goal !== undefined && entity.level !== undefined && distance(entity, goal) > reach) return stepTo(goal);
      [run.wait, hasEnded] = [goal === undefined || entity.level === undefined ? NOT_DONE : DONE, true];
    }

    const { coroutine } = parts[parts.length - 1]!;
    if (hasEnded) {
      const [line] = scripts.waitsAt(coroutine);
      if ((ended ??= []).includes(line) || ended.push(line) > LIMITS.scriptWaits) return undefined;
    }
    const next = scripts.resume(script, coroutine, argumentsOf(world, entity, thought, run), parts.length);
    if (next === FAILED || next === GONE) return next;
    hasEnded = false;
    if (next === undefined || next instanceof Action) {
      if (parts.length === 1) {
        parts[0] = { coroutine: scripts.newCoroutine(script.fn, coroutine) };
        run.wait = START;
        return next;
      }
      parts.pop();
      [run.wait, hasEnded, asked] = [DONE, true, parts.length];
      if (next !== undefined) return next;
    } else if (next.type === "perform") {
      run.wait = next.action === undefined ? NOT_DONE : PERFORMING;
      return next.action;
    } else if (next.type === "try") {
      asked = parts.push({ coroutine: scripts.newCoroutine(next.body), giveUp: next.condition }) - 1;
      run.wait = START;
    } else run.wait = next;
  }
  return undefined;
}

function argumentsOf(world: World, entity: Entity, thought: Thought, { wait }: ScriptRun): readonly unknown[] {
  if (wait.type !== "answer") return [entity, thought.params, memoryOf(world, entity, thought)];
  return wait.refusal === undefined ? [wait.done] : [wait.done, wait.refusal];
}

/** A walk to a monster, or to a solid cell such as an altar's, ends beside it. */
function isObstacle(walker: Entity, goal: Point): boolean {
  const { level } = walker;
  if (goal instanceof Entity && goal.blocks) return true;
  return level?.contains(goal) === true && !canStand(walker, level, goal) && !level.has(level.cellOf(goal), DOOR);
}

function stepTo(goal: Point): Action {
  const step = (world: World, actor: Entity): ActionResult => {
    const direction = actor.level && stepTowards(world, actor, actor.level, goal, []);
    return direction === undefined ? "There is no way there." : move(world, actor, direction);
  };
  return new Action("move_towards", step, goal);
}

/** Tells a script what came of the action that it chose. */
export function noteResult(world: World, entity: Entity, key: string, result: ActionResult): void {
  const run = entity.scripts?.get(key);
  const wait = run?.wait;
  const isDone = typeof result === "number";
  if (run !== undefined && wait === PERFORMING) {
    run.wait = isDone ? DONE : { type: "answer", done: false, refusal: result };
    if (isDone && entity.windUp !== undefined) entity.windUp.script = key;
  } else if (run !== undefined && wait?.type === "walk") {
    wait.heldUp = isDone ? 0 : wait.heldUp + 1;
    const { level } = entity;
    const goal = placeOn(level, wait.target);
    const hasWay = isDone || (level && goal && pathTo(world, entity, level, goal, []) !== undefined);
    if (!hasWay || wait.heldUp >= LIMITS.heldUp) run.wait = NOT_DONE;
  }
}

/** The line at which a script waits, if it has begun. */
export function waitingLine(world: World, run: ScriptRun | undefined): Origin | undefined {
  if (run === undefined || !isWhole(world, run)) return undefined;
  // A helper of another mod's says less than the line that called it.
  const lines = world.scripts.waitsAt(run.parts.at(-1)!.coroutine);
  return lines.find(({ mod }) => mod === run.script.origin.mod) ?? lines[0];
}
