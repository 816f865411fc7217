import { batch, computed, signal } from "@preact/signals";
import { loadGame } from "../../../../src/launch/game.ts";
import type { StartOptions } from "../../../../src/protocol/command.ts";
import type { Effect, Frame } from "../../../../src/protocol/frame.ts";
import type { DefinitionView, LoadReport, Settings } from "../../../../src/protocol/mods.ts";
import type { Opened } from "../../../../src/protocol/service.ts";
import type { DebugTarget, Driver, Snippet, StudioFrame, WorkshopStep } from "../../../../src/protocol/studio.ts";
import { WorkerLost } from "../../../../worker/client.ts";
import type { StudioClient, StudioRequest } from "../../../../worker/studio-client.ts";
import type { Knowledge } from "../../../code/language/cursor.ts";
import type { FileAddress } from "../../../project/drafts/file-address.ts";
import type { Source } from "../../../project/drafts/sources.ts";
import { Speaker } from "../../../render/sound/speaker.ts";
import { added, modsFor, modsWithout, type OpenedRecord, sameMods, type Setup, stageFile, startOf } from "./setup.ts";
import { keepLastGood, readLastGood } from "./last-good.ts";
import { RecordedMods } from "./recorded-mods.ts";
import { settingsFor } from "../../../project/mod-sets.ts";
import { Output } from "./output.ts";
import type { Project } from "../../../project/project.ts";

/** Which code the game is running. */
type RunState = "starting" | "live" | "last good" | "dependencies" | "stopped";

interface Running {
  readonly setup: Setup;
  readonly mods: readonly Source[];
  readonly report: LoadReport;
  readonly start: StartOptions;
  readonly recorded?: RecordedMods;
  /** The step that the record ends on. */
  readonly recordEnd?: number;
}

export const PREVIEW_VIEW = { reveal: true };
const HANDFUL = 5;

/** The game beside the editor. It follows a draft, and always has the newest version of it that works. */
export class Preview {
  readonly frame = signal<(Frame & Partial<StudioFrame>) | undefined>(undefined);
  readonly timeline = computed(() => this.frame.value?.timeline);
  readonly hasMap = computed(() => this.frame.value?.map !== undefined);
  readonly pause = computed(() => this.frame.value?.pause);
  readonly runState = signal<RunState>("starting");
  readonly running = signal<Running | undefined>(undefined);
  /** The mods that were last tried, which the problems refer to. */
  readonly sources = signal<readonly Source[]>([]);
  /** Moves have been made in the record that is open, so the timeline is no longer the recorded one. */
  readonly hasLeftRecord = computed(() => {
    const end = this.running.value?.recordEnd;
    return end !== undefined && end !== this.timeline.value?.last.step;
  });
  readonly output = new Output();
  readonly client: StudioClient;
  readonly speaker: Speaker;
  readonly #project: Project;
  readonly #onChange: () => void;
  #setup: Setup | undefined;
  #tried: Setup | undefined;
  #work: Promise<void> = Promise.resolve();
  #queued = false;
  /** The step that a drag on the timeline has reached, while the worker is busy with an earlier one. */
  #sought: number | undefined;
  #isDefaultAdded = false;
  #summoned = new Set<string>();
  #knowledge: Promise<Knowledge | undefined> | undefined;

  /** `onChange` is called when there is something new to watch. */
  constructor(project: Project, client: StudioClient, onChange: () => void) {
    this.#project = project;
    this.client = client;
    this.speaker = new Speaker(project.volume.heard);
    this.#onChange = onChange;
  }

  /** Brings the game up to date with the drafts. A new `setup` object starts it afresh. Calls that pile up run once. */
  update(setup: Setup): Promise<void> {
    this.#setup = setup;
    if (this.#queued) return this.#work;
    this.#queued = true;
    return this.#inOrder(async () => {
      await this.#project.drafts.settled();
      this.#queued = false;
      if (this.#setup) await this.#catchUp(this.#setup);
    });
  }

  command(command: WorkshopStep): Promise<void> {
    return this.#inOrder(() => this.#send(command));
  }

  advance(driver: Driver): Promise<void> {
    return this.#inOrder(async () => {
      if (this.frame.peek()) this.show(await this.client.play((studio) => studio.advance(driver, PREVIEW_VIEW)));
    });
  }

  /** Of calls that pile up, only the last is made. */
  seek(step: number): Promise<void> {
    const isQueued = this.#sought !== undefined;
    this.#sought = step;
    if (isQueued) return this.#work;
    return this.#inOrder(() => {
      const sought = this.#sought ?? step;
      this.#sought = undefined;
      return this.#travel((studio) => studio.seek(sought, PREVIEW_VIEW));
    });
  }

  pin(step: number | undefined): Promise<void> {
    return this.#inOrder(() => this.#travel((studio) => studio.pin(step, PREVIEW_VIEW)));
  }

  /** Plays all the commands of the record that is open again, with the draft among its mods. */
  replayRecord(): Promise<void> {
    return this.#inOrder(async () => {
      const setup = this.running.peek()?.setup;
      const draft = this.#project.drafts.find(setup?.key);
      if (setup?.record && draft) await this.#followRecord(draft, setup, setup.record, true);
    });
  }

  debug(move: DebugTarget, driver: Driver): Promise<void> {
    return this.#inOrder(async () => {
      await this.#travel((studio) => studio.debug(move, PREVIEW_VIEW, driver));
      await this.#summonNew();
    });
  }

  /** Unlike a command, it works once the game is over too. Gives the reason if it was refused. */
  async resetVariable(variable: string): Promise<string | undefined> {
    let refusal: string | undefined = "No game is running.";
    await this.#inOrder(async () => {
      await this.#travel((studio) => studio.command({ type: "reset", variable }, PREVIEW_VIEW));
      const frame = this.frame.peek();
      if (frame) refusal = frame.refusal;
    });
    return refusal;
  }

  evaluate(snippet: Snippet): Promise<void> {
    return this.#inOrder(async () => {
      const { frame, ...reply } = await this.client.play((studio) => studio.evaluate(snippet, PREVIEW_VIEW));
      this.show(frame);
      this.output.answer({ ...reply, source: snippet.source });
    });
  }

  /** Summons a handful of the draft's monsters that this game has not met. */
  summonNew(): Promise<void> {
    return this.#inOrder(() => this.#summonNew());
  }

  /** For the frame of a step that has just been taken. */
  show(frame: Frame): void {
    this.#showSilently(frame);
    this.playSounds(frame.effects);
  }

  playSounds(effects: readonly Effect[]): void {
    const mods = this.running.peek()?.mods ?? [];
    this.speaker.play(effects, { mods, report: (problem) => this.output.ran([problem]) });
  }

  #showSilently(frame: Frame): void {
    batch(() => {
      this.frame.value = frame;
      this.output.ran(frame.problems);
      this.output.print(frame.console);
    });
  }

  /** No game is running, as when the worker gave up on it. */
  lose(runState: RunState = "stopped"): void {
    batch(() => {
      this.frame.value = undefined;
      this.running.value = undefined;
      this.runState.value = runState;
    });
  }

  /** The ids of a kind of definition, the draft's own first. */
  idsOf(kind: string): string[] {
    const { report, mods } = this.running.value ?? {};
    return [...new Set([...added(report, kind, mods?.[0]?.name), ...added(report, kind)])];
  }

  async recipeIn(file: FileAddress): Promise<string | undefined> {
    const mod = this.#project.sources.find(file.source)?.name;
    const recipes = await (await this.knowledge())?.definitions("recipe");
    return recipes?.find(({ origin }) => origin.mod === mod && origin.file === file.path)?.id;
  }

  /** Fetched when first asked for after each load, since most edits ask for none of it. */
  knowledge(): Promise<Knowledge | undefined> {
    const lists = new Map<string, Promise<DefinitionView[]>>();
    const definitions = (kind: string): Promise<DefinitionView[]> => {
      const list = lists.get(kind) ?? this.client.definitions(kind).catch(() => []);
      lists.set(kind, list);
      return list;
    };
    this.#knowledge ??= this.#work
      .then(() => this.client.declarations())
      .then(
        (api) => ({ api, definitions, loaded: this.#loaded() }),
        () => undefined,
      );
    return this.#knowledge;
  }

  #loaded(): string[] | undefined {
    return this.running.peek()?.report.mods.map(({ manifest }) => manifest.id);
  }

  #inOrder(task: () => Promise<void>): Promise<void> {
    this.#work = this.#work.then(task).catch((error: unknown) => {
      // The client has reported a lost worker already.
      if (!(error instanceof WorkerLost)) reportError(error);
      if (!this.running.peek()) this.lose();
      else if (!sameMods(this.running.peek()?.mods ?? [], this.sources.peek())) this.runState.value = "last good";
    });
    return this.#work;
  }

  async #travel(request: StudioRequest<StudioFrame>): Promise<void> {
    this.speaker.stop();
    if (this.frame.peek()) this.#showSilently(await this.client.play(request));
  }

  async #send(command: WorkshopStep): Promise<void> {
    if (this.frame.peek()?.outcome === "playing") this.show(await this.client.command(command, PREVIEW_VIEW));
  }

  async #catchUp(setup: Setup): Promise<void> {
    const draft = this.#project.drafts.find(setup.key);
    if (!draft) return;
    if (setup.record) return this.#followRecord(draft, setup, setup.record);
    if (setup === this.#tried && sameMods(this.#modsFor(draft), this.sources.peek())) return;
    this.#project.sources.recorded.value = [];
    this.#tried = setup;
    const running = this.running.peek();
    const isOwn = running?.mods[0]?.key === draft.key;
    const own = isOwn ? running.mods[0] : undefined;
    if (running?.setup === setup && own?.name === draft.name && stageFile(own, setup) === stageFile(draft, setup)) {
      if (await this.#reload(draft, running)) return;
    }
    if (await this.#start(draft, setup, "live")) return;
    const good = own ?? (await readLastGood(this.#project.database, draft.key));
    if (good && isOwn && this.runState.peek() === "live") await keepLastGood(this.#project.database, good);
    if (running?.setup === setup) this.runState.value = isOwn ? "last good" : "dependencies";
    else if (!(good && (await this.#start(good, setup, "last good")))) await this.#startWithout(draft, setup);
  }

  #modsFor(draft: Source): Source[] {
    return modsFor(this.#project.sources, draft, this.#isDefaultAdded);
  }

  #settingsFor({ key }: Source, mods: readonly Source[]): Settings {
    return settingsFor(mods, this.#project.workspace.linkSettings(key) ?? {});
  }

  /** False if the game cannot go on, though the mods are sound: its recipe is gone, or the game itself. */
  async #reload(draft: Source, running: Running): Promise<boolean> {
    const mods = (this.sources.value = this.#modsFor(draft));
    const opened = await this.client.reload(
      { mods, settings: this.#settingsFor(draft, mods) },
      { ...PREVIEW_VIEW, redraw: true },
    );
    const { report } = opened;
    const { at } = running.start;
    const sameGames = added(report, "game").join() === added(running.report, "game").join();
    if (report.failed.length === 0 && (!sameGames || (at && !added(report, at.kind).includes(at.id)))) return false;
    this.#showReport(report);
    if (this.#adopt(opened, { ...running, mods, report }, "live")) return true;
    if (this.runState.peek() === "live" && running.mods[0]) await keepLastGood(this.#project.database, running.mods[0]);
    this.runState.value = "last good";
    return true;
  }

  async #start(draft: Source, setup: Setup, runState: RunState): Promise<boolean> {
    const game = await loadGame({
      chosen: [draft],
      available: this.#project.sources.seenFrom(draft.key),
      settings: (loaded) => this.#settingsFor(draft, loaded),
      load: async (set) => ({ report: await this.client.check(set) }),
    });
    const [{ mods }, { report }] = [game.mods, game.loaded];
    const { start, problems } = startOf(draft, setup, report);
    const opened =
      report.failed.length > 0 || !start
        ? { report: { ...report, problems: [...report.problems, ...problems] } }
        : await this.client.start(game.mods, { ...start, ...PREVIEW_VIEW });
    if (runState === "live") {
      this.sources.value = mods;
      this.#showReport(opened.report);
    }
    const isAskedFor = this.running.peek()?.setup !== setup;
    if (!start || !this.#adopt(opened, { setup, mods, report, start }, runState)) return false;
    if (isAskedFor) this.playSounds(this.frame.peek()?.effects ?? []);
    this.#isDefaultAdded = game.isDefaultAdded;
    // A whole game has put its own monsters where it wants them.
    this.#summoned = new Set(added(report, "game", draft.name).length > 0 ? added(report, "monster") : []);
    await this.#summonNew();
    return true;
  }

  async #startWithout(draft: Source, setup: Setup): Promise<void> {
    const [mods, start] = [modsWithout(this.#project.sources, draft), { seed: setup.seed }];
    const opened = await this.client.start({ mods }, { ...start, ...PREVIEW_VIEW, skipFailed: true });
    if (!this.#adopt(opened, { setup, mods, report: opened.report, start }, "dependencies")) this.lose();
  }

  async #followRecord(draft: Source, setup: Setup, opened: OpenedRecord, isForced = false): Promise<void> {
    if (this.running.peek()?.setup.record !== opened) await this.#openRecord(setup, opened);
    const running = this.running.peek();
    if (!running?.recorded) return;
    const { recorded } = running;
    const isEdited = recorded.follow(draft, this.#project.sources.all.peek(), isForced);
    if (!sameMods(recorded.all, this.sources.peek())) this.sources.value = recorded.all;
    const mods = this.sources.peek();
    if (isEdited) {
      // An edit that replayed nothing would clear the record's errors, as if it had mended them.
      const { first, pin } = this.timeline.peek() ?? {};
      const replaysAll = isForced || !(recorded.hasBeenEdited || pin || this.pause.peek());
      if (replaysAll && first) await this.#travel((studio) => studio.pin(first.step, PREVIEW_VIEW));
      recorded.hasBeenEdited = true;
      const edited = await this.client.reload({ mods, settings: settingsFor(mods, recorded.settings) }, PREVIEW_VIEW);
      const { report } = edited;
      this.#showReport(report);
      if (!this.#adopt(edited, { ...running, setup, mods, report }, "live")) this.runState.value = "last good";
    } else if (this.runState.peek() === "live") this.running.value = { ...running, setup, mods };
  }

  async #openRecord(setup: Setup, { record }: OpenedRecord): Promise<void> {
    this.#tried = undefined;
    this.lose("starting");
    this.output.checked([]);
    const opened = await this.client.open(record, { ...PREVIEW_VIEW, skipFailed: true });
    const { report, frame } = opened;
    const recorded = new RecordedMods(record, report.failed);
    this.sources.value = this.#project.sources.recorded.value = recorded.all;
    this.#showReport(report);
    const [start, recordEnd] = [{ seed: frame?.seed ?? "" }, (frame as StudioFrame | undefined)?.timeline.last.step];
    if (!this.#adopt(opened, { setup, mods: recorded.all, report, start, recorded, recordEnd }, "live")) this.lose();
  }

  #showReport({ problems, console }: LoadReport): void {
    this.output.loaded(problems);
    this.output.print(console);
  }

  #adopt({ frame }: Opened, running: Running, runState: RunState): boolean {
    if (!frame) return false;
    this.#knowledge = undefined;
    batch(() => {
      this.running.value = running;
      this.runState.value = runState;
      this.output.forgetRun();
      this.#showSilently(frame);
    });
    // Turns played for show would go on the end of a record.
    if (!running.recorded) this.#onChange();
    return true;
  }

  async #summonNew(): Promise<void> {
    const [running, timeline] = [this.running.peek(), this.timeline.peek()];
    if (running?.recorded) return;
    // A stage places its own monsters, and summoning at an earlier step would replace the steps after it.
    if (running?.start.stage || this.pause.peek() || timeline?.shown.step !== timeline?.last.step) return;
    const own = running?.mods.find(({ key }) => key === running.setup.key);
    const defined = own ? added(running?.report, "monster", own.name) : [];
    const unmet = defined.filter((id) => !this.#summoned.has(id));
    // Summoning clears away those whose ids are gone, so they count as new if they come back.
    if (unmet.length > 0) this.#summoned = new Set(defined);
    for (const monster of unmet.slice(0, HANDFUL)) await this.#send({ type: "summon", monster });
    if (unmet.length > 0) this.#onChange();
  }
}
