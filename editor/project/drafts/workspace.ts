import { batch, computed, effect, signal } from "@preact/signals";
import * as z from "zod/mini";
import { MANIFEST_PATH } from "../../../src/formats/mod/mod-paths.ts";
import { type Draft, draftStore, movesBetween } from "./drafts.ts";
import { rememberedByTab } from "../../ui/remembered-by-tab.ts";
import { type FileAddress, sameFile } from "./file-address.ts";
import { bytesAt } from "./sources.ts";

const ADDRESS = z.object({ source: z.string(), path: z.string() });
const DESK = z.object({ tabs: z.array(ADDRESS), active: z.optional(ADDRESS), beside: z.optional(ADDRESS) });

/** The files that are open with one draft. The one `beside` the others has an editor to itself, and no tab. */
type Desk = z.infer<typeof DESK>;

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

const chosenKey = rememberedByTab("workshop/draft", z.string(), "");
const desks = rememberedByTab("workshop/tabs", z.record(z.string(), DESK), {});

/** The draft being worked on. */
export const draft = computed(() => draftStore.find(chosenKey.value) ?? draftStore.drafts.value.at(-1));

export const hasDraft = computed(() => draft.value !== undefined);

const desk = computed((): Desk => {
  if (!draft.value) return desks.value[""] ?? { tabs: [] };
  const { key, files } = draft.value;
  return desks.value[key] ?? { tabs: [{ source: key, path: files.has("init.lua") ? "init.lua" : MANIFEST_PATH }] };
});

export const tabs = computed(() => desk.value.tabs.filter((tab) => bytesAt(tab) !== undefined));
export const activeFile = computed(
  () => tabs.value.find((tab) => sameFile(tab, desk.value.active)) ?? tabs.value.at(-1),
);
export const besideFile = computed(() => desk.value.beside && bytesAt(desk.value.beside) && desk.value.beside);
export const visit = signal<Visit | undefined>(undefined);

/** What the middle of the Workshop shows. */
export const middle = signal<"Code" | "Bestiary">("Code");

export const PANES = ["Files", "Editor", "Preview", "Tools"] as const;

/** On a narrow screen, the one pane that shows. */
export const shownPane = signal<(typeof PANES)[number]>("Preview");

draftStore.watch(followMoves);

// Once a draft is on show it is the chosen one, so that a draft which another tab makes does not take its place.
effect(() => {
  if (draft.value) chosenKey.value = draft.value.key;
});

export function chooseDraft(key: string): void {
  chosenKey.value = key;
}

export function openFile(file: FileAddress, where: Omit<Visit, "file"> = {}): void {
  const isOpen = tabs.value.some((tab) => sameFile(tab, file));
  batch(() => {
    if (!sameFile(file, besideFile.value)) {
      setDesk({ tabs: isOpen ? tabs.value : [...tabs.value, file], active: file });
      middle.value = "Code";
    }
    shownPane.value = "Editor";
    visit.value = { file, ...where };
  });
}

/** Gives a file the second editor, or with `undefined` closes that. The file that was there goes back to the tabs. */
export function openBeside(file: FileAddress | undefined): void {
  batch(() => {
    const [earlier, active] = [besideFile.value, activeFile.value];
    setDesk({ tabs: [...tabs.value, ...(earlier ? [earlier] : [])], active, beside: file });
    if (!file) return;
    closeFile(file);
    openFile(file, { focus: true });
  });
}

export function closeFile(file: FileAddress): void {
  const place = tabs.value.findIndex((tab) => sameFile(tab, file));
  const rest = tabs.value.filter((_, index) => index !== place);
  setDesk({ tabs: rest, active: sameFile(file, activeFile.value) ? (rest[place] ?? rest.at(-1)) : activeFile.value });
}

/** Keeps the tabs of files that are renamed, in this tab of the browser or in another. */
function followMoves(old: Draft | undefined, renewed: Draft | undefined): void {
  if (!old || !renewed) return;
  const source = old.key;
  const moves = movesBetween(old, renewed);
  if (moves.size === 0) return;
  const moved = (file: FileAddress): FileAddress =>
    file.source === source ? { source, path: moves.get(file.path) ?? file.path } : file;
  const follow = ({ tabs: before, active, beside }: Desk): Desk => {
    const after = before.map(moved);
    return {
      tabs: after.filter((tab, index) => after.findIndex((other) => sameFile(other, tab)) === index),
      active: active && moved(active),
      beside: beside && moved(beside),
    };
  };
  const all = Object.entries({ ...desks.value, [draft.value?.key ?? ""]: desk.value });
  desks.value = Object.fromEntries(all.map(([key, each]) => [key, follow(each)]));
}

function setDesk(change: Partial<Desk>): void {
  const next = { ...desk.value, ...change };
  const kept = Object.entries(desks.value).filter(([key]) => draftStore.find(key));
  desks.value = { ...Object.fromEntries(kept), [draft.value?.key ?? ""]: next };
}
