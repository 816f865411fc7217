import type { Reader, Writer } from "./database.ts";
import { isPicturePath } from "../../src/formats/mod/mod-paths.ts";
import { sameBytes } from "../../src/protocol/same-bytes.ts";
import { groupBy } from "../../src/protocol/grouping.ts";

/** What a draft's file held until `time`. */
export interface Version {
  readonly draft: string;
  readonly path: string;
  readonly time: number;
  readonly size: number;
}

export const HISTORY_LIMITS = { perFile: 200, versions: 2000, bytes: 20 * 1024 * 1024 };

// A key says all but the bytes, so that listing and pruning read no file. Keys sort by age.
const PREFIX = "draft-history/";

function entryOf({ draft, path, time, size }: Version): string {
  return `${PREFIX}${String(time).padStart(15, "0")}/${size}/${draft}/${path}`;
}

function versionOf(entry: string): Version {
  const [time, size, draft = "", ...path] = entry.slice(PREFIX.length).split("/");
  return { draft, path: path.join("/"), time: Number(time), size: Number(size) };
}

/** Keeps files as they were, unless the newest version says the same, and drops the oldest of what is past a limit. */
export async function keepVersions(
  writer: Writer,
  draft: string,
  files: ReadonlyMap<string, Uint8Array>,
  now: number,
  limits = HISTORY_LIMITS,
): Promise<void> {
  if (files.size === 0) return;
  const all = await listVersions(writer);
  const newestOf = new Map(all.filter((version) => version.draft === draft).map((version) => [version.path, version]));
  for (const [path, bytes] of files) {
    if (bytes.length > limits.bytes) continue;
    const newest = newestOf.get(path);
    const held = newest?.size === bytes.length ? await readVersion(writer, newest) : undefined;
    if (held && sameBytes(held, bytes)) continue;
    const version = { draft, path, size: bytes.length, time: Math.max(now, (newest?.time ?? 0) + 1) };
    writer.put(entryOf(version), bytes);
    all.push(version);
  }
  for (const version of excessOf(all, limits)) writer.delete(entryOf(version));
}

/** The file that takes most gives way first, so that much work on one does not wipe the history of the others. */
function excessOf(all: readonly Version[], limits: typeof HISTORY_LIMITS): Version[] {
  const files = [...groupBy(all, ({ draft, path }) => `${draft}/${path}`).values()];
  const excess = files.flatMap((versions) => takeOldest(versions, versions.length - limits.perFile));
  const dropWhileOver = (limit: number, weigh: (version: Version) => number): void => {
    const weighed = files.map((versions) => ({
      versions,
      weight: versions.reduce((sum, each) => sum + weigh(each), 0),
    }));
    let total = weighed.reduce((sum, { weight }) => sum + weight, 0);
    while (total > limit) {
      const heaviest = weighed.reduce((most, each) => (each.weight > most.weight ? each : most));
      for (const oldest of takeOldest(heaviest.versions, 1)) {
        excess.push(oldest);
        heaviest.weight -= weigh(oldest);
        total -= weigh(oldest);
      }
    }
  };
  dropWhileOver(limits.bytes, ({ size }) => size);
  dropWhileOver(limits.versions, () => 1);
  return excess;
}

/** A picture's first version goes last: it is the original, and a few large ones fill all the room. */
function takeOldest(versions: Version[], count: number): Version[] {
  const sparesFirst = count < versions.length && isPicturePath(versions[0]?.path ?? "");
  return versions.splice(sparesFirst ? 1 : 0, Math.max(0, count));
}

/** Of every draft, oldest first. */
export async function listVersions(reader: Reader): Promise<Version[]> {
  return (await reader.keys(PREFIX)).map(versionOf);
}

/** Of one draft, newest first. */
export async function readVersions(reader: Reader, draft: string): Promise<Version[]> {
  return (await listVersions(reader)).filter((version) => version.draft === draft).reverse();
}

export function readVersion(reader: Reader, version: Version): Promise<Uint8Array | undefined> {
  return reader.get<Uint8Array>(entryOf(version));
}

/** A file that is renamed takes its history along. */
export async function moveVersions(writer: Writer, draft: string, moves: ReadonlyMap<string, string>): Promise<void> {
  if (moves.size === 0) return;
  const versions = await readVersions(writer, draft);
  const taken = new Set(versions.map(entryOf));
  for (const version of versions) {
    const path = moves.get(version.path);
    if (path === undefined) continue;
    const bytes = await readVersion(writer, version);
    writer.delete(entryOf(version));
    const moved = { ...version, path };
    // A file that had this name before may have a version of the same time and size.
    while (taken.has(entryOf(moved))) moved.time++;
    taken.add(entryOf(moved));
    writer.put(entryOf(moved), bytes);
  }
}

export async function dropHistory(writer: Writer, drafts: ReadonlySet<string>): Promise<void> {
  for (const version of await listVersions(writer)) if (drafts.has(version.draft)) writer.delete(entryOf(version));
}
