import { batch, computed, effect, signal } from "@preact/signals";
import * as z from "zod/mini";
import { MANIFEST_PATH } from "../../../src/formats/mod/mod-paths.ts";
import { recipeIdAt } from "../../../src/formats/recipe/seed-name.ts";
import { SETTING_VALUE } from "../../../src/formats/save/mod-listing.ts";
import { bareName, modOf } from "../../../src/protocol/ids.ts";
import type { Settings } from "../../../src/protocol/mods.ts";
import { remembered, rememberedByTab } from "../../ui/remembered.ts";
import { type Draft, type DraftStore, movesBetween } from "./drafts-store.ts";
import { type FileAddress, sameFile } from "./file-address.ts";
import { linkOf } from "./received.ts";
import type { Sources } from "./sources.ts";

const ADDRESS = z.object({ source: z.string(), path: z.string() });
const OPEN_FILES = z.object({ tabs: z.array(ADDRESS), active: z.optional(ADDRESS), beside: z.optional(ADDRESS) });

/** The files that are open with one draft. The one `beside` the others has an editor to itself, and no tab. */
type OpenFiles = z.infer<typeof OPEN_FILES>;

/** The user asked to see a file. Each request is a new object, so asking twice acts twice. */
export interface Visit {
  readonly file: FileAddress;
  readonly line?: number;
  /** The columns of that line to select. */
  readonly select?: readonly [from: number, to: number];
  /** Move the keyboard to the editor. */
  readonly focus?: boolean;
  /** The id of one of Monaco's actions, to run there. */
  readonly command?: string;
}

export const PANES = ["Files", "Editor", "Preview", "Tools"] as const;

const PLACE = z.union([
  z.literal("start"),
  z.object({ kind: z.enum(["recipe", "branch", "stage"]), id: z.string(), depth: z.optional(z.number()) }),
]);
const PREVIEW_CHOICE = z.object({ seed: z.string(), place: z.optional(PLACE) });

export type PreviewChoice = z.infer<typeof PREVIEW_CHOICE>;

/** For a draft that has no entry in `previewChoices`. */
export const FIRST_PREVIEW: PreviewChoice = { seed: "1" };

/** The chosen draft and its open files. The Workshop shows them, and other views set them before going there. */
export class Workspace {
  readonly #chosenKey = rememberedByTab("workshop/draft", z.string(), "");
  readonly #byDraft = rememberedByTab("workshop/tabs", z.record(z.string(), OPEN_FILES), {});

  /** By link, the settings that its level was made with. */
  readonly #linkSettings = remembered("links/settings", z.record(z.string(), z.record(z.string(), SETTING_VALUE)), {});

  /** The draft being worked on. */
  readonly draft = computed(() => this.#drafts.find(this.#chosenKey.value) ?? this.#drafts.all.value.at(-1));

  readonly hasDraft = computed(() => this.draft.value !== undefined);

  readonly #openFiles = computed((): OpenFiles => {
    if (!this.draft.value) return this.#byDraft.value[""] ?? { tabs: [] };
    const { key, files } = this.draft.value;
    return (
      this.#byDraft.value[key] ?? { tabs: [{ source: key, path: files.has("init.lua") ? "init.lua" : MANIFEST_PATH }] }
    );
  });

  readonly tabs = computed(() => this.#openFiles.value.tabs.filter((tab) => this.#sources.bytesAt(tab) !== undefined));
  readonly activeFile = computed(
    () => this.tabs.value.find((tab) => sameFile(tab, this.#openFiles.value.active)) ?? this.tabs.value.at(-1),
  );
  readonly besideFile = computed(() => {
    const { beside } = this.#openFiles.value;
    return beside && this.#sources.bytesAt(beside) && beside;
  });
  readonly visit = signal<Visit | undefined>(undefined);

  /** What the middle of the Workshop shows. */
  readonly middle = signal<"Code" | "Bestiary">("Code");

  /** On a narrow screen, the one pane that shows. */
  readonly shownPane = signal<(typeof PANES)[number]>("Preview");

  /** By draft, the seed and the place that the Workshop's preview starts from. Change it with `choosePreview`. */
  readonly previewChoices = rememberedByTab("workshop/preview", z.record(z.string(), PREVIEW_CHOICE), {});

  /** The file that a view other than the Workshop is editing. */
  readonly fileEditedElsewhere = signal<FileAddress | undefined>(undefined);

  readonly #drafts: DraftStore;
  readonly #sources: Sources;

  constructor(drafts: DraftStore, sources: Sources) {
    this.#drafts = drafts;
    this.#sources = sources;
    drafts.watch((before, after) => before && after && this.#followPlace(before, after));
    drafts.watch((before, after) => before && after && this.#followMoves(before, after));
    // Once a draft is shown it is the chosen one, so that a draft which another tab makes does not take its place.
    effect(() => {
      if (this.draft.value) this.#chosenKey.value = this.draft.value.key;
    });
  }

  /** Changes the seed or the place of the chosen draft. Each call restarts the preview, even with no change. */
  choosePreview(change: Partial<PreviewChoice>): void {
    const key = this.draft.peek()?.key;
    if (key === undefined) return;
    const choices = this.previewChoices.peek();
    this.previewChoices.value = {
      ...this.#ofExistingDrafts(choices),
      [key]: { ...FIRST_PREVIEW, ...choices[key], ...change },
    };
  }

  /** The settings of the link that made this draft, if a link did. */
  linkSettings(key: string | undefined): Settings | undefined {
    const link = linkOf(key);
    return link === undefined ? undefined : this.#linkSettings.value[link];
  }

  keepLinkSettings(key: string, settings: Settings): void {
    const links = new Set(this.#drafts.all.peek().map((draft) => linkOf(draft.key)));
    const others = Object.entries(this.#linkSettings.peek()).filter(([link]) => links.has(link));
    this.#linkSettings.value = Object.fromEntries([...others, [linkOf(key) ?? "", settings]]);
  }

  chooseDraft(key: string): void {
    this.#chosenKey.value = key;
  }

  openFile(file: FileAddress, where: Omit<Visit, "file"> = {}): void {
    const isOpen = this.tabs.value.some((tab) => sameFile(tab, file));
    batch(() => {
      if (!sameFile(file, this.besideFile.value)) {
        this.#setOpenFiles({ tabs: isOpen ? this.tabs.value : [...this.tabs.value, file], active: file });
        this.middle.value = "Code";
      }
      this.shownPane.value = "Editor";
      this.visit.value = { file, ...where };
    });
  }

  /** Gives a file the second editor, or with `undefined` closes that. The file that was there goes back to the tabs. */
  openBeside(file: FileAddress | undefined): void {
    batch(() => {
      const [earlier, active] = [this.besideFile.value, this.activeFile.value];
      this.#setOpenFiles({ tabs: [...this.tabs.value, ...(earlier ? [earlier] : [])], active, beside: file });
      if (!file) return;
      this.closeFile(file);
      this.openFile(file, { focus: true });
    });
  }

  closeFile(file: FileAddress): void {
    const place = this.tabs.value.findIndex((tab) => sameFile(tab, file));
    const rest = this.tabs.value.filter((_, index) => index !== place);
    this.#setOpenFiles({
      tabs: rest,
      active: sameFile(file, this.activeFile.value) ? (rest[place] ?? rest.at(-1)) : this.activeFile.value,
    });
  }

  /** Keeps the tabs of files that are renamed, in this tab of the browser or in another. */
  #followMoves(old: Draft, renewed: Draft): void {
    const source = old.key;
    const moves = movesBetween(old, renewed);
    if (moves.size === 0) return;
    const moved = (file: FileAddress): FileAddress =>
      file.source === source ? { source, path: moves.get(file.path) ?? file.path } : file;
    const follow = ({ tabs: before, active, beside }: OpenFiles): OpenFiles => {
      const after = before.map(moved);
      return {
        tabs: after.filter((tab, index) => after.findIndex((other) => sameFile(other, tab)) === index),
        active: active && moved(active),
        beside: beside && moved(beside),
      };
    };
    const all = Object.entries({ ...this.#byDraft.value, [this.draft.value?.key ?? ""]: this.#openFiles.value });
    this.#byDraft.value = Object.fromEntries(all.map(([key, each]) => [key, follow(each)]));
  }

  /** Keeps the preview on its level when the recipe's file, or the mod, is renamed. */
  #followPlace(old: Draft, renewed: Draft): void {
    const choices = this.previewChoices.peek();
    // With no place chosen, the preview is on the draft's first recipe. If a recipe is open, it is that one.
    const file = this.activeFile.peek();
    const open = file?.source === old.key ? recipeIdAt(old.name, file.path) : undefined;
    const implied: PreviewChoice["place"] = open === undefined ? undefined : { kind: "recipe", id: open };
    const { place = implied, ...choice } = choices[old.key] ?? FIRST_PREVIEW;
    if (typeof place !== "object" || modOf(place.id) !== old.name) return;
    const moves = place.kind === "recipe" ? [...movesBetween(old, renewed)] : [];
    const [, path = ""] = moves.find(([from]) => recipeIdAt(old.name, from) === place.id) ?? [];
    const id = recipeIdAt(renewed.name, path) ?? `${renewed.name}:${bareName(place.id)}`;
    if (id !== place.id) this.previewChoices.value = { ...choices, [old.key]: { ...choice, place: { ...place, id } } };
  }

  #setOpenFiles(change: Partial<OpenFiles>): void {
    const next = { ...this.#openFiles.value, ...change };
    this.#byDraft.value = { ...this.#ofExistingDrafts(this.#byDraft.value), [this.draft.value?.key ?? ""]: next };
  }

  #ofExistingDrafts<T>(values: Readonly<Record<string, T>>): Record<string, T> {
    return Object.fromEntries(Object.entries(values).filter(([key]) => this.#drafts.find(key)));
  }
}
