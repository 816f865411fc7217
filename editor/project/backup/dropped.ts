import { BACKUP_INDEX } from "../../../src/formats/pack/backup.ts";
import type { ChosenFile } from "../../ui/chosen-files.ts";
import type { Project } from "../project.ts";

/** The index is a backup's last entry, so its name stands just before the end of the zip. */
const TAIL_BYTES = 256;

/** Imports the backups among dropped files, which would otherwise pass for packs of mods. Gives the other files. */
export async function importDroppedBackups(
  loadProject: () => Project | Promise<Project>,
  chosen: readonly ChosenFile[],
): Promise<ChosenFile[]> {
  const rest: ChosenFile[] = [];
  for (const each of chosen) {
    const isBackup =
      /^[^/]*\.zip$/i.test(each.path) && (await each.file.slice(-TAIL_BYTES).text()).includes(BACKUP_INDEX);
    if (isBackup) await (await import("./importing.ts")).importBackup(await loadProject(), each.file);
    else rest.push(each);
  }
  return rest;
}
