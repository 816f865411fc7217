import { withDependencies } from "../../src/formats/mod/dependencies.ts";
import { textOfCopy } from "../../src/formats/recipe/recipe-copy.ts";
import { withSeedName } from "../../src/formats/recipe/seed-name.ts";
import { isSameModSet } from "../../src/formats/save/mod-listing.ts";
import type { Share, SharedLevel } from "../../src/formats/share/share.ts";
import { decodeText, encodeText } from "../../src/formats/text/text.ts";
import { bareName, modOf } from "../../src/protocol/ids.ts";
import type { ModSet, ModSource } from "../../src/protocol/mods.ts";
import { readTrials } from "../project/backup/trials.ts";
import { modFilesOn } from "../project/drafts/bare-mod.ts";
import { keyInLink, linkOf } from "../project/drafts/received.ts";
import { modSetFor } from "../project/mod-sets.ts";
import { playsAlike } from "../project/newer-mods.ts";
import { modSetOf } from "../project/profiles.ts";
import type { Project } from "../project/project.ts";
import { firstFree } from "../ui/first-free.ts";
import { freshKey } from "../ui/fresh-key.ts";
import { navigate } from "../ui/route.ts";
import { recipeOf } from "./receiving.ts";
import { generateShared } from "./shared-level.ts";

/** A link's contents as drafts. */
interface Unpacked {
  /** The key of the draft that loads all the link's mods. */
  readonly key: string;
  /** The level, under the id that it has among the drafts. */
  readonly level?: SharedLevel | undefined;
  readonly recipeFile?: { readonly source: string; readonly path: string } | undefined;
}

export async function openInWorkshop(project: Project, share: Share, set: ModSet): Promise<void> {
  const { workspace } = project;
  const { key, level, recipeFile } = await unpack(project, share, set);
  workspace.chooseDraft(key);
  if (recipeFile) workspace.openFile(recipeFile);
  if (level) {
    const { kind, id, depth, seed } = level;
    workspace.choosePreview({ seed, place: { kind, id, depth } });
  }
  navigate("workshop");
}

/** Makes drafts only if the user's own mods, settings or changes to the recipe would give another level. */
export async function openInMaps(project: Project, share: Share, set: ModSet): Promise<void> {
  await project.openDrafts();
  const { key, level } = showsAsItIs(project, share, set)
    ? { key: undefined, level: share.level }
    : await unpack(project, share, set);
  if (!level) return;
  const { kind, id, seed, depth } = level;
  navigate("maps", { [kind]: id, seed, depth: `${depth}`, ...(key !== undefined && { draft: key }) });
}

function showsAsItIs({ drafts, library, profiles }: Project, { mods, level }: Share, set: ModSet): boolean {
  const owner = set.mods.find(({ name }) => name === modOf(level?.id ?? ""));
  if (!level || !owner || level.trial || mods.length > 0 || readTrials().has(level.id)) return false;
  if (drafts.all.peek().some((draft) => set.mods.some(({ name }) => name === draft.name))) return false;
  const [profile, all] = [profiles.active.peek(), library.mods.peek()];
  const enabled = modSetOf(profile, all);
  const own = enabled.mods.includes(owner) ? enabled : modSetFor([owner], profile.settings, all);
  const summary = ({ mods: loaded, settings = {} }: ModSet): string =>
    JSON.stringify([loaded.map(({ name }) => name).toSorted(), Object.entries(settings).map(String).toSorted()]);
  return summary(own) === summary(set);
}

async function unpack(project: Project, share: Share, set: ModSet): Promise<Unpacked> {
  const { level } = share;
  const carried = set.mods.slice(0, share.mods.length);
  const owner = set.mods.find(({ name }) => name === modOf(level?.id ?? "")) ?? set.mods[0];
  const recipe = level && recipeOf(level, set.mods);
  const isCarried = carried.some((mod) => mod === owner);
  const hasOthers = withDependencies(owner ? [owner] : [], set.mods).length < set.mods.length;
  const isHere = (mod: ModSource): boolean => {
    const own = project.library.mods.peek().find(({ id, key }) => id === mod.name && linkOf(key) === undefined);
    return own !== undefined && own.origin !== "draft" && playsAlike(own.source, mod);
  };
  const mods = carried.filter((mod) => mod !== owner && !isHere(mod));
  if (owner && (isCarried || !level))
    mods.push(recipe ? { ...owner, files: new Map(owner.files).set(recipe.path, recipe.bytes) } : owner);

  let id = level?.id ?? "";
  // A copy of a whole bundled mod, for one level of it, would be a large draft that never gets that mod's updates.
  if (level && (!isCarried || hasOthers)) {
    const name = firstFree("shared_level", (each) => set.mods.some((mod) => mod.name === each));
    const files = new Map(modFilesOn(name, "A shared level", set.mods));
    if (recipe && !isCarried) {
      const text = decodeText(recipe.bytes);
      // Only loading tells which of its names another of the mods has too.
      const copy = hasOthers ? (await generateShared(set, level))?.copy : undefined;
      files.set(recipe.path, encodeText(copy ? textOfCopy(text, copy) : withSeedName(text, id)));
      id = `${name}:${bareName(id)}`;
    }
    mods.push({ name, files });
  }
  await project.drafts.settled();
  const keys = addDrafts(project, mods);
  const key = keys.at(-1) ?? "";
  if (level) project.workspace.keepLinkSettings(key, set.settings ?? {});
  const source = keys[mods.findIndex(({ name }) => name === modOf(id))];
  return {
    key,
    level: level && { ...level, id },
    recipeFile: recipe && source ? { source, path: recipe.path } : undefined,
  };
}

/** Gives the drafts' keys. They are new, even beside drafts with their ids, unless a link has made just these before. */
function addDrafts({ drafts, actions }: Project, mods: readonly ModSource[]): string[] {
  const all = drafts.all.peek();
  for (const link of new Set(all.flatMap(({ key }) => linkOf(key) ?? []))) {
    const made = all.filter(({ key }) => linkOf(key) === link);
    if (made.length === mods.length && isSameModSet({ mods: made }, { mods })) return made.map(({ key }) => key);
  }
  const link = freshKey(4);
  return mods.map(({ name, files }) => {
    const key = keyInLink(drafts.newKey(), link);
    actions.edit(key, files, name);
    return key;
  });
}
