import { ArchiveRestore, Download, Ellipsis, FileUp, FolderUp, History, Link, Plus, Trash2 } from "lucide-preact";
import type { JSX } from "preact";
import { downloadZip } from "../../../sharing/downloads.ts";
import type { Draft } from "../../../project/drafts/drafts-store.ts";
import { pickFiles } from "../../../ui/chosen-files.ts";
import { Menu } from "../../../ui/menu.tsx";
import { showBin } from "../bin/bin-dialog.tsx";
import { showHistory } from "../history/history-dialog.tsx";
import { askDependencies } from "./dependencies-dialog.tsx";
import { importFiles } from "./importing.ts";
import { askNewMod } from "./new-mod-dialog.tsx";
import { useWorkshop } from "../state/context.ts";
import { Select } from "../../../ui/select.tsx";

export function DraftPicker(): JSX.Element {
  const workshop = useWorkshop();
  const { actions, drafts, workspace } = workshop.project;
  const open = workspace.draft.value;
  const ofDraft = (run: (draft: Draft) => void): { disabled: boolean; run: () => void } => ({
    disabled: !open,
    run: () => open && run(open),
  });
  const pick = (options: Parameters<typeof pickFiles>[0]) => (): void =>
    void pickFiles(options).then((files) => importFiles(workshop, files));
  return (
    <div class="pane-head">
      <Select
        label="Draft"
        disabled={!open}
        value={open?.key ?? ""}
        none={open ? undefined : "No drafts"}
        options={drafts.all.value.map((each) => ({ value: each.key, label: labelOf(each, drafts.all.value) }))}
        onChoose={(key) => workspace.chooseDraft(key)}
      />
      <Menu
        label="Drafts"
        icon={Ellipsis}
        items={[
          { label: "New mod…", icon: Plus, run: () => askNewMod(workshop) },
          { label: "Import a zip or files…", icon: FileUp, run: pick({ multiple: true }) },
          { label: "Import a folder…", icon: FolderUp, run: pick({ folder: true }) },
          { label: "Dependencies…", icon: Link, ...ofDraft(({ key }) => askDependencies(workshop, key)) },
          {
            label: "History…",
            icon: History,
            ...ofDraft(({ key }) => showHistory(workshop, { source: key, path: "" })),
          },
          { label: "Export as a zip", icon: Download, ...ofDraft((draft) => downloadZip([draft])) },
          { label: "Delete this draft", icon: Trash2, ...ofDraft((draft) => actions.deleteDraft(draft)) },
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
