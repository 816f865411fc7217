import { BACKUP_LIMITS, type Backup, readBackup } from "../../../src/formats/pack/backup.ts";
import { megabytes } from "../../../src/formats/text/wording.ts";
import type { ModSource } from "../../../src/protocol/mods.ts";
import { Mistake } from "../../../src/protocol/problem.ts";
import { hasSameFiles } from "../installed.ts";
import type { Stored } from "../../storage/database.ts";
import { installedKey, libraryKey } from "../library.ts";
import { readBytes } from "../../ui/chosen-files.ts";
import { notify } from "../../ui/notices.tsx";
import { type Counts, describeCounts } from "./counts.ts";
import { mergeProfiles } from "./merge-profiles.ts";
import { importSave } from "./merge-saves.ts";
import { readTrials, writeTrial } from "./trials.ts";
import type { Project } from "../project.ts";

interface Report {
  readonly added: Counts;
  /** What did not come in as it was, in sentences. */
  readonly notes: string[];
}

const MOST_NOTES = 6;

/** Adds a backup to what this browser holds. It replaces nothing, and importing it again adds nothing. */
export function importBackup(project: Project, file: File): Promise<void> {
  return project.backupImports(() => importFile(project, file));
}

async function importFile(project: Project, file: File): Promise<void> {
  const report: Report = { added: { drafts: 0, installed: 0, profiles: 0, saves: 0, keys: 0, trials: 0 }, notes: [] };
  let failure: string | undefined;
  try {
    if (file.size > BACKUP_LIMITS.bytes) throw new Mistake(`it is over ${megabytes(BACKUP_LIMITS.bytes)}.`);
    await add(project, readBackup(await readBytes(file)), report);
  } catch (error) {
    if (!(error instanceof Mistake || error instanceof DOMException)) throw error;
    failure = `${file.name}: ${error.message}`;
  }
  await project.library.refresh([]);
  const counted = describeCounts(report.added);
  const notes = report.notes.slice(0, MOST_NOTES);
  if (report.notes.length > MOST_NOTES) notes.push(`There are ${report.notes.length - MOST_NOTES} more such cases.`);
  const nothing = failure || notes.length > 0 ? "Nothing was imported." : "All that the backup holds is here already.";
  const text = [counted === "" ? nothing : `Imported ${counted}.`, ...notes, failure ?? []].flat().join(" ");
  notify({ topic: "backup", tone: failure || notes.length > 0 ? "error" : "info", text });
}

async function add(project: Project, backup: Backup, report: Report): Promise<void> {
  void project.database.askForPersistence();
  await project.library.refresh([]);
  const moved = await addMods(project, backup, report);
  let profiles = 0;
  valueOrThrow(
    await project.profiles.change((own) => {
      const merged = mergeProfiles(own, backup.profiles, moved);
      profiles = merged.added;
      return merged.profiles;
    }),
  );
  report.added.profiles = profiles;
  for (const save of backup.saves) {
    const result = valueOrThrow(await importSave(project.database, save));
    if (result === "added") report.added.saves++;
    else if (result !== "same") report.notes.push(result.note);
  }
  addKeys(project, backup, report);
  const trials = readTrials();
  for (const [id, text] of Object.entries(backup.trials)) {
    if (!trials.has(id)) {
      writeTrial(id, text);
      report.added.trials++;
    } else if (trials.get(id) !== text) report.notes.push(`Your own changes to ${id} stay, and not the backup's.`);
  }
}

/** Gives the library key that each mod has here, by the one that it had in the backup. */
async function addMods(
  { drafts, library, workspace }: Project,
  backup: Backup,
  { added, notes }: Report,
): Promise<Map<string, string>> {
  const moved = new Map<string, string>();
  const unmatched = new Set(drafts.all.peek());
  const addDraft = (mod: ModSource, wanted?: string): string => {
    const identical = [...unmatched].find((draft) => hasSameFiles(draft, mod));
    if (identical) unmatched.delete(identical);
    const key = identical?.key ?? (wanted === undefined || drafts.find(wanted) ? drafts.newKey() : wanted);
    if (!identical) {
      drafts.change(key, mod.files, mod.name);
      // After site data was cleared, the chosen draft is only a new starter.
      workspace.chooseDraft(key);
      added.drafts++;
    }
    return libraryKey("draft", key);
  };
  for (const draft of backup.drafts) moved.set(libraryKey("draft", draft.key), addDraft(draft, draft.key));
  const fresh = new Map<string, ModSource>();
  for (const mod of backup.installed) {
    const own = library.mods.peek().find(({ key }) => key === installedKey(mod.name))?.source;
    if (!own?.files.size) fresh.set(mod.name, mod);
    else if (!hasSameFiles(own, mod)) {
      moved.set(installedKey(mod.name), addDraft(mod));
      notes.push(`Another ${mod.name} is installed here, so the backup's is a draft.`);
    }
  }
  await drafts.settled();
  const failure = drafts.failure.peek();
  if (failure) throw new Mistake(failure.message);
  valueOrThrow(await library.changeInstalled(fresh));
  added.installed = fresh.size;
  return moved;
}

function addKeys({ keymaps }: Project, { keys }: Backup, { added, notes }: Report): void {
  const own = new Map(Object.entries(keymaps.current.peek()));
  for (const [title, keymap] of Object.entries(keys)) {
    const mine = own.get(title) ?? {};
    // Mixing two sets could give one key to two commands.
    if (Object.keys(mine).length === 0) {
      own.set(title, keymap);
      added.keys += Object.keys(keymap).length;
    } else if (Object.entries(keymap).some(([id, bound]) => bound.join() !== mine[id]?.join())) {
      notes.push(`Your own keys for ${title} stay, and not the backup's.`);
    }
  }
  keymaps.set(Object.fromEntries(own));
}

function valueOrThrow<Value>(result: Stored<Value>): Value {
  if (!result.ok) throw new Mistake(`${result.message} Import the backup again for the rest.`);
  return result.value;
}
