import { groupBy } from "../../protocol/grouping.ts";
import { jsonText } from "../../protocol/json-text.ts";
import { memo } from "../../protocol/memo.ts";
import { snakeCase } from "../mod/id.ts";
import type { EditRecord } from "./edit-file.ts";

/**
 * What tells a record from others once its id cannot, as after a renumbering. `lines` has a short hash for each
 * letter and each `X` field that the record uses.
 */
export type RecordIdentity = readonly [id: string, name: string, lines: string];

const HASH_LENGTH = 3;
/** Beyond so many pairs of namesakes, comparing each with each would hold up a load. */
const MOST_COMPARISONS = 10_000;

export const identityOf = memo(({ id, name, lines, extras }: EditRecord): RecordIdentity => {
  const parts = [
    ...[...groupBy(lines, ({ key }) => key)].map(([key, same]) => [key, same.map(({ cells }) => cells)]),
    ...extras.map(({ field, value }) => [field, value]),
  ];
  const hashes = parts.map((part) => shortHash(jsonText(part)));
  return [id, name, hashes.sort().join("")];
});

function shortHash(text: string): string {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return ((hash >>> 0) % 36 ** HASH_LENGTH).toString(36).padStart(HASH_LENGTH, "0");
}

/** Names that differ only in case, accents or punctuation are one name. */
export function nameKey([, name]: RecordIdentity): string {
  const isAllInId = !/[^\p{Script=Latin}\p{P}\p{M}\s\d]/u.test(name);
  return (isAllInId && snakeCase(name)) || name.normalize("NFKC").toLowerCase();
}

/** Finds each old record among the new ones. One that is gone, or cannot be told from a namesake, is left out. */
export function matchRecords(
  before: readonly RecordIdentity[],
  after: readonly RecordIdentity[],
): Map<RecordIdentity, RecordIdentity> {
  const matches = new Map<RecordIdentity, RecordIdentity>();
  const taken = new Set<RecordIdentity>();
  /** Offers `pair` the records that are still unmatched, in groups that have one key. */
  const match = (keyOf: (record: RecordIdentity) => string, pair: Pairing): void => {
    const left = before.filter((record) => !matches.has(record));
    const free = groupBy(left.length > 0 ? after.filter((record) => !taken.has(record)) : [], keyOf);
    for (const [key, olds] of groupBy(left, keyOf)) {
      for (const [old, now] of pair(olds, free.get(key) ?? [])) {
        matches.set(old, now);
        taken.add(now);
      }
    }
  };
  match((record) => record.join("\n"), inOrder);
  match((record) => `${nameKey(record)}\n${record[2]}`, inOrder);
  match(nameKey, mostAlike);
  match(nameKey, ifAlone);
  match(([id]) => id, ifRenamed);
  match(([, , lines]) => lines, ifRenamed);
  return matches;
}

type Pair = readonly [old: RecordIdentity, now: RecordIdentity];
type Pairing = (olds: readonly RecordIdentity[], news: readonly RecordIdentity[]) => Pair[];

const inOrder: Pairing = (olds, news) =>
  olds.flatMap((old, at): Pair[] => {
    const now = news[at];
    return now === undefined ? [] : [[old, now]];
  });

const ifAlone: Pairing = (olds, news) => (olds.length === 1 && news.length === 1 ? inOrder(olds, news) : []);

/** Pairs two namesakes when each has more lines in common with the other than with any of the rest. */
const mostAlike: Pairing = (olds, news) => {
  if (olds.length * news.length > MOST_COMPARISONS) return [];
  return olds.flatMap((old): Pair[] => {
    const now = closest(old, news);
    return now !== undefined && closest(now, olds) === old ? [[old, now]] : [];
  });
};

function closest(record: RecordIdentity, others: readonly RecordIdentity[]): RecordIdentity | undefined {
  const own = new Set(hashesOf(record));
  const shared = others.map((other) => hashesOf(other).filter((hash) => own.has(hash)).length);
  const most = Math.max(1, ...shared);
  return shared.indexOf(most) === shared.lastIndexOf(most) ? others[shared.indexOf(most)] : undefined;
}

function hashesOf([, , lines]: RecordIdentity): string[] {
  return Array.from({ length: lines.length / HASH_LENGTH }, (_, at) =>
    lines.slice(at * HASH_LENGTH, (at + 1) * HASH_LENGTH),
  );
}

/**
 * A record with a new name is the old one if all its other lines are the same, or if the old one was the start of a
 * name that was still being typed. An id that is just the name changes with it, and takes a migration.
 */
const ifRenamed: Pairing = (olds, news) =>
  ifAlone(olds, news).filter(([[id, name, lines], [newId, newName, newLines]]) => {
    if (id === snakeCase(name) && id !== newId) return false;
    return lines === "" ? id === newId && (newName.startsWith(name) || name.startsWith(newName)) : lines === newLines;
  });
