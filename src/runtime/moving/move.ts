import type { Session } from "../../api/session.ts";
import { downgrades } from "../../formats/mod/succession.ts";
import { modOf } from "../../protocol/ids.ts";
import { levelKey } from "../../protocol/plan.ts";
import { Mistake, problemAt } from "../../protocol/problem.ts";
import { beginNext } from "../../sim/dialogue/conversation.ts";
import type { WorldRecord } from "../../sim/snapshot/record.ts";
import { caughtUp, type History } from "../history.ts";
import type { Run } from "../run.ts";
import type { Snapshot } from "../snapshot.ts";
import type { StateDefault } from "../state-defaults.ts";
import {
  describeClaims,
  manifestOrigin,
  modRenamer,
  renamedHistory,
  type RenameMod,
  withModRenamed,
} from "./former-mods.ts";
import { idRenamer } from "./id-renames.ts";
import { startNewcomers } from "./joining.ts";
import { lostStages } from "./lost-stages.ts";
import { fieldRenamer, type Migration, pendingMigrations, type RenameField, runMigrations } from "./migrations.ts";
import { RecordIds } from "./record-ids.ts";
import { renamedWorld } from "./renamed-world.ts";
import { Stranded } from "./stranded.ts";

/**
 * Fits a snapshot to the mods that it is opened with. It depends on nothing but those two, so a record replays a move
 * exactly. With the snapshot's own mods it changes nothing.
 */
export class Move {
  readonly renameMod: RenameMod;
  /** These two are the snapshot's, with the new names of mods and fields. */
  readonly history: History;
  readonly world: WorldRecord;
  readonly #migrations: readonly Migration[];
  readonly #renameField: RenameField;
  readonly #renameId: ReturnType<typeof idRenamer>;
  readonly #records: RecordIds;
  readonly #stranded: Stranded;

  constructor(
    private readonly session: Session,
    private readonly snapshot: Snapshot,
  ) {
    const { content } = session;
    const renameMod = (this.renameMod = modRenamer(snapshot.history, content.mods));
    this.history = renamedHistory(snapshot.history, renameMod);
    this.#migrations = pendingMigrations(content, this.history);
    const renameField = (this.#renameField = fieldRenamer(session, this.#migrations));
    this.#renameId = idRenamer(session, this.#migrations, renameMod);
    this.#records = new RecordIds(session, this.history);
    this.#stranded = new Stranded(session, this.history);
    this.world = renamedWorld(snapshot.world, content, { renameMod, renameField, renameText: this.renameText });
  }

  /** Every id that is restored must pass through this, so that those which lead nowhere are noticed. */
  readonly rename = (kind: string, saved: string): string => {
    const id = withModRenamed(saved, this.renameMod);
    const renamed = this.#renameId(kind, id) ?? (kind === "monster" ? this.#records.follow(id) : id);
    this.#stranded.noteId(kind, renamed);
    return renamed;
  };

  /** For a string that may be an id of any kind, or no id at all. */
  readonly renameText = (text: string): string => {
    if (!text.includes(":")) return text;
    const id = withModRenamed(text, this.renameMod);
    const renamed = this.#renameId(undefined, id) ?? this.#records.follow(id);
    const { content } = this.session;
    const isId = renamed !== id || id === text || [...content.byKind.keys()].some((kind) => content.lookUp(kind, id));
    return isId ? renamed : text;
  };

  /**
   * Once all is restored: runs the migrations, starts the new mods, and reports what was left behind. Gives nothing,
   * or throws a `Mistake`, if the save must stay as it was.
   */
  finish(defaults: ReadonlyMap<string, readonly StateDefault[]>): Run | undefined {
    const { session, snapshot, history } = this;
    const { world, content, output } = session;
    for (const problem of this.#records.refusals) output.report(problem);
    if (this.#records.refusals.size > 0) return undefined;
    this.#assertLevelsKept();
    for (const problem of describeClaims(snapshot.history, content.mods, this.renameMod)) output.report(problem);
    for (const { mod, from, to } of downgrades(snapshot.history, content.mods)) {
      const message = `this game has gone back from "${mod}" ${from} to ${to}, which may misread what ${from} saved.`;
      output.report(problemAt(manifestOrigin(mod), message, "warning"));
    }

    const newcomers = new Set(content.mods.map(({ id }) => id));
    for (const { mod } of history) newcomers.delete(mod);
    this.#stranded.noteEntities();
    // A newcomer has no state to bring up to date: `start` sets it up.
    const due = this.#migrations.filter(({ id }) => !newcomers.has(modOf(id)));
    const read = runMigrations(session, due, this.#renameField);
    startNewcomers(session, newcomers);
    // An edit may have ended a dialogue that others were waiting behind.
    for (const player of world.players) beginNext(world, player);
    world.consequences.drain();
    for (const problem of lostStages(world)) output.report(problem);
    const told = this.#stranded.report(snapshot.told ?? [], read);
    return { session, world, history: caughtUp(history, session, defaults, this.#records.missed), told };
  }

  /** A world has one level for each address, so renaming one onto another would drop it. */
  #assertLevelsKept(): void {
    const seen = new Map<string, string>();
    for (const { address } of this.world.levels) {
      const key = levelKey({ ...address, id: this.rename(address.kind, address.id) });
      const other = seen.get(key);
      if (other !== undefined) {
        throw new Mistake(
          `a migration makes one ${address.kind} of "${other}" and "${address.id}", but this game has been to level ${address.depth} of both, so it was left as it was. Give each a ${address.kind} of its own.`,
        );
      }
      seen.set(key, address.id);
    }
  }
}
