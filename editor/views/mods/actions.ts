import { idOf } from "../../../src/formats/mod/mod-source.ts";
import type { ModSource } from "../../../src/protocol/mods.ts";
import type { SettingValue } from "../../../src/protocol/schema.ts";
import { downloadZip } from "../../sharing/downloads.ts";
import { askForPersistence, type Stored } from "../../storage/database.ts";
import { freshKey } from "../../ui/fresh-key.ts";
import { changeInstalled, library, type LibraryMod } from "../../project/library.ts";
import { activeProfile, changeProfiles, type Profile, type Profiles } from "../../project/profiles.ts";
import { notify } from "../../ui/notices.tsx";
import { hasSameFiles, type Installed, listedAsInstalled, findInstalled } from "../../project/installed.ts";
import { BundledMods } from "../../project/bundled.ts";

/** Installs and enables mods, each in place of any installed one with its id. Gives the first one's key. */
export async function install(sources: readonly ModSource[]): Promise<string | undefined> {
  const added = new Map(sources.map((source) => [idOf(source), source]));
  void askForPersistence();
  // Transactions run in the order that they were asked for, so the first sees what the second replaces.
  const [before, result] = await Promise.all([findInstalled([...added.keys()]), changeInstalled(added)]);
  warnIfUnsaved(result);
  if (!result.ok && result.reason === "full") return undefined;
  const profile = activeProfile.peek();
  const mods = [...added.keys()].flatMap((id) => listedAsInstalled(id) ?? []);
  for (const mod of mods) setEnabled(mod, true);
  const verb = [...before.values()].every((old) => old !== undefined) ? "Updated" : "Added";
  const run = (): void => void undoInstall(mods, before, profile);
  notify({ text: `${verb} ${mods.map(titleOf).join(", ")}.`, action: { label: "Undo", run } });
  return mods[0]?.key;
}

/** Takes back only the mods that are still as they were installed, and only their own places in the profile. */
async function undoInstall(mods: readonly LibraryMod[], before: Installed, profile: Profile): Promise<void> {
  const now = await findInstalled(mods.map(({ id }) => id));
  const standing = mods.filter(({ id, source }) => hasSameFiles(now.get(id), source));
  const changed = mods.filter((mod) => !standing.includes(mod)).map(titleOf);
  if (changed.length > 0) refuse(`Undo left ${changed.join(", ")} alone, as it has been replaced or removed since.`);
  const result = warnIfUnsaved(await changeInstalled(new Map(standing.map(({ id }) => [id, before.get(id)]))));
  if (!result.ok && result.reason === "full") return;
  for (const { id, key } of standing) {
    const displaced = namesakesOf(id).filter((other) => profile.enabled.includes(other));
    if (profile.enabled.includes(key)) continue;
    changeProfile(
      ({ enabled }) => ({ enabled: enabled.flatMap((each) => (each === key ? displaced : each)) }),
      profile.key,
    );
  }
}

export async function remove(mod: LibraryMod): Promise<void> {
  const { id } = mod;
  const [before, result] = await Promise.all([findInstalled([id]), changeInstalled(new Map([[id, undefined]]))]);
  if (!warnIfUnsaved(result).ok) return;
  if (!before.get(id)) return refuse(`${titleOf(mod)} had already been removed in another tab.`);
  const undo = async (): Promise<void> => {
    if ((await findInstalled([id])).get(id))
      refuse(`${titleOf(mod)} has been added again since, so Undo left it alone.`);
    else warnIfUnsaved(await changeInstalled(before));
  };
  const text = `Removed ${titleOf(mod)}. Saved games keep their own copies.`;
  notify({ text, action: { label: "Undo", run: () => void undo() } });
}

export async function exportMod({ id, origin, source }: LibraryMod): Promise<void> {
  const complete = origin === "bundled" ? await new BundledMods().fetchWithTests() : [];
  downloadZip([complete.find(({ name }) => name === id) ?? source]);
}

/** Only one mod with an id can load, so enabling one disables its namesakes. */
export function setEnabled(mod: LibraryMod, isOn: boolean): void {
  const namesakes = namesakesOf(mod.id);
  changeProfile(({ enabled }) => ({
    enabled: [...enabled.filter((key) => !namesakes.includes(key)), ...(isOn ? [mod.key] : [])],
  }));
}

/** No value means the default. */
export function setSetting(id: string, value: SettingValue | undefined): void {
  changeProfile(({ settings }) => {
    const others = Object.entries(settings).filter(([other]) => other !== id);
    return { settings: Object.fromEntries(value === undefined ? others : [...others, [id, value]]) };
  });
}

export function chooseProfile(active: string): void {
  change((old) => ({ ...old, active }));
}

export function copyProfile(name: string): void {
  const copy = { ...activeProfile.peek(), key: freshKey(), name };
  change(({ all }) => ({ all: [...all, copy], active: copy.key }));
}

export function renameProfile(name: string): void {
  changeProfile(() => ({ name }));
}

export async function deleteProfile(): Promise<void> {
  const { key, name } = activeProfile.peek();
  // The change is made last to what is stored, which another tab may have altered.
  let deleted: Profile | undefined;
  const result = await changeProfiles((old) => {
    deleted = old.all.length > 1 ? old.all.find((each) => each.key === key) : undefined;
    return deleted ? { ...old, all: old.all.filter((each) => each.key !== key) } : old;
  });
  warnIfUnsaved(result);
  const profile = deleted;
  if (!profile) return refuse(`Nothing was deleted: another tab has deleted ${name}, or left it as the only profile.`);
  // `active` still names the deleted profile, unless another has been chosen since.
  const run = (): void => change((old) => ({ ...old, all: [...old.all.filter((each) => each.key !== key), profile] }));
  notify({ text: `Deleted the profile ${profile.name}.`, action: { label: "Undo", run } });
}

export function titleOf({ manifest, id }: LibraryMod): string {
  return manifest?.title ?? id;
}

function namesakesOf(id: string): string[] {
  return library.peek().flatMap((mod) => (mod.id === id ? [mod.key] : []));
}

function refuse(text: string): void {
  notify({ tone: "error", text });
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
