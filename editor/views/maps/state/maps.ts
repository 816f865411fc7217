import { computed, type ReadonlySignal, signal } from "@preact/signals";
import { setRecipeKey } from "../../../../src/formats/recipe/recipe.ts";
import { encodeText } from "../../../../src/formats/text/text.ts";
import type { Scalar } from "../../../../src/protocol/schema.ts";
import type { Project } from "../../../project/project.ts";
import type { PlayGame } from "../../../sharing/receiving.ts";
import { MapsRoute } from "./address.ts";
import { Levels } from "./levels.ts";
import { LuaLocation } from "./lua-location.ts";
import { type FileKind, AvailableMods } from "./mods.ts";
import { defaultSeed, type Subject, subjectAt } from "./subject.ts";
import { Surveyor } from "./survey.ts";

/** A file that is about to be added to a draft. */
export interface NewFile {
  readonly title: string;
  readonly kind: FileKind;
  readonly name: string;
  readonly text: string;
  /** The mod whose names the text uses. */
  readonly dependsOn?: string | undefined;
}

/** What the panels of the Maps view share. It outlives a visit to another view. */
export class Maps {
  readonly project: Project;
  readonly playGame: PlayGame;
  readonly route = new MapsRoute();
  readonly mods: AvailableMods;
  readonly subject: ReadonlySignal<Subject | undefined>;
  readonly seed: ReadonlySignal<string>;
  readonly levels: Levels;
  readonly lua: LuaLocation;
  readonly surveyor: Surveyor;
  /** Setting it opens the dialog that asks for the file's name and draft. */
  readonly newFile = signal<NewFile | undefined>(undefined);

  constructor(project: Project, playGame: PlayGame) {
    this.project = project;
    this.playGame = playGame;
    this.mods = new AvailableMods(project);
    this.subject = subjectAt(this.route.address, this.mods);
    this.seed = computed(() => this.route.address.value.seed ?? defaultSeed(this.subject.value));
    this.levels = new Levels({ address: this.route.address, mods: this.mods, subject: this.subject, seed: this.seed });
    this.lua = new LuaLocation(this.levels);
    this.surveyor = new Surveyor(this.levels.design);
  }

  /** Changes the subject's file, or its trial if the file is read-only. */
  setText(text: string): void {
    const { mod, file, trial } = this.subject.peek() ?? {};
    if (!mod || !file) return;
    if (mod.readOnly) trial?.write(text);
    else this.project.actions.edit(mod.key, new Map([[file.path, encodeText(text)]]));
  }

  setKey(key: string, value: Scalar | undefined): void {
    this.setText(setRecipeKey(this.subject.peek()?.file?.text ?? "", key, value));
  }
}
