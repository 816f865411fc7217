import { carriedMod } from "../../../../src/formats/mod/carried-files.ts";
import { withDependencies } from "../../../../src/formats/mod/dependencies.ts";
import { idOf } from "../../../../src/formats/mod/mod-source.ts";
import type { ModFiles, Settings } from "../../../../src/protocol/mods.ts";
import type { GameRecord } from "../../../../src/protocol/record.ts";
import type { Source } from "../../../project/drafts/sources.ts";
import { hasSameFiles } from "../../../project/installed.ts";

/** The mods that a record ends under, read-only. */
export function recordedSources(record: GameRecord): Source[] {
  return (record.at(-1)?.mods.mods ?? []).map((mod) => {
    const name = idOf(mod);
    return { name, files: mod.files, key: `recorded:${name}`, readOnly: true, isRecorded: true };
  });
}

/** The mods of a record that is open in the preview. A draft takes its place among them once it is edited. */
export class RecordedMods {
  readonly settings: Settings;
  /** Whether the game has ever moved to a draft. */
  hasBeenEdited = false;
  readonly #recorded: readonly Source[];
  #mods: readonly Source[];
  /** By draft, its files when it was last looked at. */
  readonly #seen = new Map<string, ModFiles>();
  readonly #failed: readonly string[];

  /** `failed` are the ids of those that did not load. */
  constructor(record: GameRecord, failed: readonly string[]) {
    this.settings = record.at(-1)?.mods.settings ?? {};
    this.#mods = this.#recorded = recordedSources(record);
    this.#failed = failed;
  }

  /** The draft that joined last comes first. */
  get all(): readonly Source[] {
    return this.#mods;
  }

  /** Tells whether the game must move to `all`. With `isForced`, the draft joins though it has not been edited. */
  follow(draft: Source, available: readonly Source[], isForced: boolean): boolean {
    const seen = this.#seen.get(draft.key);
    this.#seen.set(draft.key, draft.files);
    const hasLostDraft = this.#replaceDeleted(available);
    const isEdited = isForced || (seen !== undefined && seen !== draft.files);
    const isReplaced = ({ key, name }: Source): boolean => key === draft.key || name === draft.name;
    const twin = this.#mods.find(isReplaced);
    if (isEdited || (twin && hasSameFiles(carriedMod(twin), carriedMod(draft)))) {
      // An edit is refused if any mod fails, so those that the player went without are left out.
      const others = this.#mods.filter(
        (mod) => !isReplaced(mod) && !(mod.isRecorded && this.#failed.includes(mod.name)),
      );
      this.#mods = withDependencies([draft, ...others], available);
    }
    return isEdited || (hasLostDraft && this.hasBeenEdited);
  }

  /** The recorded mod takes the place of a draft that has been deleted. */
  #replaceDeleted(available: readonly Source[]): boolean {
    const gone = this.#mods.filter((mod) => !mod.readOnly && !available.some(({ key }) => key === mod.key));
    this.#mods = this.#mods.flatMap((mod) =>
      gone.includes(mod) ? this.#recorded.filter(({ name }) => name === mod.name) : mod,
    );
    return gone.length > 0;
  }
}
