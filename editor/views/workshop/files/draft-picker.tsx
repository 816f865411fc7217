import { ArchiveRestore, Download, Ellipsis, FileUp, FolderUp, History, Link, Plus, Trash2 } from "lucide-preact";
import type { JSX } from "preact";
import { downloadZip } from "../../../sharing/downloads.ts";
import { useProject } from "../../../project/project.ts";
import type { Draft } from "../../../project/drafts/drafts-store.ts";
import { pickFiles } from "../../../ui/chosen-files.ts";
import { Menu } from "../../../ui/menu.tsx";
import { showBin } from "../bin/bin-dialog.tsx";
import { showHistory } from "../history/history-dialog.tsx";
import { askDependencies } from "./dependencies-dialog.tsx";
import { importFiles } from "./importing.ts";
import { askNewMod } from "./new-mod-dialog.tsx";
import { useWorkshop } from "../state/context.ts";

export function DraftPicker(): JSX.Element {
  const { actions, drafts, workspace } = useProject();
  const workshop = useWorkshop();
  const open = workspace.draft.value;
  const pick = (options: Parameters<typeof pickFiles>[0]) => (): void =>
    void pickFiles(options).then((files) => importFiles(workshop, files));
  return (
    <div class="pane-head">
      <select
        class="field draft-select"
        aria-label="Draft"
        disabled={!open}
        value={open?.key}
        onChange={(event) => workspace.chooseDraft(event.currentTarget.value)}
      >
        {!open && <option>No drafts</option>}
        {drafts.all.value.map((each) => (
          <option key={each.key} value={each.key}>
            {labelOf(each, drafts.all.value)}
          </option>
        ))}
      </select>
      <Menu
        label="Drafts"
        icon={Ellipsis}
        items={[
          { label: "New mod…", icon: Plus, run: () => askNewMod(workshop) },
          { label: "Import a zip or files…", icon: FileUp, run: pick({ multiple: true }) },
          { label: "Import a folder…", icon: FolderUp, run: pick({ folder: true }) },
          {
            label: "Dependencies…",
            icon: Link,
            disabled: !open,
            run: () => open && askDependencies(workshop, open.key),
          },
          {
            label: "History…",
            icon: History,
            disabled: !open,
            run: () => open && showHistory(workshop, { source: open.key, path: "" }),
          },
          { label: "Export as a zip", icon: Download, disabled: !open, run: () => open && downloadZip([open]) },
          { label: "Delete this draft", icon: Trash2, disabled: !open, run: () => open && actions.deleteDraft(open) },
          { label: "Bin…", icon: ArchiveRestore, run: () => showBin(workshop) },
        ]}
      />
    </div>
  );
}

/** Drafts of one mod are told apart by their age. */
export function labelOf(own: Draft, drafts: readonly Draft[]): string {
  const place = drafts.filter(({ name }) => name === own.name).indexOf(own);
  return place === 0 ? own.name : `${own.name} (${place + 1})`;
}
