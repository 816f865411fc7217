import { idOf } from "../../src/formats/mod-source.ts";
import type { ModSource } from "../../src/protocol/mods.ts";
import type { Scalar } from "../../src/protocol/schema.ts";
import { downloadZip } from "../sharing/downloads.ts";
import { askForPersistence, type Stored } from "../storage/database.ts";
import { freshKey } from "../storage/keys.ts";
import { changeInstalled, installedKey, library, type LibraryMod } from "../storage/library.ts";
import { activeProfile, changeProfiles, type Profile, type Profiles } from "../storage/profiles.ts";
import { notify } from "../ui/notices.tsx";

/** Installs and enables mods, each in place of any installed one with its id. Gives the first one's key. */
export async function install(sources: readonly ModSource[]): Promise<string | undefined> {
  const added = new Map(sources.map((source) => [idOf(source), source]));
  const installed = (id: string): LibraryMod | undefined => library.peek().find(({ key }) => key === installedKey(id));
  const before = new Map([...added.keys()].map((id) => [id, installed(id)?.source]));
  const { key: profileKey, enabled } = activeProfile.peek();
  void askForPersistence();
  const result = warnIfUnsaved(await changeInstalled(added));
  if (!result.ok && result.reason === "full") return undefined;
  const mods = [...added.keys()].flatMap((id) => installed(id) ?? []);
  for (const mod of mods) setEnabled(mod, true);
  const undo = (): void => {
    void changeInstalled(before).then(warnIfUnsaved);
    changeProfile(() => ({ enabled }), profileKey);
  };
  const verb = [...before.values()].every((old) => old !== undefined) ? "Updated" : "Added";
  notify({ text: `${verb} ${mods.map(titleOf).join(", ")}.`, action: { label: "Undo", run: undo } });
  return mods[0]?.key;
}

export async function remove(mod: LibraryMod): Promise<void> {
  const change = async (source: ModSource | undefined): Promise<Stored<void>> =>
    warnIfUnsaved(await changeInstalled(new Map([[mod.id, source]])));
  if (!(await change(undefined)).ok) return;
  const text = `Removed ${titleOf(mod)}. Saved games keep their own copies.`;
  notify({ text, action: { label: "Undo", run: () => void change(mod.source) } });
}

export async function exportMod({ id, origin, source }: LibraryMod): Promise<void> {
  const complete = origin === "bundled" ? (await import("../storage/bundled-tests.ts")).bundledModsWithTests : [];
  downloadZip([complete.find(({ name }) => name === id) ?? source]);
}

/** Only one mod with an id can load, so enabling one disables its namesakes. */
export function setEnabled(mod: LibraryMod, isOn: boolean): void {
  const namesakes = library.peek().flatMap(({ id, key }) => (id === mod.id ? [key] : []));
  changeProfile(({ enabled }) => ({
    enabled: [...enabled.filter((key) => !namesakes.includes(key)), ...(isOn ? [mod.key] : [])],
  }));
}

/** No value means the default. */
export function setSetting(id: string, value: Scalar | undefined): void {
  changeProfile(({ settings }) => {
    const others = Object.entries(settings).filter(([other]) => other !== id);
    return { settings: Object.fromEntries(value === undefined ? others : [...others, [id, value]]) };
  });
}

export function chooseProfile(active: string): void {
  change((old) => ({ ...old, active }));
}

export function copyProfile(name: string): void {
  addProfile({ ...activeProfile.peek(), key: freshKey(), name });
}

export function renameProfile(name: string): void {
  changeProfile(() => ({ name }));
}

export function deleteProfile(): void {
  const doomed = activeProfile.peek();
  change((old) => (old.all.length > 1 ? { ...old, all: old.all.filter(({ key }) => key !== doomed.key) } : old));
  notify({ text: `Deleted the profile ${doomed.name}.`, action: { label: "Undo", run: () => addProfile(doomed) } });
}

export function titleOf({ manifest, id }: LibraryMod): string {
  return manifest?.title ?? id;
}

function addProfile(profile: Profile): void {
  change(({ all }) => ({ all: [...all.filter(({ key }) => key !== profile.key), profile], active: profile.key }));
}

function changeProfile(changes: (old: Profile) => Partial<Profile>, key = activeProfile.peek().key): void {
  change((old) => ({ ...old, all: old.all.map((each) => (each.key === key ? { ...each, ...changes(each) } : each)) }));
}

function change(how: (old: Profiles) => Profiles): void {
  void changeProfiles(how).then(warnIfUnsaved);
}

function warnIfUnsaved<T>(result: Stored<T>): Stored<T> {
  if (!result.ok) notify({ tone: "error", topic: "storage", text: `${result.message} This change will not be kept.` });
  return result;
}
