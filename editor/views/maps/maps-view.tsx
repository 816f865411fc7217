import { useSignalEffect } from "@preact/signals";
import type { ComponentType, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { BarStatus } from "../../ui/bar-status.tsx";
import { refreshProfiles } from "../../project/profiles.ts";
import { DropZone } from "../../ui/drop-zone.tsx";
import { StorageWarning } from "../../project/storage-warning.tsx";
import { openDrafts } from "../../project/drafts/draft-actions.ts";
import { followFile } from "./state/follow-file.ts";
import { importFiles, importPaste } from "./state/importing.ts";
import { LevelActions } from "./level-actions.tsx";
import { createRecipeEditor } from "./recipe-editor.tsx";
import { createVaultEditor } from "./vault/vault-editor.tsx";
import { SaveDialog } from "./components/save-dialog.tsx";
import { MapsContext } from "./state/context.ts";
import { Maps } from "./state/maps.ts";
import "../../ui/styles/panes.css";
import "../../ui/toggle.css";
import "./maps.css";

export function createMapsView(): ComponentType {
  const maps = new Maps();
  const [RecipeEditor, VaultEditor] = [createRecipeEditor(maps), createVaultEditor(maps)];

  function OpenView(): JSX.Element {
    useEffect(() => maps.levels.follow(), []);
    useEffect(() => followFile(maps), []);
    useEffect(() => {
      const paste = (event: ClipboardEvent): void => importPaste(maps, event);
      addEventListener("paste", paste);
      return () => {
        removeEventListener("paste", paste);
        maps.newFile.value = undefined;
      };
    }, []);
    useSignalEffect(() => maps.route.complete(maps.seed.peek()));
    return (
      <MapsContext.Provider value={maps}>
        <DropZone class="maps" hint="Drop recipes or vaults" onFiles={(files) => importFiles(maps, files)}>
          <BarStatus>
            <LevelActions maps={maps} />
          </BarStatus>
          <StorageWarning />
          {maps.route.address.value.kind === "vault" ? <VaultEditor /> : <RecipeEditor />}
          {maps.newFile.value && <SaveDialog {...maps.newFile.value} />}
        </DropZone>
      </MapsContext.Provider>
    );
  }

  return function MapsView() {
    const [isOpen, setOpen] = useState(false);
    useEffect(() => void Promise.all([openDrafts(), refreshProfiles()]).then(() => setOpen(true)), []);
    return isOpen ? <OpenView /> : null;
  };
}

// TEMPORARY: until the shell calls createMapsView.
export const MapsView = createMapsView();
