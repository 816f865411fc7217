import { statSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import { LARGEST_SAVE } from "../../formats/save/container.ts";
import type { ChosenGame } from "../choose-game.ts";
import { fileSize, holdsBytes, readBytes, realPath, removeFile, writeAtomically, writing } from "../files.ts";
import { checkOutput, type OverwriteGuard } from "../writing/guard.ts";
import type { OutputKind } from "../writing/kinds.ts";
import { keepCopy } from "./copies.ts";
import { lockSave } from "./save-lock.ts";
import { readStoredGame, type StoredGame } from "./stored-game.ts";

/** The file that a game is saved in. It is checked at once, and stays locked until the process ends. */
export class SaveTarget {
  readonly #kind: OutputKind;
  #written: Uint8Array | undefined;

  constructor(
    readonly path: string,
    private readonly chosen: ChosenGame,
    private readonly guard: OverwriteGuard,
  ) {
    const { game, seed, character } = chosen;
    this.#kind = {
      name: `a save of this ${character === undefined ? "game" : "character"} (${game}, seed "${seed}")`,
      matches: (bytes) => this.#sameGame(bytes) !== undefined,
    };
    checkOutput(path, this.#kind, guard);
    // A pipe or a device holds no game, and has no room for a lock beside it.
    if (statSync(path, { throwIfNoEntry: false })?.isFile() !== false) lockSave(path);
  }

  /** Gives the path of the old save's copy, if replacing it would have lost anything. */
  write(bytes: Uint8Array): string | undefined {
    const kept = this.#holdsOwnSave() ? undefined : writing(this.path, () => this.#makeRoomFor(bytes));
    writeAtomically(this.path, bytes);
    this.#written = bytes;
    return kept;
  }

  /** Deletes what `write` wrote, and not a link to it, nor a file that has taken its place. */
  remove(): void {
    if (this.#holdsOwnSave()) writing(this.path, () => removeFile(realPath(this.path)));
  }

  #holdsOwnSave(): boolean {
    return writing(this.path, () => this.#written !== undefined && holdsBytes(this.path, this.#written));
  }

  #makeRoomFor(bytes: Uint8Array): string | undefined {
    checkOutput(this.path, this.#kind, this.guard);
    if ((fileSize(this.path) ?? Infinity) > LARGEST_SAVE) return undefined;
    const oldBytes = readBytes(this.path);
    const [old, next] = [this.#sameGame(oldBytes), this.#sameGame(bytes)];
    if (old === undefined) return undefined;
    const isSame = (part: keyof StoredGame): boolean => isDeepStrictEqual(old[part], next?.[part]);
    const isRepeat = isSame("snapshot") && old.summary.outcome === next?.summary.outcome;
    const goesOn = isDeepStrictEqual(oldBytes, this.chosen.loaded) || isRepeat;
    return goesOn && isSame("mods") && isSame("settings") ? undefined : keepCopy(this.path, oldBytes);
  }

  #sameGame(bytes: Uint8Array): StoredGame | undefined {
    const stored = readStoredGame(bytes);
    if ("error" in stored) return undefined;
    const { game, seed, character } = this.chosen;
    const isSameCharacter = character === undefined || character === stored.summary.character;
    return stored.game === game && stored.summary.seed === seed && isSameCharacter ? stored : undefined;
  }
}
