import { zipSync } from "fflate";
import type { ModSource } from "../../protocol/mods.ts";
import { Mistake } from "../../protocol/problem.ts";
import { carriedMod } from "../mod/carried-files.ts";
import { treeOf } from "../mod/file-tree.ts";
import { GIT_IGNORE } from "../mod/git-ignore.ts";
import { snakeCase } from "../mod/id.ts";
import { withApiVersion } from "../mod/manifest.ts";
import { leavesPack, MANIFEST_PATH, PACK_LIMITS, pathProblem } from "../mod/mod-paths.ts";
import { readManifest, sortedFiles } from "../mod/mod-source.ts";
import { readPackFolder } from "./pack-folder.ts";
import { filesAmong, type Pack, readPack, refusal, tooLarge } from "./pack.ts";
import { migrateMod } from "../text/text-migration.ts";
import { encodeText, readText } from "../text/text.ts";
import { windowsNameProblems } from "../mod/windows-names.ts";
import { compareText, megabytes } from "../text/wording.ts";
import { listZip, type PackEntry } from "../zip/zip-entries.ts";

/** A zip holds local time. fflate reads text without a zone as local too, so the bytes are the same in every zone. */
const FIXED_TIME = "2000-01-02T12:00:00";
/** That time in DOS format, and the day before it. 0.1.0 wrote the latter, so such a zip's text may need converting. */
const PACKED_AT = { today: 0x2822_6000, firstRelease: 0x2821_6000 };

/** Info-ZIP's `unzip` garbles UTF-8 names in an entry that claims to come from DOS. */
const UNIX_FILE = { os: 3, attrs: 0o100644 * 0x10000 };

/** Choosing a mod's files reads some of them twice. */
const MOST_UNPACKED = 3 * PACK_LIMITS.packBytes;

/** A zip opens with all its files, unless it is someone's working folder. That is read as the folder would be. */
export function readZip(name: string, bytes: Uint8Array): Pack {
  const entries = bytes.length > PACK_LIMITS.packBytes ? { error: tooLarge(bytes.length) } : listZip(bytes);
  if ("error" in entries) return refusal(name, entries.error);
  if (isWorkingFolder(entries)) return readPackFolder(name, treeOf(withinBudget(filesAmong(entries))));
  const pack = readPack(name, entries);
  const isOld = entries.every(({ modified }) => modified === PACKED_AT.firstRelease);
  return isOld ? { ...pack, mods: pack.mods.map(migrateMod) } : pack;
}

/** Unzipping and zipping again keeps the times, but most tools then add extra fields. */
export function isPackedByTallow(bytes: Uint8Array): boolean {
  const entries = listZip(bytes);
  if ("error" in entries || entries.length === 0) return false;
  return entries.every(({ modified = 0, hasExtras }) => !hasExtras && Object.values(PACKED_AT).includes(modified));
}

/** Tallow zips no `.gitignore` and no file over the limit. */
function isWorkingFolder(entries: readonly PackEntry[]): boolean {
  if (entries.some(({ path }) => leavesPack(path))) return false;
  return entries.some(({ path, size }) => size > PACK_LIMITS.fileBytes || path.split(/[/\\]/).at(-1) === GIT_IGNORE);
}

/** Files are chosen before the pack's limits are checked, so this bounds what the choosing may unpack. */
function withinBudget(entries: readonly PackEntry[]): PackEntry[] {
  let unpacked = 0;
  const error = `is past the limit of ${megabytes(PACK_LIMITS.packBytes)} for a pack.`;
  return entries.map((entry) => ({
    ...entry,
    read: () => ((unpacked += entry.size) > MOST_UNPACKED ? { error } : entry.read()),
  }));
}

/** Zips mods to hand out, with only the files that they carry. Throws a `Mistake` for a name that Windows forbids. */
export function writeZip(mods: readonly ModSource[]): Uint8Array<ArrayBuffer> {
  const carried = mods.map(carriedMod);
  const [problem] = carried.flatMap(windowsNameProblems);
  if (problem) throw new Mistake(`in ${problem.mod}, ${problem.message}`);
  return writeWholeZip(carried);
}

/**
 * Zips every file, private ones too, as a backup needs. One mod goes at the root, and several in folders named by their
 * ids. The same files always give the same bytes.
 */
export function writeWholeZip(mods: readonly ModSource[]): Uint8Array<ArrayBuffer> {
  const named = mods
    .map((mod) => ({ files: mod.files, id: readManifest(mod).id ?? (snakeCase(mod.name) || "mod") }))
    .toSorted((left, right) => compareText(left.id, right.id));
  const entries = named.flatMap(({ id, files }, index) => {
    // No id has a dot, so a namesake's folder cannot be another mod's.
    const folder = named[index - 1]?.id === id ? `${id}.${index}/` : `${id}/`;
    return sortedFiles(files)
      .filter(([path]) => pathProblem(path) === undefined)
      .map(([path, bytes]): [string, Uint8Array] => [
        mods.length > 1 ? folder + path : path,
        path === MANIFEST_PATH ? stamp(bytes) : bytes,
      ]);
  });
  return zipSync(Object.fromEntries(entries), { level: 9, mtime: FIXED_TIME, ...UNIX_FILE });
}

function stamp(manifest: Uint8Array): Uint8Array {
  const read = readText(manifest);
  if ("problem" in read) return manifest;
  const stamped = withApiVersion(read.text);
  return stamped === read.text ? manifest : encodeText(stamped);
}
