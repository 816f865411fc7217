// Installing and removing mods, each with its Undo.
import { idOf } from "../../src/formats/mod/mod-source.ts";
import type { ModSource } from "../../src/protocol/mods.ts";
import { isSameModSet } from "../../src/formats/save/mod-listing.ts";
import { notify } from "../ui/notices.tsx";
import { installedKey, type LibraryMod, titleOf } from "./library.ts";
import type { PlayProject } from "./play-project.ts";
import { changeProfile, keysWithId, refuse, setEnabled, warnIfUnsaved } from "./profile-actions.ts";
import type { Profile } from "./profiles.ts";

/** The mod that is installed under each id, if any is. */
type Installed = ReadonlyMap<string, ModSource | undefined>;

/** Installs and enables mods, each in place of any installed one with its id. Gives the first one's key. */
export async function install(project: PlayProject, sources: readonly ModSource[]): Promise<string | undefined> {
  const added = new Map(sources.map((source) => [idOf(source), source]));
  void project.database.askForPersistence();
  // Transactions run in the order that they were asked for, so the first sees what the second replaces.
  const [before, result] = await Promise.all([
    findInstalled(project, [...added.keys()]),
    project.library.changeInstalled(added),
  ]);
  warnIfUnsaved(result);
  if (!result.ok && result.reason === "full") return undefined;
  const profile = project.profiles.active.peek();
  const mods = [...added.keys()].flatMap((id) => listedAsInstalled(project, id) ?? []);
  for (const mod of mods) setEnabled(project, mod, true);
  const verb = [...before.values()].every((old) => old !== undefined) ? "Updated" : "Added";
  const run = (): void => void undoInstall(project, mods, before, profile);
  notify({ text: `${verb} ${mods.map(titleOf).join(", ")}.`, action: { label: "Undo", run } });
  return mods[0]?.key;
}

/** Takes back only the mods that are still as they were installed, and only their own places in the profile. */
async function undoInstall(
  project: PlayProject,
  mods: readonly LibraryMod[],
  before: Installed,
  profile: Profile,
): Promise<void> {
  const now = await findInstalled(
    project,
    mods.map(({ id }) => id),
  );
  const unchanged = mods.filter(({ id, source }) => hasSameFiles(now.get(id), source));
  const changed = mods.filter((mod) => !unchanged.includes(mod)).map(titleOf);
  if (changed.length > 0) refuse(`Undo left ${changed.join(", ")} alone, as it has been replaced or removed since.`);
  const result = warnIfUnsaved(
    await project.library.changeInstalled(new Map(unchanged.map(({ id }) => [id, before.get(id)]))),
  );
  if (!result.ok && result.reason === "full") return;
  for (const { id, key } of unchanged) {
    const displaced = keysWithId(project, id).filter((other) => profile.enabled.includes(other));
    if (profile.enabled.includes(key)) continue;
    changeProfile(
      project,
      ({ enabled }) => ({ enabled: enabled.flatMap((each) => (each === key ? displaced : each)) }),
      profile.key,
    );
  }
}

export async function remove(project: PlayProject, mod: LibraryMod): Promise<void> {
  const { id } = mod;
  const [before, result] = await Promise.all([
    findInstalled(project, [id]),
    project.library.changeInstalled(new Map([[id, undefined]])),
  ]);
  if (!warnIfUnsaved(result).ok) return;
  if (!before.get(id)) return refuse(`${titleOf(mod)} had already been removed in another tab.`);
  const undo = async (): Promise<void> => {
    if ((await findInstalled(project, [id])).get(id))
      refuse(`${titleOf(mod)} has been added again since, so Undo left it alone.`);
    else warnIfUnsaved(await project.library.changeInstalled(before));
  };
  const text = `Removed ${titleOf(mod)}. Saved games keep their own copies.`;
  notify({ text, action: { label: "Undo", run: () => void undo() } });
}

function listedAsInstalled(project: PlayProject, id: string): LibraryMod | undefined {
  return project.library.mods.peek().find(({ key }) => key === installedKey(id));
}

async function findInstalled({ library }: PlayProject, ids: readonly string[]): Promise<Installed> {
  const listed = library.mods.peek();
  const stored = await library.readInstalled();
  const mods = stored.ok ? stored.value : listed;
  return new Map(ids.map((id) => [id, mods.find(({ key }) => key === installedKey(id))?.source]));
}

export function hasSameFiles(one: ModSource | undefined, other: ModSource): boolean {
  return one !== undefined && isSameModSet({ mods: [one] }, { mods: [other] });
}
