import type { Origin, Problem } from "../../protocol/problem.ts";
import type { Asking, WhyView } from "../../protocol/studio.ts";
import { Action } from "../../sim/actions/action.ts";
import type { Entity } from "../../sim/entity.ts";
import { mindOf, type Thought } from "../../sim/life/mind.ts";
import { FAILED, type Probe } from "../../sim/scripts.ts";
import { waitingLine } from "../../sim/time/script-runs.ts";
import type { World } from "../../sim/world.ts";
import type { Playback } from "./playback.ts";
import type { StudioReplayer } from "./workshop-steps.ts";
import { spotsOf } from "./step-summary.ts";
import type { Timeline } from "./timeline.ts";
import { type Listener, trace } from "./tracing.ts";
import { targetText, waitText } from "./wording.ts";

type Subject = Pick<WhyView, "name" | "definition" | "origin" | "note">;
type Go = WhyView["goes"][number];

/** How many steps back to look for the last go of an entity that is slow, or asleep. */
const LOOK_BACK = 100;
const MOST_GOES = 24;

/** What an entity's behaviours did on its last go before the step that is shown. */
export function why(playback: Playback, id: number): WhyView | undefined {
  const { recording, replayer, mods } = playback.timeline;
  const { world } = playback.run;
  const entity = world.entities.get(id);
  const now = entity && subjectOf(world, entity);
  const step = lastThought(playback.timeline, id);
  if (step === undefined) return now && { ...now, goes: [], outdated: false };
  const { subject, goes } = goesOf(replayer, step, id);
  const shown = now ?? subject;
  return shown && { ...shown, goes, outdated: recording.modsOf(step) !== mods };
}

function subjectOf(world: World, entity: Entity): Subject {
  const { fields, source, definition } = entity;
  return { name: fields.name, definition: source.id, origin: definition?.origin, note: noteOn(world, entity) };
}

/** The latest step, up to the one shown, in which an entity thought. */
function lastThought(timeline: Timeline, id: number): number | undefined {
  const { cursor, recording } = timeline;
  for (let step = cursor; step > Math.max(recording.first, cursor - LOOK_BACK); step--) {
    const summary = timeline.summary(step);
    if (summary && spotsOf(summary).some((spot) => spot.id === id && spot.thought)) return step;
  }
  return undefined;
}

/** Makes a step again, and listens to one entity making up its mind. `subject` is for one that has since gone. */
function goesOf(replayer: StudioReplayer, step: number, id: number): { subject?: Subject; goes: Go[] } {
  const listener = new GoListener(step, id);
  const listen: Listener = ({ origin, returning }, index) => listener.pass(origin, returning, index);
  trace(replayer, step, listen, ({ world, scripts }) => {
    listener.world = world;
    world.probe = listener;
    scripts.onFailure = (_, problem) => (listener.failure = problem);
    return () => (world.probe = scripts.onFailure = undefined);
  });
  return { subject: listener.subject, goes: listener.goes.slice(0, MOST_GOES) };
}

class GoListener implements Probe {
  world: World | undefined;
  subject: Subject | undefined;
  failure: Problem | undefined;
  readonly goes: Go[] = [];
  /** The go that is being heard, with a row for each behaviour. It is empty while another entity thinks. */
  #askings: Asking[] = [];
  #row = -1;
  #began: number | undefined;
  #returned: Origin | undefined;
  #latest: Origin | undefined;
  #events = 0;
  /** The rows that are scripts. */
  #scripts = new Set<string>();

  constructor(
    private readonly step: number,
    private readonly id: number,
  ) {}

  pass(origin: Origin, returning: boolean, index: number): false {
    this.#began ??= index;
    [this.#latest, this.#events] = [origin, index + 1];
    // Whatever a `think` calls returns before it does.
    if (returning) this.#returned = origin;
    return false;
  }

  thinks(entity: Entity): void {
    const { world } = this;
    this.#forget();
    this.#askings = [];
    if (entity.id !== this.id || world === undefined) return;
    const mind = mindOf(world, entity);
    this.#scripts = new Set(mind.flatMap(({ behaviour, key }) => (behaviour.script ? key : [])));
    this.#askings = mind.flatMap((thought): Asking | [] => {
      const { key, behaviour } = thought;
      const origin = (behaviour.think ?? behaviour.script)?.origin;
      return origin
        ? { behaviour: key, verdict: "skipped", detail: conditionsOf(thought, entity), origin, ...this.#waiting(key) }
        : [];
    });
    this.subject = { ...subjectOf(world, entity), note: "It is gone. This was its last go." };
    this.goes.push({ turn: world.turn, askings: this.#askings });
  }

  answered(key: string, answer: unknown): void {
    this.#row = this.#askings.findIndex(({ behaviour }) => behaviour === key);
    const [returned, failure, event] = [this.#returned, this.failure, this.#began];
    this.#change(({ origin, began: waited }) => {
      const began = event === undefined ? waited : { step: this.step, event };
      if (answer !== FAILED) {
        const chosen = answer instanceof Action ? describe(answer) : undefined;
        const ended = { origin: this.#latest ?? origin, waits: "The script has ended, and will start again." };
        const place = this.#scripts.has(key) ? (this.#waiting(key) ?? ended) : { origin: returned ?? origin };
        return { verdict: chosen ? "chose" : "passed", detail: chosen ?? "", ...place, began };
      }
      const { mod, file, line } = failure ?? origin;
      const detail = failure?.message ?? "It is switched off, or the turn's budget is spent.";
      return { verdict: "failed", detail, origin: { mod, file, line }, began, waits: undefined };
    });
    if (this.world?.entities.get(this.id) === undefined) this.#endGo();
    this.#forget();
  }

  performed(result: number | string): void {
    this.#forget();
    if (typeof result !== "string") return this.#endGo();
    // A refusal may end a walk.
    this.#change(({ behaviour, detail, waits }) => ({
      verdict: "refused",
      detail: `${detail}: ${result}`,
      waits: this.#waiting(behaviour)?.waits ?? waits,
    }));
  }

  /** Where a script waits now, and for what. */
  #waiting(behaviour: string): Pick<Asking, "origin" | "waits" | "began"> | undefined {
    const { world, id, step } = this;
    const run = world?.entities.get(id)?.scripts?.get(behaviour);
    const origin = world && waitingLine(world, run);
    const began = { step, event: this.#events, script: { entity: id, behaviour } };
    return run && origin && { origin, waits: `It is ${waitText(run)}.`, began };
  }

  #endGo(): void {
    while (++this.#row < this.#askings.length)
      this.#change(({ waits }) => ({ verdict: waits ? "paused" : "unasked", detail: "" }));
  }

  #change(changes: (asking: Asking) => Partial<Asking>): void {
    const asking = this.#askings[this.#row];
    if (asking !== undefined) this.#askings[this.#row] = { ...asking, ...changes(asking) };
  }

  #forget(): void {
    this.#began = this.#returned = this.#latest = this.failure = undefined;
  }
}

function describe({ name, target }: Action): string {
  return target === undefined ? name : `${name} ${targetText(target)}`;
}

/** Why the engine may not ask a behaviour. */
function conditionsOf(thought: Thought, { wounds }: Entity): string {
  const { needs_hurt, needs_in_sight: sought } = thought.behaviour;
  if (needs_hurt && wounds === 0) return "It is asked only when hurt.";
  const thing = sought?.tag ?? sought?.kind ?? (sought?.enemy ? "enemy" : "friend");
  const conditions = [
    thought.chance < 1 && `on ${Math.round(thought.chance * 100)}% of goes`,
    sought && `with some ${thing} in sight${sought.within === undefined ? "" : ` within ${sought.within}`}`,
  ];
  return `It is asked only ${conditions.filter(Boolean).join(", ")}.`;
}

function noteOn(world: World, entity: Entity): string | undefined {
  if (entity.player !== undefined && world.game.fields.bot !== undefined) {
    return "Its moves are a person's, or those of the game's bot.";
  }
  if (entity.asleep) return "It is asleep, and a sleeper does not think.";
  if (entity.fields.held) return "It is held, so it has no choice.";
  if (entity.windUp !== undefined) return `It is winding up ${entity.windUp.action}, which takes its next go.`;
  return mindOf(world, entity).length === 0 ? "It has no behaviours." : undefined;
}
