import type { Hook } from "../../schema/hook.ts";
import { optional, required, t, type ValuesOf } from "../../schema/types.ts";
import type { Entity } from "../../sim/entity.ts";
import { timerRunType } from "../../sim/kinds/timer.ts";
import { functionTimerId, startTimer, type Timer } from "../../sim/time/timers.ts";
import { type ApiFunction, apiFunction, type ApiMethod, membersOf } from "../binding/declare.ts";
import type { Session } from "../session.ts";

const { method } = membersOf<Entity>();

const timer = required(t.union(t.id("timer"), timerRunType), "A function, or the id of a timer.");
const cancelled = required(t.union(t.id("timer"), t.hook()), "The function or the id that it was started with.");
const START = {
  turns: required(t.integer({ min: 1, max: 2e9 }), "How long from now."),
  timer,
  data: optional(t.table(), "Passed to the function."),
};

function identify({ sandbox }: Session, given: string | Hook): Pick<Timer, "id" | "run"> {
  return typeof given === "string"
    ? { id: given }
    : { id: functionTimerId(given.origin.mod || sandbox.callerMod()), run: given };
}

function start(session: Session, args: ValuesOf<typeof START>, owner?: Entity): void {
  const { id, run } = identify(session, args.timer);
  startTimer(session.world, { id, run, turns: args.turns, owner, data: args.data ?? session.sandbox.newTable() });
}

function cancel(session: Session, given: string | Hook, owner?: Entity): void {
  const { id, run } = identify(session, given);
  session.world.timers.cancel(owner, id, run);
}

export const TIMERS: readonly ApiFunction[] = [
  apiFunction({
    name: "after",
    doc: "Starts a timer that has no owner.",
    example: `after(50, function() message("A bell tolls.") end)`,
    when: "changing",
    params: START,
    run: (args, session) => start(session, args),
  }),
  apiFunction({
    name: "cancel_timer",
    doc: "Cancels every pending timer of a name or a function that has no owner.",
    example: `cancel_timer("toll")`,
    when: "changing",
    params: { timer: cancelled },
    run: (args, session) => cancel(session, args.timer),
  }),
];

export const ENTITY_TIMERS: Readonly<Record<string, ApiMethod<Entity>>> = {
  after: method({
    doc: "Starts a timer that ends with this entity.",
    example: `corpse:after(5, "burst")`,
    when: "changing",
    params: START,
    run: (self, args, session) => start(session, args, self),
  }),
  cancel_timer: method({
    doc: "Cancels its pending timers of a name or a function.",
    example: `corpse:cancel_timer("burst")`,
    when: "changing",
    params: { timer: cancelled },
    run: (self, args, session) => cancel(session, args.timer, self),
  }),
};
