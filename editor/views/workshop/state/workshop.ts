import { batch, computed, signal } from "@preact/signals";
import type { JSX } from "preact";
import type { StartOptions } from "../../../../src/protocol/command.ts";
import type { Problem } from "../../../../src/protocol/problem.ts";
import type { Driver } from "../../../../src/protocol/studio.ts";
import { StudioClient } from "../../../../worker/studio-client.ts";
import type { FileAddress } from "../../../project/drafts/file-address.ts";
import type { Source } from "../../../project/drafts/sources.ts";
import { FIRST_PREVIEW, type PreviewChoice } from "../../../project/drafts/workspace.ts";
import { Tiles } from "../../../render/tiles.ts";
import { notify } from "../../../ui/notices.tsx";
import { Debugger } from "./debugger.ts";
import { Origins } from "./origins.ts";
import { Pacer } from "./pacer.ts";
import { Preview } from "./preview.ts";
import { Selection } from "./selection.ts";
import { type OpenedRecord, sameMods, type Setup } from "./setup.ts";
import type { Project } from "../../../project/project.ts";

export const SPRITES_TOOL = "Sprites";

/** What the Workshop's panels and tools share. It outlives a visit to another view, and so does the preview's game. */
export class Workshop {
  readonly project: Project;
  readonly preview: Preview;
  readonly pacer: Pacer;
  readonly debugger: Debugger;
  readonly selection: Selection;
  readonly origins: Origins;
  /** What the player does when the preview takes a turn. */
  readonly driver = signal<Driver>("waits");
  /** The chosen stage is open in the painter, in place of the game. */
  readonly isPainting = signal(false);
  /** The title of the tool that is open under the editor. */
  readonly shownTool = signal("Problems");
  /** How the preview is drawn. Its choice between glyphs and tiles is apart from Play's. */
  readonly tiles = new Tiles("workshop/tiles");
  /** The PNG that the Sprites tool is on. */
  readonly sheet = signal<FileAddress | undefined>(undefined);
  /** The dialog that is open. */
  readonly modal = signal<JSX.Element | undefined>(undefined);
  readonly closeModal = (): void => void (this.modal.value = undefined);
  /** Changes when another draft is chosen, and not with each edit. */
  readonly draftKey = computed(() => this.project.workspace.draft.value?.key);
  readonly #showing = signal<(NonNullable<Setup["showing"]> & { readonly key: string }) | undefined>(undefined);
  readonly #record = signal<OpenedRecord | undefined>(undefined);
  #lastLiveMods: readonly Source[] = [];

  /** A new object with each choice, even an unchanged one: that is what restarts the game. */
  readonly setup = computed((): Setup | undefined => {
    const [key, showing, record] = [this.draftKey.value, this.#showing.value, this.#record.value];
    if (key === undefined) return undefined;
    if (record) return { key, ...FIRST_PREVIEW, record };
    return {
      key,
      ...(this.project.workspace.previewChoices.value[key] ?? FIRST_PREVIEW),
      ...(showing?.key === key && { showing }),
    };
  });

  /** The draft and what it needs, unless it fails to load. It stays the same list until one of them is edited. */
  readonly liveMods = computed((): readonly Source[] | undefined => {
    const mods = this.preview.runState.value === "live" ? this.preview.running.value?.mods : undefined;
    if (mods === undefined || mods[0]?.key !== this.draftKey.value) return undefined;
    if (!sameMods(mods, this.#lastLiveMods)) this.#lastLiveMods = mods;
    return this.#lastLiveMods;
  });

  /** The draft fails to load. */
  readonly isBroken = computed(() => !["live", "starting"].includes(this.preview.runState.value));

  constructor(project: Project) {
    this.project = project;
    const client = new StudioClient(({ message, gaveUp }) => {
      notify({ tone: "error", topic: "preview", text: message });
      if (gaveUp) this.preview.lose();
    });
    this.preview = new Preview(project, client, () => this.#showChange());
    this.pacer = new Pacer(
      () => this.step(),
      () => this.preview.frame.peek(),
    );
    this.debugger = new Debugger(this.preview, this.pacer, this.driver);
    this.selection = new Selection(this.preview);
    this.origins = new Origins(project, this.preview);
  }

  /** Shows a PNG in the Sprites tool. */
  openSheet(file: FileAddress): void {
    batch(() => {
      this.sheet.value = file;
      this.shownTool.value = SPRITES_TOOL;
      this.project.workspace.shownPane.value = "Tools";
    });
  }

  /** Takes one turn in the preview. */
  step(): Promise<void> {
    return this.preview.advance(this.driver.peek());
  }

  /** Shows an earlier or later step of the timeline. */
  goToStep(step: number): Promise<void> {
    this.pacer.giveWay();
    return this.preview.seek(step);
  }

  /** Settles when the preview is running what has been chosen. */
  async catchUp(): Promise<void> {
    const wanted = this.setup.peek();
    if (wanted) await this.preview.update(wanted);
  }

  /** Starts the preview's game again, with another seed or place if one is given. */
  restart(change: Partial<PreviewChoice> = {}): void {
    const isSameGame = Object.keys(change).length === 0;
    const record = this.preview.running.peek()?.setup.record;
    if (isSameGame && record) return void this.#rewindRecord(record);
    batch(() => {
      this.closeRecord();
      if (!isSameGame) this.#showing.value = undefined;
      if (change.place !== undefined) this.isPainting.value = false;
      this.project.workspace.choosePreview(change);
    });
  }

  /** Plays a game that a tool has set up, such as one of the arena's fights. */
  watchGame(title: string, start: StartOptions, driver: Driver): void {
    const key = this.draftKey.peek();
    if (key === undefined) return;
    batch(() => {
      this.isPainting.value = false;
      this.driver.value = driver;
      this.project.workspace.shownPane.value = "Preview";
      this.#showing.value = { key, title, start };
      this.closeRecord();
    });
    void this.catchUp().then(() => this.pacer.run());
  }

  /** Plays a record onto the timeline. Gives nothing if something else was asked for meanwhile. */
  async showRecord(record: OpenedRecord): Promise<{ isOpen: boolean; problems: readonly Problem[] } | undefined> {
    this.pacer.giveWay();
    this.isPainting.value = false;
    this.#record.value = record;
    await this.catchUp();
    if (this.#record.peek() !== record) return undefined;
    const isOpen = this.preview.running.peek()?.setup.record === record;
    if (!isOpen) this.closeRecord();
    return { isOpen, problems: this.preview.output.problems.peek() };
  }

  closeRecord(): void {
    this.#record.value = undefined;
  }

  /** Brings back the recorded moves if others have taken their place. */
  async #rewindRecord(record: OpenedRecord): Promise<void> {
    if (this.preview.hasLeftRecord.peek()) await this.showRecord({ ...record });
    await this.goToStep(0);
  }

  /** Plays a few turns after a change, unless a replay has just shown it or a breakpoint could interrupt typing. */
  #showChange(): void {
    const { replay, shown, last } = this.preview.timeline.peek() ?? {};
    const isReplayed = replay !== undefined && shown?.step === last?.step;
    const isDebugging = this.project.breakpoints.all.peek().length > 0 && shown?.step !== 0;
    // Each stroke of a sprite is a change, and its monster should stay where it can be seen.
    const isDrawing = this.isPainting.peek() || this.shownTool.peek() === SPRITES_TOOL;
    if (!isReplayed && !isDebugging && !isDrawing) this.pacer.show();
  }
}
