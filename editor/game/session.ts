import { signal } from "@preact/signals";
import { LARGEST_SAVE, tooLarge } from "../../src/formats/save/container.ts";
import { readSaveFile, type SaveFile } from "../../src/formats/save/save-file.ts";
import type { StartOptions } from "../../src/protocol/command.ts";
import type { ModSet } from "../../src/protocol/mods.ts";
import type { Problem } from "../../src/protocol/problem.ts";
import { freshKey } from "../ui/fresh-key.ts";
import { libraryKey } from "../project/library.ts";
import { loadAsGame, modSetFor } from "../project/mod-sets.ts";
import { bundledFor, modSetOf } from "../project/profiles.ts";
import { Speaker } from "../render/sound/speaker.ts";
import { commandsAfter } from "../storage/save-journal.ts";
import { lockGame } from "../storage/save-lock.ts";
import { readRecord } from "../storage/save-records.ts";
import { listSaves, readSave, readSoundSave } from "../storage/saves.ts";
import { readBytes } from "../ui/chosen-files.ts";
import { notify } from "../ui/notices.tsx";
import { type GameToOpen, type OpenedGame, RunningGame } from "./running-game.ts";
import { downloadSave } from "./save-download.ts";
import type { PlayProject } from "../project/play-project.ts";
import { createQueue } from "../ui/queue.ts";
import { navigate } from "../ui/route.ts";
import { messageOf } from "../ui/error-message.ts";

/** Why a game did not open, and the best thing to do about it. */
export interface Obstacle {
  readonly title: string;
  readonly text: string;
  readonly problems?: readonly Problem[];
  readonly actions?: readonly { readonly label: string; readonly run: () => void }[];
}

/** Which game Play has open, and the ways to open another. It outlives the view, as with storage blocked it holds the only copy. */
export class PlaySession {
  readonly game = signal<RunningGame | undefined>(undefined);
  readonly obstacle = signal<Obstacle | undefined>(undefined);
  /** How many requests to open a game are under way. */
  readonly opening = signal(0);
  readonly speaker: Speaker;
  readonly #queue = createQueue();
  /** The new game that Play is to start when it next follows its address. */
  #handedOver: { readonly mods: ModSet; readonly start: StartOptions } | undefined;

  constructor(private readonly project: PlayProject) {
    this.speaker = new Speaker(project.volume.heard);
  }

  /** Goes to Play, and starts a new game there. `mods` must include every dependency. Other games are kept. */
  playGame(mods: ModSet, start: StartOptions): void {
    this.#handedOver = { mods, start };
    navigate("play");
  }

  /** Opens what Play's address asks for. */
  follow(params: URLSearchParams): void {
    const handed = this.#handedOver;
    this.#handedOver = undefined;
    this.#enqueue(async () => {
      await Promise.all([this.project.library.refresh([]), this.project.profiles.refresh()]);
      if (handed) return this.#beginInAnyGame(handed.mods, handed.start);
      const id = params.get("game");
      if (id !== null) return this.#openStored(id, "current");
      if (["new", "draft", "profile", "seed", "recipe"].some((name) => params.has(name))) return this.#startNew(params);
      if (this.game.peek()) return undefined;
      const saves = await listSaves(this.project.database);
      const latest = saves.ok ? saves.value.find(({ name }) => name === undefined) : undefined;
      const isOver = latest?.summary !== undefined && latest.summary.outcome !== "playing";
      return latest && !isOver ? this.#openStored(latest.id, "current") : this.#startNew(params);
    });
  }

  /** `copy` and `previous` leave the stored game as it is, and so does opening a slot. */
  openSave(id: string, which: "current" | "previous" | "copy"): void {
    this.#enqueue(() => this.#openStored(id, which));
  }

  /** Opens the running game again from storage, after its simulation was given up. */
  reopen(): void {
    this.#enqueue(async () => {
      const lost = this.game.peek();
      await this.#leave();
      return lost && this.#openStored(lost.autosave.id.peek(), "current");
    });
  }

  importSave(file: File): void {
    this.#enqueue(async () => {
      const read = file.size > LARGEST_SAVE ? tooLarge("save", file.size) : readSaveFile(await readBytes(file));
      if ("error" in read) return { title: "That file could not be opened", text: `${file.name}: ${read.error}` };
      const { save } = read;
      const { character } = save.summary;
      return character === undefined
        ? this.#begin({ mods: save, from: { snapshot: save.snapshot } })
        : this.#resume(character, save);
    });
  }

  /** A character has one save. A file replaces it only if it is further on, and the character is still alive. */
  async #resume(id: string, save: SaveFile): Promise<Obstacle | undefined> {
    if (this.game.peek()?.autosave.id.peek() === id) await this.#leave();
    const own = await readSoundSave(this.project.database, id);
    if (own && (own.save.summary.outcome !== "playing" || own.save.summary.turn >= save.summary.turn)) {
      notify({
        text: "This character's save here is as far on as that file, and in this game there is no going back.",
      });
      return this.#openStored(id, "current");
    }
    return this.#takeOver(id, { mods: save, from: { snapshot: save.snapshot } });
  }

  /** Puts a game in the place of a character's one save. */
  async #takeOver(id: string, game: GameToOpen): Promise<Obstacle | undefined> {
    const release = await lockGame(id);
    if (!release) return { title: "This game is open in another tab", text: "Close that tab, and try again." };
    const writer = (await readSoundSave(this.project.database, id))?.stamp.writer;
    const failure = await this.#begin({ ...game, held: { id, writer, release } });
    if (failure) release();
    return failure;
  }

  async #leave(): Promise<void> {
    const left = this.game.peek();
    this.game.value = undefined;
    await left?.close();
  }

  /** Stores the running game and closes it, unless it cannot be stored. */
  suspend(): void {
    this.#enqueue(async () => {
      const running = this.game.peek();
      await running?.autosave.flush();
      if (!running || running.autosave.failure.peek()) return undefined;
      await this.#leave();
      const resumeIt = { label: "Resume", run: () => this.openSave(running.autosave.id.peek(), "current") };
      return { title: "Your game is saved", text: "It is under Saves, whenever you come back.", actions: [resumeIt] };
    });
  }

  /** Moves the running game to other mods, and keeps it as it was in a slot if its game has slots. */
  moveTo(mods: ModSet): void {
    this.#enqueue(async () => {
      const running = this.game.peek();
      const save = await running?.capture();
      if (!running || !save) return undefined;
      const moved = { mods, from: { snapshot: save.snapshot }, record: save.record };
      if (!running.isSuspending) return this.#begin(moved, `Before the mods changed, turn ${save.summary.turn}`);
      await running.autosave.flush();
      // With nothing stored, closing it first would lose it if the move failed.
      if (running.autosave.failure.peek()) return this.#begin(moved);
      const id = running.autosave.id.peek();
      await this.#leave();
      const failure = await this.#takeOver(id, moved);
      if (failure) await this.#openStored(id, "current");
      return failure;
    });
  }

  async #startNew(params: URLSearchParams): Promise<Obstacle | undefined> {
    const { library, profiles } = this.project;
    const [draftKey, recipe, wanted] = [params.get("draft"), params.get("recipe"), params.get("new") ?? undefined];
    const profile =
      profiles.current.peek().all.find(({ key }) => key === params.get("profile")) ?? profiles.active.peek();
    const start: StartOptions = {
      seed: params.get("seed") || freshKey(3),
      ...(recipe && { at: { kind: "recipe", id: recipe } }),
    };
    if (draftKey === null) {
      await library.loadBundled([...bundledFor(profile), wanted ?? []].flat());
      const mods = modSetOf(profile, library.mods.peek(), wanted ? [wanted] : []);
      return this.#begin({ mods, from: { start: { ...start, game: wanted } } });
    }
    const draft = library.mods.peek().find(({ key }) => key === libraryKey("draft", draftKey));
    if (!draft)
      return { title: "That draft is not here", text: "Drafts stay in the browser that they were written in." };
    await library.loadBundled();
    return this.#beginInAnyGame(modSetFor([draft.source], profile.settings, library.mods.peek()), start);
  }

  /** Mods that bring no game with them are played in the default game. */
  async #beginInAnyGame(chosen: ModSet, start: StartOptions): Promise<Obstacle | undefined> {
    const open = (mods: ModSet): Promise<OpenedGame> => this.#open({ mods, from: { start } });
    return this.#adopt((await loadAsGame(chosen, this.project.library.mods.peek(), open)).loaded);
  }

  async #openStored(id: string, which: "current" | "previous" | "copy"): Promise<Obstacle | undefined> {
    if (which === "current" && id === this.game.peek()?.autosave.id.peek()) return undefined;
    const release = which === "current" ? await lockGame(id) : undefined;
    if (which === "current" && !release) {
      const isSingle = (await readSoundSave(this.project.database, id))?.save.summary.character !== undefined;
      const again = { label: "Try again", run: () => this.openSave(id, "current") };
      if (isSingle)
        return { title: "This game is open in another tab", text: "Close that tab first.", actions: [again] };
      return {
        title: "This game is open in another tab",
        text: "Close that tab and try again, or play on here in a copy. Neither tab will overwrite the other.",
        actions: [{ label: "Play a copy", run: () => this.openSave(id, "copy") }, again],
      };
    }
    try {
      return await this.#openFound(id, which === "previous" ? "previous" : "current", release);
    } finally {
      if (this.game.peek()?.autosave.id.peek() !== id) release?.();
    }
  }

  async #openFound(id: string, which: "current" | "previous", release?: () => void): Promise<Obstacle | undefined> {
    const stored = await readSave(this.project.database, id, which);
    if (!stored.ok) return { title: "Saved games cannot be read", text: stored.message };
    const found = stored.value;
    switch (found.state) {
      case "missing":
        return { title: "That game is not here", text: "It was deleted, or it was saved in another browser." };
      case "newer":
        return { title: "This save is from a newer Tallow", text: "Reload the page to update. The save is untouched." };
      case "damaged":
        return {
          title: "This save is damaged",
          text: found.previous
            ? `The save before it, from turn ${found.previous.turn}, is sound.`
            : "There is no sound save before it. If you exported the game, import that file.",
          actions: found.previous && this.#offerPrevious(id),
        };
      case "sound": {
        const { save, stamp, name } = found;
        const failure = await this.#begin({
          mods: save,
          from: { snapshot: save.snapshot },
          record: await readRecord(this.project.database, id, save.snapshot),
          commands: which === "current" ? commandsAfter(stamp) : [],
          held: release && name === undefined ? { id, writer: stamp.writer, release } : undefined,
        });
        const previous = failure && which === "current" && (await readSoundSave(this.project.database, id, "previous"));
        return previous ? { ...failure, actions: this.#offerPrevious(id) } : failure;
      }
    }
  }

  #offerPrevious(id: string): Obstacle["actions"] {
    return [{ label: "Open the previous save", run: () => this.openSave(id, "previous") }];
  }

  async #begin(game: GameToOpen, nameForOld?: string): Promise<Obstacle | undefined> {
    const opened = await this.#open(game);
    if (opened.game || "start" in game.from) return this.#adopt(opened, nameForOld);
    return failedToOpen("The save did not open with these mods", opened);
  }

  async #open(game: GameToOpen): Promise<OpenedGame> {
    // First, so that the new game is the latest in storage.
    await this.game.peek()?.autosave.flush();
    const { mods, settings } = game.mods;
    return RunningGame.open(this.project.database, { ...game, mods: { mods, settings } });
  }

  async #adopt(result: OpenedGame, nameForOld?: string): Promise<Obstacle | undefined> {
    const [old, opened] = [this.game.peek(), result.game];
    if (!opened) return failedToOpen("The game could not start", result);
    this.game.value = opened;
    // Only to tell the player of newer ones, so it may fail.
    this.project.library.loadBundled(opened.mods.mods.map(({ name }) => name)).catch(() => undefined);
    const unsaved = await old?.close(nameForOld);
    if (unsaved) {
      const text = `The game that you left on turn ${unsaved.summary.turn} could not be saved.`;
      notify({ tone: "error", text, action: { label: "Download it", run: () => downloadSave(unsaved) } });
    }
    return undefined;
  }

  #enqueue(task: () => Promise<Obstacle | undefined>): void {
    this.opening.value = this.opening.peek() + 1;
    void this.#queue(async () => {
      this.obstacle.value = undefined;
      this.obstacle.value = await task().catch((error: unknown) => ({
        title: "The game could not be opened",
        text: messageOf(error),
      }));
      this.opening.value--;
    });
  }
}

function failedToOpen(title: string, { report }: OpenedGame): Obstacle {
  return { title, text: "Nothing has been changed.", problems: report.problems };
}
