import { Download, TriangleAlert } from "lucide-preact";
import type { JSX } from "preact";
import { Button } from "../../ui/button.tsx";
import { exportAllDrafts } from "./draft-actions.ts";
import { draftStore } from "./drafts.ts";

/** A banner for the views that edit drafts, shown while edits cannot be stored. */
export function StorageWarning(): JSX.Element | null {
  const failure = draftStore.failure.value;
  if (!failure) return null;
  return (
    <div class="banner banner-error" role="alert">
      <TriangleAlert aria-hidden="true" />
      <p>{failure.message} You can go on working, but your changes are not saved. Download them before you leave.</p>
      <Button onClick={() => draftStore.retry()}>Try again</Button>
      <Button look="primary" icon={Download} onClick={exportAllDrafts}>
        Download drafts
      </Button>
    </div>
  );
}
