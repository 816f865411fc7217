import type { GameOffer } from "./panel.ts";
import type { Origin, Problem } from "./problem.ts";
import type { Json, SettingValue, Schemas } from "./schema.ts";

/** A mod's files by path: forward slashes, relative to the folder that holds `mod.json`. */
export type ModFiles = ReadonlyMap<string, Uint8Array>;

export interface ModSource {
  /** What to call the mod in a problem when its manifest gives no usable id. */
  readonly name: string;
  readonly files: ModFiles;
}

/** Values of mods' settings, by the setting's id (`mod:name`). */
export type Settings = Readonly<Record<string, SettingValue>>;

/** Everything that decides what a load gives. The order of `mods` makes no difference. */
export interface ModSet {
  readonly mods: readonly ModSource[];
  readonly settings?: Settings;
}

/** A parsed `mod.json`. The three maps go from a mod's id to a semver range. */
export interface Manifest {
  readonly id: string;
  readonly version: string;
  readonly title: string;
  readonly description: string;
  readonly api: number;
  readonly dependencies: Readonly<Record<string, string>>;
  readonly optionalDependencies: Readonly<Record<string, string>>;
  readonly conflicts: Readonly<Record<string, string>>;
  /** Ids that the mod had before. In a saved game, it takes the place of the mod with such an id. */
  readonly formerly?: readonly string[];
  /** The modules that it offers to other mods, as `require` names them. Calls are checked against their annotations. */
  readonly modules?: readonly string[];
  /** Typed settings by bare name. Each is a boolean, integer, number, string, colour or choice with a default. */
  readonly settings: Schemas;
  /** Paths, folders and patterns of further files to carry in zips, pages, links and saves. */
  readonly files: readonly string[];
}

export interface ConsoleLine extends Origin {
  readonly text: string;
}

/** Two or more mods set one field, and none of them depends on the others. The last one wins. */
export interface Conflict {
  readonly kind: string;
  readonly id: string;
  readonly field: string;
  readonly setters: readonly Origin[];
}

export interface LoadedMod {
  readonly manifest: Manifest;
  readonly adds: readonly { readonly kind: string; readonly id: string }[];
  readonly changes: readonly { readonly kind: string; readonly id: string; readonly fields: readonly string[] }[];
}

export interface LoadReport {
  /** The mods that loaded, in load order. */
  readonly mods: readonly LoadedMod[];
  /** Ids, or names, of the mods that were left out. `problems` says why. */
  readonly failed: readonly string[];
  readonly conflicts: readonly Conflict[];
  /** The games of the mods that loaded, in load order. */
  readonly games: readonly GameOffer[];
  readonly problems: readonly Problem[];
  readonly console: readonly ConsoleLine[];
  /** For a saved game, the mods that it once had and now lacks. */
  readonly departed?: readonly ModVersion[];
}

export interface ModVersion {
  readonly mod: string;
  readonly version: string;
}

/** A resolved definition. A function shows as the text `function mod/file:line`. */
export interface DefinitionView {
  readonly kind: string;
  readonly id: string;
  readonly origin: Origin;
  readonly fields: Readonly<Record<string, Json>>;
  /** Who last set each field that does not have its default. */
  readonly setBy: Readonly<Record<string, Origin>>;
  /** Other names that it goes by in data files. */
  readonly aliases?: readonly string[];
}

/** The phases of working out a definition, in order. `inherited` covers its parents and `declare.defaults`. */
export type ResolvePhase = "inherited" | "own" | "patch" | "each";

/** One change to a field, and the value that it left. */
export interface FieldStep {
  readonly phase: ResolvePhase;
  readonly origin: Origin;
  readonly value?: Json;
}

/** How each field of a definition came by its value, oldest step first. */
export type Trail = Readonly<Record<string, readonly FieldStep[]>>;
