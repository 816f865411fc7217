import { computed, type ReadonlySignal } from "@preact/signals";
import { declaredInFile } from "../../../../src/formats/lua/declared-names.ts";
import { withDependencies } from "../../../../src/formats/mod/dependencies.ts";
import { fileRole, nameOfFile } from "../../../../src/formats/mod/mod-paths.ts";
import { DEFAULT_GAME, type LoadedGame, loadGame, withGame } from "../../../../src/launch/game.ts";
import type { LoadReport, ModSet, ModSource } from "../../../../src/protocol/mods.ts";
import type { Origin } from "../../../../src/protocol/problem.ts";
import type { FileAddress } from "../../../project/drafts/file-address.ts";
import { linkOf, modsSeenFrom, onePerId } from "../../../project/drafts/received.ts";
import type { Source } from "../../../project/drafts/sources.ts";
import { settingsFor } from "../../../project/mod-sets.ts";
import { modSetOf } from "../../../project/profiles.ts";
import type { Project } from "../../../project/project.ts";
import type { SubjectKind } from "./address.ts";

/** `mods` are the chosen ones and then the default game. Only a load tells whether they need that. */
export interface ModChoice extends ModSet {
  readonly chosen: readonly ModSource[];
}

export function loadChoice<Loaded extends { readonly report: LoadReport }>(
  { chosen, mods: available, settings = {} }: ModChoice,
  load: (mods: ModSet) => Promise<Loaded>,
  wasDefaultAdded?: boolean,
): Promise<LoadedGame<ModSource, Loaded>> {
  return loadGame({ chosen, available, settings: (mods) => settingsFor(mods, settings), load, wasDefaultAdded });
}

export type FileKind = "recipe" | "vault";

/** The mods whose recipes and vaults the view offers. */
export class AvailableMods {
  /** One mod for each id. A draft hides an installed mod, and that a bundled one, but a draft from a link hides none. */
  readonly usual = computed(() => onePerId(modsSeenFrom(undefined, this.#candidates())));

  /** The draft that the address names, if this browser has it. */
  readonly namedDraft = computed(() => this.project.drafts.find(this.draftKey.value));

  /** The usual ones, or those that the address's draft sees. */
  readonly all = computed((): readonly Source[] => {
    const draft = this.namedDraft.value;
    return draft ? onePerId([draft, ...modsSeenFrom(draft.key, this.#candidates())]) : this.usual.value;
  });

  constructor(
    private readonly project: Project,
    private readonly draftKey: ReadonlySignal<string | undefined>,
  ) {}

  #candidates(): Source[] {
    const { workspace, drafts, sources } = this.project;
    const open = workspace.draft.value ? [workspace.draft.value] : [];
    return [...open, ...drafts.all.value.toReversed(), ...sources.readOnly.value];
  }

  named(id: string): Source | undefined {
    return this.all.value.find(({ name }) => name === id);
  }

  fileAt({ mod, file }: Origin): FileAddress | undefined {
    const source = this.named(mod);
    return source?.files.has(file) ? { source: source.key, path: file } : undefined;
  }

  /** A mod with what it needs: the rest of the active profile if it is in that, or all that its link had. */
  around(owner: Source): ModChoice {
    const [profile, library] = [this.project.profiles.active.value, this.project.library.mods.value];
    const enabled = modSetOf(profile, library).mods.flatMap(({ name }) => this.named(name) ?? []);
    const draft = this.namedDraft.value;
    const ofLink = draft && linkOf(draft.key) !== undefined ? withDependencies<Source>([draft], this.all.value) : [];
    const company = [ofLink, enabled].find((each) => each.includes(owner));
    const chosen = withDependencies(company ?? [owner], this.all.value);
    const settings = this.project.workspace.linkSettings(draft?.key) ?? profile.settings;
    const mods = withGame(chosen, DEFAULT_GAME, this.all.value);
    return { chosen, mods, settings: settingsFor(mods, settings) };
  }
}

export function pathFor(kind: FileKind, name: string): string {
  return kind === "recipe" ? `levels/${name}.recipe` : `vaults/${name}.vault`;
}

/** A mod's recipe files, or its vault files, by the name that each defines. */
export function filesOf({ files }: ModSource, kind: SubjectKind): Map<string, string> {
  return new Map([...files.keys()].filter((path) => fileRole(path) === kind).map((path) => [nameOfFile(path), path]));
}

/** The names in a mod's `define.KIND` calls, found without loading the mod. */
export function definedInLua({ files }: ModSource, kind: string): string[] {
  const defined = [...files].flatMap(([path, bytes]) => (fileRole(path) === "lua" ? declaredInFile(bytes) : []));
  return defined.filter(({ callee }) => callee === `define.${kind}`).map(({ name }) => name);
}
