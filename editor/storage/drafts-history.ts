import { read, type Stored, write } from "./database.ts";
import { sameBytes } from "./drafts-entries.ts";

/** What a draft's file held until `time`. */
export interface Version {
  readonly draft: string;
  readonly path: string;
  readonly time: number;
  readonly size: number;
}

export const HISTORY_LIMITS = { perFile: 50, versions: 2000, bytes: 20 * 1024 * 1024 };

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
export function keepVersions(
  draft: string,
  files: ReadonlyMap<string, Uint8Array>,
  now: number,
  limits = HISTORY_LIMITS,
): Promise<Stored<void>> {
  return write(async (writer) => {
    const all = (await writer.keys(PREFIX)).map(versionOf);
    for (const [path, bytes] of files) {
      if (bytes.length > limits.bytes) continue;
      const own = all.filter((version) => version.draft === draft && version.path === path);
      const newest = own.at(-1);
      const held = newest?.size === bytes.length ? await writer.get<Uint8Array>(entryOf(newest)) : undefined;
      if (held && sameBytes(held, bytes)) continue;
      const version = { draft, path, size: bytes.length, time: Math.max(now, (newest?.time ?? 0) + 1) };
      writer.put(entryOf(version), bytes);
      all.push(version);
    }
    const counts = new Map<string, number>();
    const total = { versions: 0, bytes: 0 };
    for (const version of all.toReversed()) {
      const file = `${version.draft}/${version.path}`;
      const count = (counts.get(file) ?? 0) + 1;
      counts.set(file, count);
      const isKept =
        count <= limits.perFile && ++total.versions <= limits.versions && (total.bytes += version.size) <= limits.bytes;
      if (!isKept) writer.delete(entryOf(version));
    }
  });
}

/** Newest first. */
export function readVersions(draft: string): Promise<Stored<Version[]>> {
  return read(async (reader) =>
    (await reader.keys(PREFIX))
      .map(versionOf)
      .filter((version) => version.draft === draft)
      .reverse(),
  );
}

export function readVersion(version: Version): Promise<Stored<Uint8Array | undefined>> {
  return read((reader) => reader.get<Uint8Array>(entryOf(version)));
}

/** A file that is renamed takes its history along. */
export function moveVersions(draft: string, moves: ReadonlyMap<string, string>): Promise<Stored<void>> {
  return write(async (writer) => {
    for (const version of (await writer.keys(PREFIX)).map(versionOf)) {
      const path = version.draft === draft ? moves.get(version.path) : undefined;
      if (path === undefined) continue;
      writer.put(entryOf({ ...version, path }), await writer.get(entryOf(version)));
      writer.delete(entryOf(version));
    }
  });
}
