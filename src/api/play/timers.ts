import { optional, required, t, type ValuesOf } from "../../schema/types.ts";
import type { Entity } from "../../sim/entity.ts";
import { startTimer } from "../../sim/time/timers.ts";
import { type ApiFunction, apiFunction, type ApiMethod, membersOf } from "../binding/declare.ts";
import type { Session } from "../session.ts";

const { method } = membersOf<Entity>();

const timer = required(t.id("timer"), "The timer.");
const START = {
  turns: required(t.integer({ min: 1, max: 2e9 }), "How long from now."),
  timer,
  data: optional(t.table(), "Saved, and passed to the timer's `run`."),
};

function start({ world, sandbox }: Session, args: ValuesOf<typeof START>, owner?: Entity): void {
  startTimer(world, { id: args.timer, turns: args.turns, owner, data: args.data ?? sandbox.newTable() });
}

export const TIMERS: readonly ApiFunction[] = [
  apiFunction({
    name: "after",
    doc: "Starts a timer that has no owner.",
    example: `after(50, "toll", { loud = true })`,
    when: "changing",
    params: START,
    run: (args, session) => start(session, args),
  }),
  apiFunction({
    name: "cancel_timer",
    doc: "Cancels every pending timer of a name that has no owner.",
    example: `cancel_timer("toll")`,
    when: "changing",
    params: { timer },
    run: (args, { world }) => void world.timers.cancel(undefined, args.timer),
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
    doc: "Cancels its pending timers of a name.",
    example: `corpse:cancel_timer("burst")`,
    when: "changing",
    params: { timer },
    run: (self, args, { world }) => void world.timers.cancel(self, args.timer),
  }),
};
