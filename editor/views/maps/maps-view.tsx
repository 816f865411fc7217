import { useSignalEffect } from "@preact/signals";
import type { ComponentType, JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { Project } from "../../project/project.ts";
import { StorageWarning } from "../../project/storage-warning.tsx";
import type { PlayGame } from "../../sharing/receiving.ts";
import { BarStatus } from "../../ui/bar-status.tsx";
import { cleanups, listen } from "../../ui/cleanup.ts";
import { DropZone } from "../../project/dropping/drop-zone.tsx";
import { useAwaited } from "../../ui/use-awaited.ts";
import { SaveDialog } from "./components/save-dialog.tsx";
import { LevelActions } from "./level-actions.tsx";
import { RecipeEditor } from "./recipe-editor.tsx";
import { Maps, MapsContext } from "./state/maps.ts";
import { followFile } from "./state/follow-file.ts";
import { importFiles, importPaste } from "./state/importing.ts";
import { VaultEditor } from "./vault/vault-editor.tsx";
import { createVaultPainter } from "./vault/vault-painter.ts";
import "../../ui/styles/panes.css";
import "../../ui/toggle.css";
import "./maps.css";

export function createMapsView(project: Project, playGame: PlayGame): ComponentType {
  const maps = new Maps(project, playGame);
  const vault = createVaultPainter(maps);

  function OpenView(): JSX.Element {
    const paste = (event: ClipboardEvent): void => importPaste(maps, event);
    const closeDialog = (): void => void (maps.newFile.value = undefined);
    useEffect(() => cleanups(maps.levels.follow(), followFile(maps), listen(window, "paste", paste), closeDialog), []);
    useSignalEffect(() => maps.route.complete(maps.seed.peek()));
    return (
      <MapsContext.Provider value={maps}>
        <DropZone
          class="maps"
          hint="Drop recipes, vaults or another tool's maps"
          onFiles={(files) => importFiles(maps, files)}
        >
          <BarStatus>
            <LevelActions />
          </BarStatus>
          <StorageWarning />
          {maps.route.address.value.kind === "vault" ? <VaultEditor {...vault} /> : <RecipeEditor />}
          {maps.newFile.value && <SaveDialog {...maps.newFile.value} />}
        </DropZone>
      </MapsContext.Provider>
    );
  }

  return function MapsView() {
    const isOpen = useAwaited(() => Promise.all([project.openDrafts(), project.profiles.refresh()]), []);
    return isOpen ? <OpenView /> : null;
  };
}
