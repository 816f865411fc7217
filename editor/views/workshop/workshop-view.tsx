import { Hammer, Trash2 } from "lucide-preact";
import type { ComponentType, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import * as z from "zod/mini";
import { BarStatus } from "../../ui/bar-status.tsx";
import { Button } from "../../ui/button.tsx";
import { DropZone } from "../../project/dropping/drop-zone.tsx";
import { EmptyState } from "../../ui/empty-state.tsx";
import { remembered } from "../../ui/remembered.ts";
import { Splitter } from "../../ui/splitter.tsx";
import { TabRow } from "../../ui/tab-row.tsx";
import { StorageWarning } from "../../project/storage-warning.tsx";
import { Welcome } from "./welcome.tsx";
import { showBin } from "./bin/bin-dialog.tsx";
import { createCodePane } from "./code/code-pane.tsx";
import { DraftStatus } from "./draft-status.tsx";
import { askNewMod } from "./files/new-mod-dialog.tsx";
import { createFilesPane } from "./files/files-pane.tsx";
import { importFiles } from "./files/importing.ts";
import { Workshop } from "./state/workshop.ts";
import type { Project } from "../../project/project.ts";
import { createPreviewPane } from "./preview/preview-pane.tsx";
import { createToolsPane } from "./tools/tools-pane.tsx";
import { PANES } from "../../project/drafts/workspace.ts";
import { useWorkshop, WorkshopContext } from "./state/context.ts";
import { followProject } from "./state/follow-project.ts";
import { createSearchTool } from "./search/search-tool.tsx";
import "../../ui/styles/panes.css";
import "./workshop.css";

export function createWorkshopView(project: Project): ComponentType {
  const { hasDraft, shownPane } = project.workspace;
  const workshop = new Workshop(project);
  const FilesPane = createFilesPane(workshop);
  const search = createSearchTool(workshop);
  const CodePane = createCodePane(workshop, search.start);
  const ToolsPane = createToolsPane(workshop, search);
  const PreviewPane = createPreviewPane(workshop);
  const welcomed = remembered("workshop/welcomed", z.boolean(), false);
  const filesWidth = remembered("workshop/files-width", z.number(), 15);
  const previewWidth = remembered("workshop/preview-width", z.number(), 38);
  const toolsHeight = remembered("workshop/tools-height", z.number(), 22);

  return function WorkshopView() {
    const [isOpen, setOpen] = useState(false);
    useEffect(() => void project.openDrafts().then(() => setOpen(true)), []);
    useEffect(() => (isOpen ? followProject(workshop) : undefined), [isOpen]);
    useEffect(() => workshop.closeModal, []);
    if (!isOpen) return null;

    const sizes = {
      "--files": `${filesWidth.value}%`,
      "--preview": `${previewWidth.value}%`,
      "--tools": `${toolsHeight.value}%`,
    };
    return (
      <WorkshopContext.Provider value={workshop}>
        <DropZone
          class="workshop"
          hint="Drop Lua, monsters, recipes, vaults, sprite sheets, a whole mod or a record"
          onFiles={(files) => importFiles(workshop, files)}
        >
          <BarStatus>
            <DraftStatus />
          </BarStatus>
          <StorageWarning />
          <Welcome welcomed={welcomed} />
          <div class="workshop-panes" style={sizes} data-shown={shownPane.value}>
            <FilesPane />
            <Splitter label="Width of the files" side="left" size={filesWidth} min={10} max={28} />
            <div class="workshop-middle">
              <CodePane />
              <Splitter label="Height of the tools" side="bottom" size={toolsHeight} min={6} max={70} />
              <ToolsPane />
            </div>
            <Splitter label="Width of the preview" side="right" size={previewWidth} min={22} max={58} />
            {hasDraft.value ? <PreviewPane /> : <NoDraft />}
          </div>
          <div class="workshop-switch">
            <TabRow label="Panes" names={PANES} shown={shownPane.value} onShow={(name) => (shownPane.value = name)} />
          </div>
          {workshop.modal.value}
        </DropZone>
      </WorkshopContext.Provider>
    );
  };
}

function NoDraft(): JSX.Element {
  const workshop = useWorkshop();
  const start = (
    <>
      <Button look="primary" onClick={() => askNewMod(workshop)}>
        New mod
      </Button>
      <Button icon={Trash2} onClick={() => showBin(workshop)}>
        Open the bin
      </Button>
    </>
  );
  return (
    <EmptyState icon={Hammer} title="You have no drafts" actions={start}>
      Start a mod, copy a bundled one, or drop a zip here. It runs on this side as you type. Deleted drafts are in the
      bin.
    </EmptyState>
  );
}
