import { computed, type ReadonlySignal, signal } from "@preact/signals";
import { createContext } from "preact";
import * as z from "zod/mini";
import { parseRecipe, setRecipeKey } from "../../../../src/formats/recipe/recipe.ts";
import { encodeText } from "../../../../src/formats/text/text.ts";
import type { Scalar } from "../../../../src/protocol/schema.ts";
import type { Project } from "../../../project/project.ts";
import type { PlayGame } from "../../../sharing/receiving.ts";
import { remembered } from "../../../ui/remembered.ts";
import { useProvided } from "../../../ui/use-provided.ts";
import { MapsRoute } from "./address.ts";
import type { LevelCopy } from "./copying.ts";
import { Levels } from "./levels.ts";
import { LuaLocation } from "./lua-location.ts";
import { type FileKind, AvailableMods } from "./mods.ts";
import { type Subject, subjectAt } from "./subject.ts";
import { Surveyor } from "./survey.ts";

const FIRST_SEED = "1";

/** A file that is about to be added to a draft. */
export interface NewFile {
  readonly title: string;
  readonly kind: FileKind;
  readonly name: string;
  readonly text: string;
  /** The mods whose names the text uses. */
  readonly needs?: readonly string[];
  /** For a copy of the recipe on show. It gives the text for each draft. */
  readonly copy?: LevelCopy;
  /** Adds the file, and others with it, in place of the dialog's own doing. */
  readonly add?: (draft: string, name: string) => void;
}

/** What the panels of the Maps view share. It outlives a visit to another view. */
export class Maps {
  readonly route = new MapsRoute();
  readonly mods: AvailableMods;
  readonly subject: ReadonlySignal<Subject | undefined>;
  /** The address's seed or, if it names none, the recipe's own. */
  readonly seed = computed((): string => {
    const { kind, file } = this.subject.value ?? {};
    const text = kind === "recipe" && file ? file.text : "";
    return this.route.address.value.seed ?? String(parseRecipe(text).values.get("random_seed") ?? FIRST_SEED);
  });
  readonly levels: Levels = new Levels(this);
  readonly lua = new LuaLocation(this.levels);
  readonly surveyor = new Surveyor(this.levels.design);
  /** Setting it opens the dialog that asks for the file's name and draft. */
  readonly newFile = signal<NewFile | undefined>(undefined);

  /** The tab that is open beside the level. */
  readonly sheetTab = signal<"Seeds" | "Survey">("Seeds");
  /** The names of the overlays that are switched on. */
  /** Those that the user has switched from how they start, which for most is off. */
  readonly shownOverlays = remembered("maps/overlays", z.array(z.string()), []);
  /** Of the panes, in percent. */
  readonly sizes = {
    formWidth: remembered("maps/form-width", z.number(), 22),
    luaWidth: remembered("maps/lua-width", z.number(), 38),
    sheetWidth: remembered("maps/sheet-width", z.number(), 21),
    textHeight: remembered("maps/text-height", z.number(), 36),
    luaHeight: remembered("maps/lua-height", z.number(), 72),
    paletteWidth: remembered("maps/palette-width", z.number(), 22),
    vaultWidth: remembered("maps/vault-width", z.number(), 24),
  };

  constructor(
    readonly project: Project,
    readonly playGame: PlayGame,
  ) {
    this.mods = new AvailableMods(project, this.route.draft);
    this.subject = subjectAt(this.route.address, this.mods);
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

export const MapsContext = createContext<Maps | undefined>(undefined);

export function useMaps(): Maps {
  return useProvided(MapsContext, "MapsContext");
}
