import type { ViewOptions } from "../../protocol/frame.ts";
import type { ModSet } from "../../protocol/mods.ts";
import { formatOrigin } from "../../protocol/problem.ts";
import type { ReloadOptions } from "../../protocol/service.ts";
import type {
  ConsoleReply,
  DebugMove,
  DebugTarget,
  Driver,
  PauseView,
  Snippet,
  StudioFrame,
  StudioOpened,
  WorkshopStep,
} from "../../protocol/studio.ts";
import { apply, NOTHING_HAPPENED } from "../../runtime/apply.ts";
import { frameOf, type Occasion } from "../../runtime/frame.ts";
import type { Run } from "../../runtime/run.ts";
import { COMMAND } from "../../sim/kinds/interface.ts";
import { evaluateLive, evaluatePaused } from "./console.ts";
import { type Debugger, followedScript, FURTHEST, type Pause } from "./debugger.ts";
import { hookNames } from "./profiler.ts";
import type { Timeline } from "./timeline.ts";
import { keptVariable, NOT_KEPT } from "./workshop-steps.ts";

/** How many new turns one step in the debugger may play while a script waits. */
const LONGEST_WAIT = 100;

/** The place on a timeline that is being displayed: the end of a step, or a pause in the middle of one. */
export class Playback {
  #pause: Pause | undefined;

  constructor(
    readonly timeline: Timeline,
    private readonly debugging: Debugger,
  ) {}

  /** Stops there again if the replayer has been used for something else since. */
  get pause(): Pause | undefined {
    const { replayer } = this.timeline;
    if (this.#pause && this.#pause.generation !== replayer.generation) {
      this.#pause = this.debugging.stopAt(replayer, this.#pause);
    }
    return this.#pause;
  }

  /** The world at the pause or, without one, after the step that is shown. */
  get run(): Run {
    const session = this.pause?.session;
    return session?.currentWorld ? { session, world: session.currentWorld, history: [] } : this.timeline.shown;
  }

  begin(view: ViewOptions | undefined): StudioFrame {
    const { recording, replayer } = this.timeline;
    const isNew = recording.last === 0;
    if (isNew && recording.start) this.#pause = this.debugging.breakIn(replayer, 0);
    return this.#afterChange(view, { isNew });
  }

  /** It changes nothing. */
  frame(view: ViewOptions | undefined, occasion: Occasion = NOTHING_HAPPENED): StudioFrame {
    const { timeline, pause } = this;
    const pauseView = pause && this.#pauseView(pause);
    const { run } = this;
    // While a layout draws the first level, the player is on none.
    const hasPicture =
      run.world.players[0] && (run.world.players[0].entity.level || timeline.head.world.levels.size === 0);
    const frame = frameOf(hasPicture ? run : timeline.shown, view, occasion);
    return {
      ...frame,
      travelling: frame.travelling && pause === undefined,
      timeline: timeline.view(),
      ...(pauseView && { pause: pauseView }),
    };
  }

  command(step: WorkshopStep, view: ViewOptions | undefined): StudioFrame {
    const { timeline } = this;
    // Opening a screen is no step, and must not cost the steps that follow.
    if (step.type === "run" && !timeline.head.world.content.find(COMMAND, step.id)?.fields.run) {
      return this.frame(view, apply(this.run, step));
    }
    if (step.type === "reset") {
      if (this.#pause) return this.#refuse(view, "Nothing can be reset while the debugger is stopped.");
      // This too is known before the steps that follow are dropped.
      if (!keptVariable(timeline.shown, step.variable)) return this.#refuse(view, NOT_KEPT);
    }
    this.#pause = undefined;
    const isStep = timeline.extend(step, ({ prompt }) => prompt !== undefined);
    if (isStep) this.#pause = this.debugging.breakIn(timeline.replayer, timeline.cursor);
    return this.#afterChange(view);
  }

  advance(driver: Driver, view: ViewOptions | undefined): StudioFrame {
    const { timeline } = this;
    if (timeline.cursor === timeline.recording.last) return this.command(stepOf(driver), view);
    this.#pause = this.debugging.breakIn(timeline.replayer, ++timeline.cursor);
    return this.#afterMove(view);
  }

  seek(step: number, view: ViewOptions | undefined): StudioFrame {
    this.#pause = undefined;
    this.timeline.cursor = this.timeline.recording.clamp(step);
    return this.#afterMove(view);
  }

  pin(step: number | undefined, view: ViewOptions | undefined): StudioFrame {
    this.#pause = undefined;
    this.timeline.pin(step);
    return this.#afterChange(view);
  }

  /** An edit made at a pause is meant for the step that is paused, so that step is made again. */
  edit(mods: ModSet, options: ReloadOptions): StudioOpened {
    const { timeline } = this;
    const { cursor, recording } = timeline;
    if (this.#pause) timeline.cursor = recording.clamp(cursor - 1);
    const { report, isAdopted } = timeline.edit(mods, options, this.#pause !== undefined);
    if (!isAdopted) timeline.cursor = cursor;
    if (!isAdopted) return { report };
    this.#pause = undefined;
    const { progress: _, ...frame } = this.#afterChange(options);
    return { report, frame, snapshot: timeline.snapshot() };
  }

  debug(move: DebugTarget, view: ViewOptions | undefined, driver: Driver): StudioFrame {
    const { timeline, debugging } = this;
    const { replayer, recording, cursor } = timeline;
    if (typeof move !== "string") {
      const { step = -1 } = move;
      const isRecorded = step >= recording.firstRunnable && step <= recording.last;
      if ("script" in move) {
        const found = isRecorded ? debugging.stopAtWait(replayer, move) : undefined;
        if (!found) return this.#refuse(view, "The script came to that line too long ago to stop there.");
        this.#pause = found;
      } else if ("event" in move) this.#pause = isRecorded ? debugging.stopAt(replayer, move) : undefined;
      else this.#pause = isRecorded ? debugging.stopAtError(replayer, step, move) : undefined;
      if (!this.#pause && "message" in move) return this.#refuse(view, "That error is no longer on the timeline.");
    } else {
      const found = debugging.move(replayer, move, this.#pause ?? cursor);
      if (found === undefined && (move === "back" || move === "reverse")) {
        return this.#refuse(view, `No earlier ${move === "back" ? "line" : "breakpoint"} is on the timeline.`);
      }
      if (found === undefined && this.#pause && followedScript(move, this.#pause))
        return this.#awaitScript(move, this.#pause, view, driver);
      this.#pause = found;
      if (found === undefined) timeline.cursor = recording.last;
    }
    timeline.cursor = this.#pause?.step ?? timeline.cursor;
    return this.frame(view);
  }

  evaluate(snippet: Snippet, view: ViewOptions | undefined): ConsoleReply {
    const { pause, timeline } = this;
    const { printed, isStep, ...reply } = pause
      ? evaluatePaused(this.run, pause, snippet)
      : evaluateLive(timeline, snippet);
    if (isStep) this.#pause = this.debugging.breakIn(timeline.replayer, timeline.cursor);
    const frame = this.#afterChange(view);
    return { ...reply, frame: { ...frame, console: [...frame.console, ...printed] } };
  }

  /** Plays new turns until a script gets to where a move ends. If it does not, the pause stays where it was. */
  #awaitScript(move: DebugMove, from: Pause, view: ViewOptions | undefined, driver: Driver): StudioFrame {
    const { timeline, debugging } = this;
    const { recording, replayer } = timeline;
    const obstacle = (): string | undefined => {
      const { entities, players } = timeline.head.world;
      if (entities.get(from.script?.entity ?? 0)?.dead !== false)
        return "Its monster is gone before the script gets there.";
      return players[0]?.outcome === "playing" ? undefined : "The game ends before the script gets there.";
    };
    const last = Math.min(recording.last + LONGEST_WAIT, from.step + FURTHEST);
    let found: Pause | undefined;
    timeline.cursor = recording.last;
    while (!found && recording.last < last && obstacle() === undefined) {
      if (!timeline.extend(stepOf(driver), ({ prompt }) => prompt !== undefined)) break;
      found = debugging.move(replayer, move, from, recording.last - 1);
    }
    this.#pause = found ?? debugging.stopAt(replayer, from);
    timeline.cursor = this.#pause?.step ?? recording.last;
    const refusal = found
      ? undefined
      : (obstacle() ?? `The script has not got there by turn ${timeline.head.world.turn}.`);
    return this.#afterChange(view, { effects: [], refusal });
  }

  #afterChange(view: ViewOptions | undefined, extra?: Partial<Occasion>): StudioFrame {
    const { happened, progress } = this.timeline.takeNews();
    return { ...this.frame(view, { ...happened, ...extra }), progress };
  }

  /** A step that is played again shows its effects. Its problems were told the first time. */
  #afterMove(view: ViewOptions | undefined): StudioFrame {
    const { cursor, recording, replayer } = this.timeline;
    const effects = this.#pause || cursor === recording.last ? [] : replayer.seek(cursor).happened.effects;
    return this.frame(view, { ...NOTHING_HAPPENED, effects });
  }

  #refuse(view: ViewOptions | undefined, refusal: string): StudioFrame {
    return this.frame(view, { ...NOTHING_HAPPENED, refusal });
  }

  #pauseView({ step, event, session, stack, returned, conditionError, script }: Pause): PauseView {
    const { sandbox } = session;
    const hooks = new Map([...hookNames(session)].map(([{ origin }, name]) => [formatOrigin(origin), name]));
    return {
      step,
      event,
      stack: stack.map(({ name, origin, defined }) => ({
        name: name ?? hooks.get(formatOrigin(defined)) ?? "function",
        origin,
      })),
      returns: returned?.map((value) => sandbox.debugTools.peek(value).text),
      owner: script?.owner,
      conditionError,
      outdated: this.timeline.recording.modsOf(step) !== this.timeline.mods,
    };
  }
}

function stepOf(driver: Driver): WorkshopStep {
  return { type: driver === "bot" ? "bot" : "idle" };
}
