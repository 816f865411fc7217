import type { BackedUpSave } from "../../../src/formats/pack/backup.ts";
import { contentHash } from "../../../src/formats/mod/content-hash.ts";
import { encodeText } from "../../../src/formats/text/text.ts";
import type { Database, Stored } from "../../storage/database.ts";
import { freshKey } from "../../ui/fresh-key.ts";
import { sameBytes } from "../../../src/protocol/same-bytes.ts";
import { lockGame } from "../../storage/save-lock.ts";
import { readSave, slotId, writeSave } from "../../storage/saves.ts";
import { importedName } from "./merge-profiles.ts";

type Result = Stored<"added" | "same" | { readonly note: string }>;

/** Stores a backup's save under its own id or, if another save has that, beside it. */
export async function importSave(database: Database, backedUp: BackedUpSave): Promise<Result> {
  const { id, slot, save } = backedUp;
  const stored = await readSave(database, id);
  if (!stored.ok) return stored;
  const found = stored.value;
  if (found.state === "missing") return store(database, backedUp, undefined);
  if (found.state === "sound" && sameBytes(found.save.snapshot, save.snapshot)) return { ok: true, value: "same" };
  if (slot !== undefined)
    return importSave(database, { ...backedUp, id: slotId(importedName(slot)), slot: importedName(slot) });
  if (save.summary.character === undefined || found.state !== "sound") {
    return importSave(database, {
      ...backedUp,
      id: contentHash(encodeText(id + contentHash(save.snapshot))).slice(0, 16),
    });
  }
  // A character has one save, which only a later turn may replace.
  const { outcome, turn, title } = found.save.summary;
  const release = outcome === "playing" && turn < save.summary.turn ? await lockGame(id) : undefined;
  if (release) return store(database, backedUp, found.stamp.writer).finally(release);
  return { ok: true, value: { note: `A character of ${title} keeps the save that is here, as it may have only one.` } };
}

async function store(
  database: Database,
  { id, slot, savedAt, save }: BackedUpSave,
  after: string | undefined,
): Promise<Result> {
  const written = await writeSave(database, id, save, {
    stamp: { writer: freshKey(), commands: 0 },
    after,
    name: slot,
    savedAt,
  });
  if (!written.ok) return written;
  const note = `Another tab was saving ${slot ?? save.summary.title}, so it was left as it is.`;
  return { ok: true, value: written.value === "written" ? "added" : { note } };
}
