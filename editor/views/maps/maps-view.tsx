import { useSignalEffect } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { BarStatus } from "../../shell/bar.tsx";
import { route } from "../../ui/route.ts";
import { refreshProfiles } from "../../project/profiles.ts";
import { DropZone } from "../../ui/drop-zone.tsx";
import { StorageWarning } from "../../project/drafts/storage-warning.tsx";
import { openDrafts } from "../../project/drafts/draft-actions.ts";
import { address, adjust, remember } from "./state/address.ts";
import { followDesign } from "./state/design.ts";
import { followFile } from "./state/follow-file.ts";
import { importFiles, importPaste } from "./state/importing.ts";
import { LevelActions } from "./level-actions.tsx";
import { DesignTable } from "./recipe-editor.tsx";
import { VaultEditor } from "./vault/vault-editor.tsx";
import { SaveDialog, saving } from "./components/save-dialog.tsx";
import { seed } from "./state/subject.ts";
import "../../ui/styles/panes.css";
import "../../ui/toggle.css";
import "./maps.css";

export function MapsView(): JSX.Element | null {
  const [isOpen, setOpen] = useState(false);
  useEffect(() => void Promise.all([openDrafts(), refreshProfiles()]).then(() => setOpen(true)), []);
  return isOpen ? <OpenView /> : null;
}

function OpenView(): JSX.Element {
  useEffect(followDesign, []);
  useEffect(followFile, []);
  useEffect(() => {
    addEventListener("paste", importPaste);
    return () => {
      removeEventListener("paste", importPaste);
      saving.value = undefined;
    };
  }, []);
  useSignalEffect(completeAddress);
  return (
    <DropZone class="maps" hint="Drop recipes or vaults" onFiles={importFiles}>
      <BarStatus>
        <LevelActions />
      </BarStatus>
      <StorageWarning />
      {address.value.kind === "vault" ? <VaultEditor /> : <DesignTable />}
      {saving.value && <SaveDialog {...saving.value} />}
    </DropZone>
  );
}

/** The address always names its subject and its seed, so that it can be passed on as it stands. */
function completeAddress(): void {
  const { view, params } = route.value;
  if (view !== "maps") return;
  if (params.has(address.value.kind) && params.get("seed")) remember(address.value);
  else adjust({ seed: seed.peek() });
}
