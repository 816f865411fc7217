import { readZip } from "../../src/formats/pack/archive.ts";
import { leftOutSummary, loadedThoughIgnoredWarnings } from "../../src/formats/mod/left-out.ts";
import { misplacedFiles } from "../../src/formats/mod/misplaced-files.ts";
import { largeMediaWarnings } from "../../src/formats/mod/missing-media.ts";
import { PACK_LIMITS } from "../../src/formats/mod/mod-paths.ts";
import { idOf } from "../../src/formats/mod/mod-source.ts";
import { type Pack, refusal, tooLarge } from "../../src/formats/pack/pack.ts";
import { RECORD_EXTENSION, SAVE_EXTENSION } from "../../src/formats/save/container.ts";
import { type ChosenFile, readBytes } from "../ui/chosen-files.ts";
import { readChosenFolder } from "./dropping/chosen-folder.ts";
import { notify } from "../ui/notices.tsx";
import { groupBy } from "../../src/protocol/grouping.ts";

/**
 * Reads what was dropped or picked: each zip and each folder is a pack, and loose files make one together. Of a folder
 * it reads only the files that its mods carry, and a notice names the others.
 */
export async function readChosen(chosen: readonly ChosenFile[]): Promise<Pack> {
  const isOneMod = chosen.some(({ path }) => path.toLowerCase() === "mod.json");
  const folders = groupBy(chosen, ({ path }) => (isOneMod ? "the dropped files" : (path.split("/")[0] ?? "")));
  const packs: Pack[] = [];
  for (const [name, files] of folders) {
    const [first] = files;
    packs.push(await (first?.path === name ? readArchive(first) : readChosenFolder(name, files, misplacedFiles)));
  }
  const mods = packs.flatMap((pack) => pack.mods);
  const summary = leftOutSummary(mods.flatMap(({ left = [] }) => left));
  if (summary !== undefined) notify({ text: summary });
  return {
    mods: mods.map(({ name, files }) => ({ name, files })),
    problems: [
      ...packs.flatMap(({ problems }) => problems),
      ...mods.flatMap((mod) => [
        ...(mod.warnings ?? []),
        // No later check will see the files that are left out.
        ...misplacedFiles(mod).filter(({ file }) => !mod.files.has(file)),
        ...largeMediaWarnings(mod),
        ...loadedThoughIgnoredWarnings(idOf(mod), mod.loadedThoughIgnored ?? []),
      ]),
    ],
  };
}

async function readArchive({ path, file }: ChosenFile): Promise<Pack> {
  if (path.endsWith(SAVE_EXTENSION)) return refusal(path, "this is a saved game. Drop it on Play.");
  if (path.endsWith(RECORD_EXTENSION)) return refusal(path, "this is a record of a game. Drop it on the Workshop.");
  return file.size > PACK_LIMITS.packBytes ? refusal(path, tooLarge(file.size)) : readZip(path, await readBytes(file));
}
