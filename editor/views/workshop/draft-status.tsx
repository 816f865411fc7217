import { Download, Gamepad2 } from "lucide-preact";
import type { JSX } from "preact";
import { readManifest } from "../../../src/formats/mod/mod-source.ts";
import { downloadZip } from "../../sharing/downloads.ts";
import { isFolderDraft } from "../../sharing/folder-keys.ts";
import { ShareButton } from "../../sharing/share-button.tsx";
import { navigate } from "../../ui/route.ts";
import { useProject } from "../../project/project.ts";
import { Button } from "../../ui/button.tsx";

/** The Workshop's corner of the bar. */
export function DraftStatus(): JSX.Element | null {
  const { drafts, profiles, workspace } = useProject();
  const open = workspace.draft.value;
  if (!open) return null;
  const failed = drafts.failure.value !== undefined;
  return (
    <>
      <p class="draft-status truncated faint">
        <b>{open.name}</b> {readManifest(open).manifest?.version} ·{" "}
        {isFolderDraft(open.key) && <span title="Edits made here are not written to it">follows its folder · </span>}
        <span data-severity={failed ? "error" : undefined}>
          {failed ? "not saved" : drafts.unsaved.value ? "saving" : "saved"}
        </span>
      </p>
      <Button look="quiet" icon={Download} title="Download this mod as a zip" onClick={() => downloadZip([open])}>
        Export
      </Button>
      <ShareButton look="quiet" offer={() => ({ chosen: [open], settings: profiles.active.peek().settings })} />
      <Button look="primary" icon={Gamepad2} onClick={() => navigate("play", { draft: open.key })}>
        Play this mod
      </Button>
    </>
  );
}
