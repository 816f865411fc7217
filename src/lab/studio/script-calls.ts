import type { HookCall } from "../../api/binding/bridge.ts";
import type { Session } from "../../api/session.ts";
import type { Activation } from "../../lua/debugging/contract.ts";
import type { ScriptId } from "../../protocol/studio.ts";
import { Entity } from "../../sim/entity.ts";
import type { ScriptRun } from "../../sim/time/script-runs.ts";

/** A call into one monster's script: to a part of it, which goes on, or to a condition. */
export interface ScriptCall extends ScriptId {
  /** Such as `Guard #4`. */
  readonly owner: string;
  readonly isCondition: boolean;
  /** What to add to the depth of the running functions. A condition counts as deeper than all that waits for it. */
  readonly depth: number;
  /** The running functions, followed by those that wait for them. */
  stack(running: readonly Activation[], most: number): Activation[];
}

export function isSameScript(ours: ScriptId | undefined, theirs: ScriptId): boolean {
  return ours?.entity === theirs.entity && ours.behaviour === theirs.behaviour;
}

/** Knows whose script is running in a session, until `end`. */
export class ScriptCalls {
  readonly end: () => void;
  #running: { readonly call: HookCall; found?: ScriptCall | undefined } | undefined;

  constructor(private readonly session: Session) {
    const { bridge } = session;
    const { around } = bridge;
    this.end = () => (bridge.around = around);
    bridge.around = (call, run) => {
      const outer = this.#running;
      // Only scripts run anything else in a hook's name. A handler that one sets off is a part of its call.
      if (call.callee !== call.hook.fn) this.#running = { call };
      try {
        return around ? around(call, run) : run();
      } finally {
        this.#running = outer;
      }
    };
  }

  get current(): ScriptCall | undefined {
    const running = this.#running;
    return running && (running.found ??= find(this.session, running.call));
  }
}

function find(session: Session, { hook, callee, args: [first] }: HookCall): ScriptCall | undefined {
  // A part that goes on is told only what came of its wait.
  for (const entity of first instanceof Entity ? [first] : session.world.entities.values()) {
    for (const [behaviour, run] of entity.scripts ?? []) {
      const role = run.script === hook ? roleOf(run, behaviour, callee) : undefined;
      if (role === undefined) continue;
      const { parts } = run;
      const isCondition = session.sandbox.isFunction(callee);
      const depth = parts
        .slice(0, isCondition ? parts.length : role.place)
        .reduce((sum, { coroutine }) => sum + session.sandbox.waitsAt(coroutine).length, Number(isCondition));
      const stack: ScriptCall["stack"] = (running, most) =>
        [...withName(running, role.name), ...waitingStack(session, behaviour, run, role.place)].slice(0, most);
      return { entity: entity.id, behaviour, owner: `${entity.fields.name} #${entity.id}`, isCondition, depth, stack };
    }
  }
  return undefined;
}

/** `place` is the number of parts that enclose the callee. */
function roleOf(
  { parts, wait }: ScriptRun,
  behaviour: string,
  callee: object,
): { readonly name: string; readonly place: number } | undefined {
  for (const [place, { coroutine, giveUp }] of parts.entries()) {
    if (coroutine === callee) return { name: partName(behaviour, place), place };
    if (giveUp === callee) return { name: "give_up_when condition", place };
  }
  const isAwaited = wait.type === "until" && wait.condition === callee;
  return isAwaited ? { name: "wait_until condition", place: parts.length } : undefined;
}

/** The functions that wait in a script's first `count` parts, innermost first. */
export function waitingStack(
  { sandbox }: Session,
  behaviour: string,
  { parts }: ScriptRun,
  count = parts.length,
): Activation[] {
  return parts
    .slice(0, count)
    .map(({ coroutine }, place) => withName(sandbox.debugTools.stackOf(coroutine), partName(behaviour, place)))
    .toReversed()
    .flat();
}

function partName(behaviour: string, place: number): string {
  return place === 0 ? `${behaviour} script` : "give_up_when body";
}

/** Names the outermost function, which no Lua called. */
function withName(stack: readonly Activation[], name: string): Activation[] {
  return stack.map((activation, at) => (at === stack.length - 1 ? { ...activation, name } : activation));
}
