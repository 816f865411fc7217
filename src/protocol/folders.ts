/** Gives `{ watching }`. The built app has a file of this name that says no. */
export const FOLDERS_STATUS = "folders.json";
/** A stream of events. Each is a `FolderNews`, and the first comes at once. */
export const FOLDERS_EVENTS = "folders/events";

/** What `tallow serve` tells the app of the folders that it watches. */
export interface FolderNews {
  readonly mods: readonly {
    /** The same for as long as the mod stays in its folder. */
    readonly key: string;
    /** A share code that carries the mod. */
    readonly code: string;
  }[];
  /** Why a folder cannot be read now. Its mods are then as they last were. */
  readonly problems: readonly string[];
}
