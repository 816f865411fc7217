// What the user does to profiles. A notice says when a change cannot be stored.
import type { SettingValue } from "../../src/protocol/schema.ts";
import type { Stored } from "../storage/database.ts";
import { freshKey } from "../ui/fresh-key.ts";
import { notify } from "../ui/notices.tsx";
import type { LibraryMod } from "./library.ts";
import type { PlayProject } from "./play-project.ts";
import type { Profile, Profiles } from "./profiles.ts";

/** Only one mod with an id can load, so enabling one disables the others. */
export function setEnabled(project: PlayProject, mod: LibraryMod, isOn: boolean): void {
  const sameId = keysWithId(project, mod.id);
  changeProfile(project, ({ enabled }) => ({
    enabled: [...enabled.filter((key) => !sameId.includes(key)), ...(isOn ? [mod.key] : [])],
  }));
}

/** No value means the default. */
export function setSetting(project: PlayProject, id: string, value: SettingValue | undefined): void {
  changeProfile(project, ({ settings }) => {
    const others = Object.entries(settings).filter(([other]) => other !== id);
    return { settings: Object.fromEntries(value === undefined ? others : [...others, [id, value]]) };
  });
}

export function chooseProfile(project: PlayProject, active: string): void {
  change(project, (old) => ({ ...old, active }));
}

export function copyProfile(project: PlayProject, name: string): void {
  const copy = { ...project.profiles.active.peek(), key: freshKey(), name };
  change(project, ({ all }) => ({ all: [...all, copy], active: copy.key }));
}

export function renameProfile(project: PlayProject, name: string): void {
  changeProfile(project, () => ({ name }));
}

export async function deleteProfile(project: PlayProject): Promise<void> {
  const { key, name } = project.profiles.active.peek();
  // The change is made last to what is stored, which another tab may have altered.
  let deleted: Profile | undefined;
  const result = await project.profiles.change((old) => {
    deleted = old.all.length > 1 ? old.all.find((each) => each.key === key) : undefined;
    return deleted ? { ...old, all: old.all.filter((each) => each.key !== key) } : old;
  });
  warnIfUnsaved(result);
  const profile = deleted;
  if (!profile) return refuse(`Nothing was deleted: another tab has deleted ${name}, or left it as the only profile.`);
  // `active` still names the deleted profile, unless another has been chosen since.
  const run = (): void =>
    change(project, (old) => ({ ...old, all: [...old.all.filter((each) => each.key !== key), profile] }));
  notify({ text: `Deleted the profile ${profile.name}.`, action: { label: "Undo", run } });
}

export function keysWithId(project: PlayProject, id: string): string[] {
  return project.library.mods.peek().flatMap((mod) => (mod.id === id ? [mod.key] : []));
}

export function refuse(text: string): void {
  notify({ tone: "error", text });
}

export function changeProfile(
  project: PlayProject,
  changes: (old: Profile) => Partial<Profile>,
  key = project.profiles.active.peek().key,
): void {
  change(project, (old) => ({
    ...old,
    all: old.all.map((each) => (each.key === key ? { ...each, ...changes(each) } : each)),
  }));
}

function change(project: PlayProject, how: (old: Profiles) => Profiles): void {
  void project.profiles.change(how).then(warnIfUnsaved);
}

export function warnIfUnsaved<T>(result: Stored<T>): Stored<T> {
  if (!result.ok) notify({ tone: "error", topic: "storage", text: `${result.message} This change will not be kept.` });
  return result;
}
