import { DatabaseBackup, Download, Upload } from "lucide-preact";
import type { JSX } from "preact";
import { pickFiles } from "../../ui/chosen-files.ts";
import { Menu } from "../../ui/menu.tsx";
import { notify } from "../../ui/notices.tsx";

/** In the bar of every view. What it runs is fetched only when it is used. */
export function BackupMenu({ load }: { readonly load: () => Promise<unknown> }): JSX.Element {
  const exportAll = async (): Promise<void> => (await load().then(() => import("./exporting.ts"))).exportEverything();
  const importAll = async (): Promise<void> => {
    const [chosen] = await pickFiles({ accept: ".zip" });
    if (chosen) await (await load().then(() => import("./importing.ts"))).importBackup(chosen.file);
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
  notify({
    tone: "error",
    topic: "backup",
    text: `That failed: ${error instanceof Error ? error.message : String(error)}`,
  });
}
