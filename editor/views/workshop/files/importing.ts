import { readZip } from "../../../../src/formats/pack/archive.ts";
import type { Pack } from "../../../../src/formats/pack/pack.ts";
import {
  fileRole,
  isJunk,
  isMediaPath,
  isPicturePath,
  MANIFEST_PATH,
  PACK_LIMITS,
} from "../../../../src/formats/mod/mod-paths.ts";
import { idOf } from "../../../../src/formats/mod/mod-source.ts";
import { mainFirst } from "../../../../src/formats/share/share.ts";
import { isStagePath } from "../../../../src/formats/stage/stage-file.ts";
import { megabytes } from "../../../../src/formats/text/wording.ts";
import type { ModFiles } from "../../../../src/protocol/mods.ts";
import { importDroppedBackups } from "../../../project/backup/dropped.ts";
import { convertForeignFiles, notifyProblems } from "../../../project/foreign-files.ts";
import { readChosen } from "../../../project/read-packs.ts";
import { recipeIdAt, seedNameIn, withSeedName } from "../../../../src/formats/recipe/seed-name.ts";
import { decodeText } from "../../../../src/formats/text/text.ts";
import { rewritten, withLevelsOfOrigin } from "../../../project/drafts/seed-names.ts";
import { sameBytes } from "../../../../src/protocol/same-bytes.ts";
import { type ChosenFile, readBytes } from "../../../ui/chosen-files.ts";
import { notify } from "../../../ui/notices.tsx";
import { fileName } from "../../../project/drafts/file-address.ts";
import { changesProblem, freePath } from "../../../project/drafts/paths.ts";
import { isRecordOrSave, openRecord } from "./open-record.ts";
import { isZip, placeAmong, whyUnread } from "./placing.ts";
import { askToReplace } from "./replace-dialog.tsx";
import { creating, replacing } from "../../../project/drafts/file-changes.ts";
import { bareModFiles } from "../../../project/drafts/bare-mod.ts";
import type { Workshop } from "../state/workshop.ts";
import type { Project } from "../../../project/project.ts";

type Read = readonly [path: string, bytes: Uint8Array];

export async function importFiles(workshop: Workshop, dropped: readonly ChosenFile[]): Promise<void> {
  const areRecords = await Promise.all(dropped.map(isRecordOrSave));
  await importModFiles(
    workshop,
    dropped.filter((_, index) => !areRecords[index]),
  );
  const [record, ...others] = dropped.filter((_, index) => areRecords[index]);
  if (record) await openRecord(workshop, record.file);
  if (others.length > 0) notify({ text: `One record can be open at a time, so only ${record?.path} was opened.` });
}

/** Zips, folders that hold a manifest and other tools' files become new drafts. Loose files join the open one. */
async function importModFiles(workshop: Workshop, dropped: readonly ChosenFile[]): Promise<void> {
  const { project } = workshop;
  const converted = await convertForeignFiles(
    project.library,
    await importDroppedBackups(() => project, dropped),
    (format) => format.name !== "kharne",
  );
  notifyProblems(converted.problems);
  addDrafts(project, [{ mods: converted.mods, problems: [] }]);
  const chosen = converted.rest;
  const isMod = chosen.length > 1 || chosen[0]?.path.includes("/");
  if (isMod && chosen.some(({ path }) => fileName(path).toLowerCase() === MANIFEST_PATH)) {
    return addDrafts(project, [await readChosen(chosen)]);
  }
  const wanted = chosen.filter(({ path }) => !isJunk(path));
  const size = wanted.reduce((sum, { file }) => sum + file.size, 0);
  if (size > PACK_LIMITS.packBytes || wanted.length > PACK_LIMITS.packFiles) {
    return refuse(`The limit is ${megabytes(PACK_LIMITS.packBytes)} in ${PACK_LIMITS.packFiles} files.`);
  }
  if (wanted.length === 0) return chosen.length > 0 ? refuse("Hidden files are no part of a mod.") : undefined;
  let files: Read[];
  try {
    files = await Promise.all(wanted.map(async ({ path, file }) => [path, await readBytes(file)] as const));
  } catch {
    return refuse("The browser could not read the files.");
  }
  const zips = files.filter(([path, bytes]) => !path.includes("/") && isZip(path, bytes));
  const rest = files.filter((file) => !zips.includes(file));
  addDrafts(
    project,
    zips.map(([name, bytes]) => readZip(name, bytes)),
  );
  if (rest.length > 0) await addFiles(workshop, rest);
}

function refuse(reason: string): void {
  notify({ tone: "error", text: `Nothing was added. ${reason}` });
}

function addDrafts(project: Project, packs: readonly Pack[]): void {
  const mods = packs.flatMap((pack) => pack.mods);
  for (const { file, message, severity } of packs.flatMap((pack) => pack.problems)) {
    notify({ tone: severity === "error" ? "error" : "info", text: `${file}: ${message}` });
  }
  if (mods.length === 0) return;
  const what = mods.length === 1 ? `${mods.map(idOf).join()} as a new draft` : `${mods.length} mods as new drafts`;
  // The last draft to be made is the one that opens.
  const mainLast = mainFirst(mods).toReversed();
  const operations = mainLast.map((mod) => creating(project.drafts, mod));
  project.actions.perform(`Imported ${what}.`, operations);
}

async function addFiles(workshop: Workshop, files: readonly Read[]): Promise<void> {
  const { project } = workshop;
  const key = project.workspace.draft.value?.key;
  const current = project.drafts.find(key)?.files;
  const placed = new Map<string, Uint8Array>();
  for (const [path, bytes] of files) {
    const place = freePath(placed.keys(), placeAmong(path, bytes, current));
    placed.set(place, fileRole(place) === "recipe" ? droppedRecipe(project, place, bytes) : bytes);
  }

  const differing = [...matched(placed, current)].flatMap(([path, bytes]) =>
    sameBytes(current?.get(path) ?? bytes, bytes) ? [] : path,
  );
  const answer = differing.length > 0 ? await askToReplace(workshop, differing) : "both";
  if (answer === "cancel") return;

  // The draft may have changed while the question was open.
  const target = project.drafts.find(key);
  const before = target?.files ?? bareModFiles("my_mod", "My mod");
  const changes = new Map<string, Uint8Array>();
  const paths = [...matched(placed, before)].map(([path, bytes]) => {
    const present = before.get(path);
    if (present && sameBytes(present, bytes)) return path;
    const free = present && answer === "both" ? freePath([...before.keys(), ...placed.keys()], path) : path;
    const id = free === path ? undefined : recipeIdAt(target?.name ?? "", path);
    changes.set(free, id === undefined ? bytes : rewritten(bytes, (text) => withSeedName(text, id)));
    return free;
  });
  const problem = changesProblem(before, changes);
  if (problem !== undefined) return refuse(problem);

  const step = target
    ? replacing(project.drafts, target.key, changes)
    : creating(project.drafts, { name: "my_mod", files: new Map([...before, ...changes]) });
  if (changes.size > 0) project.actions.perform(summary([...changes.keys()], answer === "replace"), step);
  else notify({ topic: "files", text: `The mod already has ${paths.length === 1 ? paths[0] : "those files"}.` });
  const shown = paths.find((path) => fileRole(path) === "recipe") ?? paths[0];
  const source = project.workspace.draft.value?.key;
  if (source === undefined || shown === undefined) return;
  // The picker writes to the Lua, which stays in view above it.
  if (isPicturePath(shown)) workshop.openSheet({ source, path: shown });
  else project.workspace.openFile({ source, path: shown });
}

/** A new version of one of the draft's recipes has that one's seed name. Any other keeps the levels that it had. */
function droppedRecipe({ workspace, sources }: Project, path: string, bytes: Uint8Array): Uint8Array {
  const present = workspace.draft.value?.files.get(path);
  return rewritten(bytes, (text) =>
    present ? withSeedName(text, seedNameIn(decodeText(present), "")) : withLevelsOfOrigin(text, sources.all.value),
  );
}

/** A name that differs from the draft's only by case means the same file. */
function matched(placed: ModFiles, present: ModFiles | undefined): Map<string, Uint8Array> {
  const spellings = new Map([...(present?.keys() ?? [])].map((path) => [path.toLowerCase(), path]));
  return new Map([...placed].map(([path, bytes]) => [spellings.get(path.toLowerCase()) ?? path, bytes]));
}

function summary(paths: readonly string[], replaced: boolean): string {
  const [only] = paths;
  if (only === undefined || paths.length > 1)
    return `${replaced ? "Added or replaced" : "Added"} ${paths.length} files.`;
  const isRead = fileRole(only) !== "other" || isStagePath(only) || isMediaPath(only);
  const unread = isRead ? "" : ` ${whyUnread(only)}`;
  return `${replaced ? "Replaced" : "Added"} ${only}.${unread}`;
}
