import { type BackedUpSave, type Backup, writeBackup } from "../../src/formats/pack/backup.ts";
import { readLatestSave } from "../game/save-download.ts";
import { listSaves, readSoundSave } from "../storage/saves.ts";
import { download } from "../ui/download.ts";
import { notify } from "../ui/notices.tsx";
import { describeCounts } from "../project/backup/counts.ts";
import { readTrials } from "../project/backup/trials.ts";
import type { RunningGame } from "../game/running-game.ts";
import type { DraftStore } from "../project/drafts/drafts-store.ts";
import type { PlayProject } from "../project/play-project.ts";
import type { Database } from "../storage/database.ts";

/** Downloads all that this browser holds for its user, with whatever this tab has not been able to store. */
export async function exportEverything(
  project: PlayProject,
  drafts: DraftStore,
  running: RunningGame | undefined,
): Promise<void> {
  const { database, library, profiles, keymaps } = project;
  await Promise.all([library.refresh([]), profiles.refresh()]);
  const faults: string[] = [];
  const mods = library.mods.peek().flatMap(({ origin, source }) => (origin === "installed" ? source : []));
  for (const { name, files } of mods) if (files.size === 0) faults.push(`The mod ${name} is damaged, and is left out.`);
  const backup = {
    drafts: drafts.all.peek(),
    installed: mods.filter(({ files }) => files.size > 0),
    profiles: profiles.current.peek(),
    saves: await gatherSaves(database, running, faults),
    keys: keymaps.current.peek(),
    trials: Object.fromEntries(readTrials()),
  } satisfies Backup;
  download(`tallow-backup-${new Date().toLocaleDateString("sv")}.zip`, writeBackup(backup), "application/zip");
  const counted = describeCounts({
    drafts: backup.drafts.length,
    installed: backup.installed.length,
    profiles: backup.profiles.all.length,
    saves: backup.saves.length,
    keys: Object.values(backup.keys).flatMap(Object.keys).length,
    trials: Object.keys(backup.trials).length,
  });
  notify({
    topic: "backup",
    tone: faults.length > 0 ? "error" : "info",
    text: [`Exported ${counted}.`, ...faults].join(" "),
  });
}

async function gatherSaves(
  database: Database,
  running: RunningGame | undefined,
  faults: string[],
): Promise<BackedUpSave[]> {
  const captured = await running?.capture();
  const own = running && captured && { id: running.autosave.id.peek(), savedAt: Date.now(), save: captured };
  const saves: BackedUpSave[] = own ? [own] : [];
  const listed = await listSaves(database);
  if (!listed.ok) faults.push(`${listed.message} Only what is open in this tab is in the backup.`);
  for (const { id, name: slot, savedAt, summary } of listed.ok ? listed.value : []) {
    if (id === own?.id) continue;
    const latest = await readLatestSave(database, id);
    const sound = "save" in latest ? latest : await readSoundSave(database, id);
    const save = (sound ?? (await readSoundSave(database, id, "previous")))?.save;
    if (save) saves.push({ id, slot, savedAt, save });
    const title = slot ?? summary?.title ?? "A save";
    if (!save) faults.push(`${title} is damaged, and is left out.`);
    else if ("error" in latest) faults.push(`${title} could be read only up to turn ${save.summary.turn}.`);
  }
  return saves;
}
