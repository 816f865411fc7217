import type { Session } from "../../api/session.ts";
import type { EditRecord } from "../../formats/edit-file/edit-file.ts";
import { identityOf, matchRecords, nameKey, type RecordIdentity } from "../../formats/edit-file/record-identity.ts";
import { snakeCase } from "../../formats/mod/id.ts";
import { quote } from "../../formats/text/wording.ts";
import { addTo, groupBy } from "../../protocol/grouping.ts";
import { modOf } from "../../protocol/ids.ts";
import { LIMITS } from "../../protocol/limits.ts";
import { memo } from "../../protocol/memo.ts";
import { modOrigin, type Problem, problemAt } from "../../protocol/problem.ts";
import type { WorldRecord } from "../../sim/snapshot/record.ts";
import type { History } from "../history.ts";
import { someOf } from "./some-of.ts";

/** The records of each mod's edit files. */
export function recordsByMod({ contributions }: Session): Map<string, EditRecord[]> {
  const records = new Map<string, EditRecord[]>();
  for (const { origin, fromFile } of contributions.writtenOf("monster").values())
    if (fromFile?.record !== undefined) addTo(records, origin.mod, fromFile.record);
  return records;
}

/** The ids that a saved world may hold of monsters. */
export function monstersIn({ entities }: WorldRecord): Set<unknown> {
  const ids = new Set<unknown>();
  for (const { definition, was, overrides } of entities) {
    ids.add(definition).add(was);
    if (overrides !== undefined) for (const part of (overrides as unknown[]).flat(LIMITS.nesting)) ids.add(part);
  }
  return ids;
}

/** Each record with its full id, unless that id is not simply its name, or another record has that name too. */
const steadyIds = memo(({ mod, records = [] }: History[number]) => {
  const byName = groupBy(records, nameKey);
  const isSteady = (record: RecordIdentity): boolean =>
    byName.get(nameKey(record))?.length === 1 && record[0] === snakeCase(record[1]);
  return records.map((record) => (isSteady(record) ? `${mod}:${record[0]}` : undefined));
});

/** A snapshot is spared the many records that it has no monster of, and whose ids no other edit can move. */
export function withRecordsAtRisk(entry: History[number], held: ReadonlySet<unknown>): History[number] {
  const ids = steadyIds(entry);
  return { ...entry, records: entry.records?.filter((_, at) => ids[at] === undefined || held.has(ids[at])) };
}

/** Keeps each saved monster with its record when the ids of an edit file have shifted. */
export class RecordIds {
  /** Errors, for the monsters in the save that would become others. */
  readonly refusals = new Set<Problem>();
  readonly #shifted = new Map<string, string>();
  readonly #doubtful = new Map<string, Problem>();
  readonly #gone = new Map<string, RecordIdentity>();
  /** Ids that the save holds, or held when their records went. */
  readonly #held = new Set<string>();

  constructor(
    private readonly session: Session,
    history: History,
  ) {
    const byMod = recordsByMod(session);
    for (const { mod, records = [], missed = [] } of history) {
      for (const [id] of missed) this.#held.add(`${mod}:${id}`);
      if (session.versions.has(mod)) this.#compare(mod, [...missed, ...records], byMod.get(mod) ?? []);
    }
  }

  /** By mod, the records that are gone from under the save. They may come back, and their ids may be given to others. */
  get missed(): Map<string, RecordIdentity[]> {
    const missed = new Map<string, RecordIdentity[]>();
    for (const [id, record] of this.#gone) if (this.#held.has(id)) addTo(missed, modOf(id), record);
    return missed;
  }

  /** The id that the record which had this one has now. */
  follow(id: string): string {
    const doubt = this.#doubtful.get(id);
    if (doubt !== undefined) this.refusals.add(doubt);
    if (this.#gone.has(id)) this.#held.add(id);
    return this.#shifted.get(id) ?? id;
  }

  #compare(mod: string, saved: readonly RecordIdentity[], records: readonly EditRecord[]): void {
    const { content, contributions, output } = this.session;
    const byId = new Map(records.map((record) => [record.id, record]));
    const savedIds = new Set(saved.map(([id]) => id));
    // An id that the author has written out, in Lua or on an `X` line, means what it says.
    const isSettled = (id: string): boolean =>
      byId.has(id) ? byId.get(id)?.isIdGiven === true : content.lookUp("monster", `${mod}:${id}`) !== undefined;
    const before = saved.filter(([id]) => !isSettled(id));
    const after = records.filter(({ id }) => !(isSettled(id) && savedIds.has(id))).map(identityOf);
    const matches = matchRecords(before, after);
    const keyOf = (name: string): string => nameKey(["", name, ""]);
    const renamed = [...matches].filter(([old, now]) => old[1] !== now[1] && nameKey(old) !== nameKey(now));
    // A record that is only left out, for an error, has not been renamed.
    const written = new Set(renamed.length > 0 ? contributions.recordNames.get(mod)?.flat().map(keyOf) : []);
    if (written.size > 0) for (const record of records) written.delete(keyOf(record.name));
    for (const [old] of renamed) if (written.has(nameKey(old))) matches.delete(old);
    const taken = new Set(matches.values());
    const unmatched = new Map(after.filter((record) => !taken.has(record)).map((record) => [nameKey(record), record]));

    for (const old of before.filter((record) => !matches.has(record))) {
      const [id] = old;
      const [namesake, heir] = [unmatched.get(nameKey(old)), byId.get(id)];
      const rival = namesake ?? (heir && identityOf(heir));
      if (rival === undefined) this.#gone.set(`${mod}:${id}`, old);
      else this.#doubtful.set(`${mod}:${id}`, this.#problemAt(`${mod}:${rival[0]}`, describeDoubt(old, rival)));
    }
    const shifts = [...matches].flatMap(([[from], [to, name]]) => (from === to ? [] : { from, to, name }));
    for (const { from, to } of shifts) this.#shifted.set(`${mod}:${from}`, `${mod}:${to}`);
    if (shifts[0] === undefined) return;
    const list = someOf(shifts.map(({ from, to, name }) => `${quote(name)} from ${from} to ${to}`));
    const message = `ids of records have changed: ${list}. Saved monsters follow their records, but an id kept as text in a saved table does not. A line X: id = "…" keeps an id for good.`;
    output.report({ ...this.#problemAt(`${mod}:${shifts[0].to}`, message), severity: "warning" });
  }

  #problemAt(id: string, message: string): Problem {
    return problemAt(this.session.contributions.writtenOf("monster").get(id)?.origin ?? modOrigin(modOf(id)), message);
  }
}

function describeDoubt(old: RecordIdentity, rival: RecordIdentity): string {
  const [id, name] = [old[0], quote(old[1])];
  const cause =
    nameKey(old) === nameKey(rival)
      ? "nothing tells which record of that name it is now"
      : `that id now belongs to ${quote(rival[1])}`;
  return `this game has ${name} under the id "${id}", and ${cause}, so it was left as it was. Add X: id = "${id}" to the record that it should be, or rename "${id}" in a migration.`;
}
