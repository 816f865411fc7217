import { migrateText } from "../../src/formats/text/text-migration.ts";
import type { Reader } from "./database.ts";
import type { FileChange, EditStamp } from "./drafts-edit.ts";
import { readStoredDraft } from "./drafts-entries.ts";
import type { DraftJournal } from "./drafts-journal.ts";
import { localEntries } from "./local-entries.ts";

/** A journal of Tallow 0.1.0. A file has one byte to a character, no `text` if deleted, and no `base` if new. */
type OldJournal = [draft: string, name: string, files: [path: string, file: OldFile][]][];

interface OldFile {
  readonly text?: string;
  readonly stamp: EditStamp;
  readonly base?: EditStamp;
}

const PREFIX = "tallow/journal/";

/** The edits that a tab of 0.1.0 had not yet stored when it closed. */
export async function readOldJournals(reader: Reader, now: number): Promise<DraftJournal[]> {
  const journals: DraftJournal[] = [];
  for (const [entry, text] of localEntries(PREFIX)) {
    for (const [draft, name, files] of parse(text)) {
      const stored = (await readStoredDraft(reader, draft)).draft;
      const changes = files.flatMap(([path, { text: contents, stamp, base: seen }]): FileChange | [] => {
        const file = stored?.files.get(path);
        const isOwn = file?.stamp.tab === stamp.tab;
        if (isOwn && file.stamp.serial >= stamp.serial) return [];
        const isSeen = isOwn || (file?.stamp.tab === seen?.tab && file?.stamp.serial === seen?.serial);
        const [id, base] = [file?.id ?? path, isSeen ? file?.bytes : undefined];
        if (contents === undefined) return base ? { type: "remove", id, path, base } : [];
        const bytes = Uint8Array.from(contents, (character) => character.charCodeAt(0));
        return { type: "write", id, path, base, bytes: migrateText(path, bytes) };
      });
      const serial = Math.max(1, ...files.map(([, { stamp }]) => stamp.serial));
      const stamps = { tab: entry.slice(PREFIX.length), serial, firstSerial: serial, time: now };
      journals.push({ entry, draft, edits: [{ ...stamps, name, changes, isAction: false, keepsVersions: true }] });
    }
  }
  return journals;
}

function parse(text: string): OldJournal {
  try {
    return JSON.parse(text) as OldJournal;
  } catch {
    return [];
  }
}
