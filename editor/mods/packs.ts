import { type Pack, readPack, readZip } from "../../src/formats/archive.ts";
import { isJunk, PACK_LIMITS } from "../../src/formats/mod-paths.ts";
import { withoutProducts } from "../../src/formats/products.ts";
import { SAVE_EXTENSION } from "../../src/formats/save-file.ts";
import { megabytes } from "../../src/formats/wording.ts";
import { problemAt } from "../../src/protocol/problem.ts";
import { type ChosenFile, readBytes } from "../ui/chosen-files.ts";

/** Reads what was dropped or picked: each zip and each folder is a pack, and loose files make one together. */
export async function readChosen(chosen: readonly ChosenFile[]): Promise<Pack> {
  const folders = new Map<string, ChosenFile[]>();
  const isOneMod = chosen.some(({ path }) => path.toLowerCase() === "mod.json");
  for (const each of chosen) {
    const name = isOneMod ? "the dropped files" : (each.path.split("/")[0] ?? "");
    folders
      .set(name, folders.get(name) ?? [])
      .get(name)
      ?.push(each);
  }
  const packs: Pack[] = [];
  for (const [name, files] of folders) {
    const [first] = files;
    packs.push(await (first?.path === name ? readArchive(first) : readFiles(name, files)));
  }
  return { mods: packs.flatMap(({ mods }) => mods), problems: packs.flatMap(({ problems }) => problems) };
}

async function readArchive({ path, file }: ChosenFile): Promise<Pack> {
  if (path.endsWith(SAVE_EXTENSION)) return refusal(path, "this is a saved game. Drop it on Play.");
  return file.size > PACK_LIMITS.packBytes ? tooLarge(path, file.size) : readZip(path, await readBytes(file));
}

async function readFiles(name: string, all: readonly ChosenFile[]): Promise<Pack> {
  const files = all.filter(({ path }) => !isJunk(path.slice(path.indexOf("/") + 1)));
  // A first pass finds which files belong to mods that are within the limits, so that no others are read.
  const wanted = new Set<ChosenFile>();
  const contents = new Map<ChosenFile, Uint8Array>();
  const entries = files.map((each) => ({
    path: each.path,
    size: each.file.size,
    read: () => {
      wanted.add(each);
      return contents.get(each) ?? new Uint8Array();
    },
  }));
  readPack(name, entries);
  for (const each of wanted) contents.set(each, await readBytes(each.file));
  const { mods, problems } = readPack(name, entries);
  return { mods: mods.map(withoutProducts), problems };
}

function tooLarge(name: string, size: number): Pack {
  return refusal(
    name,
    `the pack is too large: ${megabytes(size)}, and the limit is ${megabytes(PACK_LIMITS.packBytes)}.`,
  );
}

function refusal(file: string, message: string): Pack {
  return { mods: [], problems: [problemAt({ mod: "", file, line: 1 }, message)] };
}
