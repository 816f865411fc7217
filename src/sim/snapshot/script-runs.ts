import { modOf } from "../../protocol/ids.ts";
import { Entity } from "../entity.ts";
import type { ScriptRun, ScriptWait } from "../time/script-runs.ts";
import type { ScriptRecord } from "./record.ts";
import type { Reviver, ValueSaver } from "./values.ts";

/** `name` is the entity's, for messages. */
export function captureScript(
  key: string,
  { script, params, parts, wait }: ScriptRun,
  name: string,
  saver: ValueSaver,
): ScriptRecord {
  const path = `${name}'s script for "${key}"`;
  const add = (value: object): number => saver.add(value, modOf(key), path);
  const places = parts.flatMap(({ coroutine, giveUp }) =>
    giveUp === undefined ? [add(coroutine)] : [add(giveUp), add(coroutine)],
  );
  return [key, params, add(script.fn), places, captureWait(wait, add)];
}

function captureWait(wait: ScriptWait, add: (value: object) => number): ScriptRecord[4] {
  if (wait.type === "start") return null;
  if (wait.type === "answer") return wait.refusal ?? wait.done;
  if (wait.type === "until") return add(wait.condition);
  const { target, within, heldUp } = wait;
  return { to: target instanceof Entity ? target.id : [target.x, target.y], within, heldUp };
}

/** Nothing if the present code has lost a part of it, which has then been reported. It starts again. */
export function restoreScript(
  [, params, scriptPlace, places, saved]: ScriptRecord,
  reviver: Reviver,
): ScriptRun | undefined {
  const script = reviver.hook(scriptPlace);
  const parts: ScriptRun["parts"] = [];
  for (let at = 0; at < places.length; at += 2) {
    const giveUp = at === 0 ? undefined : reviver.hook(places[at - 1]!)?.fn;
    if (at > 0 && giveUp === undefined) return undefined;
    parts.push({ coroutine: reviver.coroutine(places[at]!), giveUp });
  }
  const wait = restoreWait(saved, reviver);
  return script && wait && { script, params, parts, wait };
}

function restoreWait(saved: ScriptRecord[4], reviver: Reviver): ScriptWait | undefined {
  if (saved === null) return { type: "start" };
  if (typeof saved === "boolean") return { type: "answer", done: saved };
  if (typeof saved === "string") return { type: "answer", done: false, refusal: saved };
  if (typeof saved === "number") {
    const condition = reviver.hook(saved)?.fn;
    return condition && { type: "until", condition };
  }
  const { to, within, heldUp } = saved;
  const target = typeof to === "number" ? (reviver.handle(`entity ${to}`) as Entity) : { x: to[0], y: to[1] };
  return { type: "walk", target, within, heldUp };
}
