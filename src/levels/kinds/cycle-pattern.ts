import { type Barrier, flawOf, type Leg, type Pattern } from "../../grid/cyclic/pattern.ts";
import { bareName } from "../../protocol/ids.ts";
import { memo } from "../../protocol/memo.ts";
import { catchMistake, Mistake, type Origin, type Problem, problemAt } from "../../protocol/problem.ts";
import { type Content, kind } from "../../schema/definition.ts";
import { defaulted, optional, t, type ValueOf } from "../../schema/types.ts";
import { checkPlacement, isDoorPaint, outcomesOf, paintNamed } from "../placing.ts";
import { type Placement, SPEC, type Spec } from "./spec.ts";

/** A longer arc would seldom find a place. */
const MOST_STEPS = 8;
const ARCS = ["short", "long", "beyond"] as const;

const BARRIERS: Readonly<Record<string, Barrier>> = {
  lock: { gate: "lock", lock: "" },
  hidden: { gate: "hidden" },
  one_way: { gate: "one_way" },
  one_way_back: { gate: "one_way", isBack: true },
  shortcut: { gate: "shortcut", isBack: true },
};

const STEP = t.union(
  t.choice("lock", "hidden", "one_way", "one_way_back", "shortcut", "key", "guard", "treasure", "room"),
  t.record(
    {
      lock: optional(t.string(), "A locked door, where a pattern has several."),
      key: optional(t.string(), "A room with the key to that lock."),
      place: optional(SPEC, "A room with this in its middle. A monster carries the `key`."),
    },
    "CycleStep",
  ),
);
type Step = ValueOf<typeof STEP>;

export const CYCLE_PATTERN = kind({
  name: "cycle_pattern",
  doc: "A loop for `grid:cycles`: two arcs from a start to a room where they meet, and what lies along each.",
  example: `define.cycle_pattern("toll", { short = { "lock" }, long = { "guard", "key", "shortcut" } })`,
  fields: {
    short: defaulted(t.list(STEP), [], "What lies along the shorter arc, from the start on."),
    long: defaulted(t.list(STEP), [], "What lies along the longer arc, from the start on."),
    beyond: defaulted(t.list(STEP), [], "What lies between their meeting and the goal. Empty: they meet at the goal."),
    weight: defaulted(t.number({ min: 0, max: 1_000_000 }), 1, "Its share of the picks. 0: only when asked for."),
    nests: defaulted(t.boolean(), true, "It may start from a room of another cycle. Otherwise it is only ever first."),
    hosts: defaulted(t.boolean(), true, "Other cycles may start from its rooms."),
  },
  validate(pattern, content) {
    const problems = ARCS.flatMap((arc): Problem | [] => {
      const origin = pattern.originOf(arc);
      const checked = catchMistake(() => checkArc(content, pattern.fields[arc], origin.mod));
      if (!(checked instanceof Mistake)) return [];
      return problemAt(origin, `"${arc}" of cycle_pattern "${pattern.id}": ${checked.message}`);
    });
    const flaw = problems.length > 0 ? undefined : flawOf(compiled(pattern));
    return flaw === undefined ? problems : [problemAt(pattern.origin, `cycle_pattern "${pattern.id}" ${flaw}`)];
  },
});

/** What a room holds: what the layout takes for a guard or a treasure, or a spec that a mod wrote. */
export type RoomThing = "guard" | "treasure" | { readonly spec: Spec; readonly mod: string };

/** It cannot name the definition's type, which it is part of. */
interface Written {
  readonly id: string;
  readonly fields: Readonly<Record<(typeof ARCS)[number], readonly Step[]>> & {
    readonly weight: number;
    readonly nests: boolean;
    readonly hosts: boolean;
  };
  originOf(field: string): Origin;
}

export const compiled = memo((written: Written): Pattern<RoomThing> => {
  const { weight, nests, hosts } = written.fields;
  const legs = (arc: (typeof ARCS)[number]): Leg<RoomThing>[] => legsOf(written.fields[arc], written.originOf(arc).mod);
  const beyond = written.fields.beyond.length === 0 ? [] : legs("beyond");
  return { name: bareName(written.id), weight, nests, hosts, short: legs("short"), long: legs("long"), beyond };
});

/** Puts an open passage between two rooms in a row, and an empty room between two barriers. */
function legsOf(steps: readonly Step[], mod: string): Leg<RoomThing>[] {
  const legs: Leg<RoomThing>[] = [];
  let barrier: Barrier | undefined;
  for (const step of steps) {
    const next = barrierOf(step);
    if (next === undefined) legs.push({ barrier, holds: contentsOf(step, mod) });
    else if (barrier !== undefined) legs.push({ barrier });
    barrier = next;
  }
  return [...legs, { barrier }];
}

function barrierOf(step: Step): Barrier | undefined {
  if (typeof step === "string") return BARRIERS[step];
  return step.lock === undefined ? undefined : { gate: "lock", lock: step.lock };
}

function contentsOf(step: Step, mod: string): Leg<RoomThing>["holds"] {
  if (step === "guard" || step === "treasure") return { thing: step };
  if (typeof step === "string") return step === "key" ? { key: "" } : undefined;
  return { key: step.key, thing: step.place === undefined ? undefined : { spec: step.place, mod } };
}

function checkArc(content: Content, steps: readonly Step[], mod: string): void {
  if (steps.length > MOST_STEPS) throw new Mistake(`an arc has at most ${MOST_STEPS} steps. Make two patterns of it.`);
  for (const step of steps) {
    if (typeof step === "string") continue;
    if (step.lock !== undefined && (step.key ?? step.place) !== undefined)
      throw new Mistake(`a "lock" is a door, and a "key" or a "place" is a room. Make them two steps.`);
    if (step.place !== undefined) checkRoomSpec(content, step.place, mod);
  }
}

/** Refuses what would bar the way, or do so unknown to the check of a pattern. */
export function checkRoomSpec(content: Content, spec: Spec, mod: string): void {
  for (const placement of outcomesOf(spec)) {
    checkPlacement(content, placement, mod);
    const field = (["lock", "key", "one_way", "opens_from", "mark"] as const).find((it) => placement[it] !== undefined);
    if (field !== undefined) throw new Mistake(`what is placed in a room cannot have "${field}". Take it out.`);
    const paint = placement.terrain === undefined ? undefined : paintNamed(content, placement.terrain, mod);
    const isDoor = paint === undefined ? isHiddenDoor(placement) : isDoorPaint(content, paint);
    if (paint?.solid === true || isDoor) throw new Mistake("a wall or a door would block the room. Use open terrain.");
  }
}

function isHiddenDoor(placement: Placement): boolean {
  return placement.hidden === true && (placement.monster ?? placement.item ?? placement.random) === undefined;
}
