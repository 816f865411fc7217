import type { Command } from "../../protocol/command.ts";
import type { ViewOptions } from "../../protocol/frame.ts";
import type { ModSet } from "../../protocol/mods.ts";
import { formatOrigin } from "../../protocol/problem.ts";
import type { ReloadOptions } from "../../protocol/service.ts";
import type {
  ConsoleReply,
  DebugMove,
  Driver,
  PauseView,
  Position,
  Snippet,
  StudioFrame,
  StudioOpened,
} from "../../protocol/studio.ts";
import { frameOf } from "../../runtime/frame.ts";
import type { Run } from "../../runtime/run.ts";
import type { Reply } from "../../sim/actions/commands.ts";
import { COMMAND } from "../../sim/kinds/interface.ts";
import { evaluateLive, evaluatePaused } from "./console.ts";
import type { Debugger, Pause } from "./debugger.ts";
import { type Entry, perform } from "./entry.ts";
import { hookNames } from "./profiler.ts";
import type { Timeline } from "./timeline.ts";

/** What is on show of a timeline: the end of a step, or a pause in the middle of one. */
export class Screening {
  #pause: Pause | undefined;

  constructor(
    readonly timeline: Timeline,
    private readonly tracker: Debugger,
  ) {}

  /** Stops there again if the replayer has been used for something else since. */
  get pause(): Pause | undefined {
    const { replayer } = this.timeline;
    if (this.#pause && this.#pause.generation !== replayer.generation) {
      this.#pause = this.tracker.stopAt(replayer, this.#pause);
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
    if (recording.firstRunnable === 0) this.#pause = this.tracker.breakIn(replayer, 0);
    return this.frame(view, { isNew: true });
  }

  frame(view: ViewOptions | undefined, reply?: Reply & { readonly isNew?: boolean }): StudioFrame {
    const { timeline, pause } = this;
    const pauseView = pause && this.#pauseView(pause);
    const { run } = this;
    // While a layout draws the first level, the player is on none.
    const hasPicture =
      run.world.players[0] && (run.world.players[0].entity.level || timeline.head.world.levels.size === 0);
    const shown = hasPicture ? run : timeline.shown;
    const frame = frameOf(shown, view, reply);
    const told = shown === timeline.head ? frame : timeline.head.session.output.take();
    return {
      ...frame,
      problems: told.problems,
      console: told.console,
      travelling: frame.travelling && pause === undefined,
      timeline: timeline.view(),
      ...(pauseView && { pause: pauseView }),
    };
  }

  command(command: Command, view: ViewOptions): StudioFrame {
    const { timeline } = this;
    const isPassive = command.type === "run" && !timeline.head.world.content.find(COMMAND, command.id)?.fields.run;
    // Opening a screen is no step, and must not cost the steps that follow.
    return isPassive ? this.frame(view, perform(this.run, command)) : this.#step(command, view);
  }

  advance(driver: Driver, view: ViewOptions | undefined): StudioFrame {
    const { timeline } = this;
    if (timeline.cursor === timeline.recording.last)
      return this.#step({ type: driver === "bot" ? "bot" : "idle" }, view);
    this.#pause = this.tracker.breakIn(timeline.replayer, ++timeline.cursor);
    return this.frame(view);
  }

  seek(step: number, view: ViewOptions | undefined): StudioFrame {
    this.#pause = undefined;
    this.timeline.cursor = this.timeline.recording.clamp(step);
    return this.frame(view);
  }

  pin(step: number | undefined, view: ViewOptions | undefined): StudioFrame {
    this.#pause = undefined;
    this.timeline.pin(step);
    return this.frame(view);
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
    return { report, frame: this.frame(options) };
  }

  debug(move: DebugMove | Position, view: ViewOptions | undefined): StudioFrame {
    const { timeline, tracker } = this;
    const { replayer, recording, cursor } = timeline;
    if (typeof move !== "string") {
      const isRecorded = move.step >= recording.firstRunnable && move.step <= recording.last;
      this.#pause = isRecorded ? tracker.stopAt(replayer, move) : undefined;
    } else {
      const found = tracker.move(replayer, recording, move, this.#pause ?? cursor);
      if (found === undefined && (move === "back" || move === "reverse")) {
        return this.frame(view, {
          refusal: `No earlier ${move === "back" ? "line" : "breakpoint"} is on the timeline.`,
        });
      }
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
    if (isStep) this.#pause = this.tracker.breakIn(timeline.replayer, timeline.cursor);
    const frame = this.frame(view);
    return { ...reply, frame: { ...frame, console: [...frame.console, ...printed] } };
  }

  #step(entry: Entry, view: ViewOptions | undefined): StudioFrame {
    const { timeline } = this;
    this.#pause = undefined;
    const reply = timeline.extend(entry, perform, ({ prompt }) => prompt === undefined);
    if (reply.prompt === undefined) this.#pause = this.tracker.breakIn(timeline.replayer, timeline.cursor);
    return this.frame(view, reply);
  }

  #pauseView({ step, passage, session, stack, returned, conditionError }: Pause): PauseView {
    const { sandbox } = session;
    const hooks = new Map([...hookNames(session)].map(([{ origin }, name]) => [formatOrigin(origin), name]));
    return {
      step,
      passage,
      stack: stack.map(({ name, origin, defined }) => ({
        name: name ?? hooks.get(formatOrigin(defined)) ?? "function",
        origin,
      })),
      returns: returned?.map((value) => sandbox.debugTools.peek(value).text),
      conditionError,
      outdated: this.timeline.recording.modsOf(step) !== this.timeline.mods,
    };
  }
}
