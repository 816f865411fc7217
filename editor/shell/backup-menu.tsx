import { DatabaseBackup, Download, Upload } from "lucide-preact";
import type { JSX } from "preact";
import { pickFiles } from "../ui/chosen-files.ts";
import { Menu } from "../ui/menu.tsx";
import { notify } from "../ui/notices.tsx";
import type { AppState } from "./app-state.ts";
import { messageOf } from "../ui/error-message.ts";

/** In the bar of every view. What it runs is fetched only when it is used. */
export function BackupMenu({ app }: { readonly app: AppState }): JSX.Element {
  const exportAll = async (): Promise<void> => {
    const [{ exportEverything }, { project, session }, drafts] = await Promise.all([
      import("./export-backup.ts"),
      app.play(),
      app.drafts(),
    ]);
    await exportEverything(project, drafts, session.game.peek());
  };
  const importAll = async (): Promise<void> => {
    const [chosen] = await pickFiles({ accept: ".zip" });
    if (!chosen) return;
    const [{ importBackup }, project] = await Promise.all([import("../project/backup/importing.ts"), app.project()]);
    await importBackup(project, chosen.file);
  };
  return (
    <Menu
      label="Backup"
      showsLabel
      icon={DatabaseBackup}
      items={[
        { label: "Export everything", icon: Download, run: () => void exportAll().catch(report) },
        { label: "Import a backup…", icon: Upload, run: () => void importAll().catch(report) },
      ]}
    />
  );
}

function report(error: unknown): void {
  notify({ tone: "error", topic: "backup", text: `That failed: ${messageOf(error)}` });
}
