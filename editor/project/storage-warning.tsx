import { Download, TriangleAlert } from "lucide-preact";
import type { JSX } from "preact";
import { writeWholeZip } from "../../src/formats/pack/archive.ts";
import { Button } from "../ui/button.tsx";
import { download } from "../ui/download.ts";
import { useProject } from "./project.ts";

/** A banner for as long as the drafts cannot be stored. */
export function StorageWarning(): JSX.Element | null {
  const { drafts } = useProject();
  const failure = drafts.failure.value;
  if (!failure) return null;
  const downloadAll = (): void => download("tallow-drafts.zip", writeWholeZip(drafts.all.peek()), "application/zip");
  return (
    <div class="banner banner-error" role="alert">
      <TriangleAlert aria-hidden="true" />
      <p>{failure.message} You can go on working, but your changes are not saved. Download them before you leave.</p>
      <Button onClick={() => drafts.retry()}>Try again</Button>
      <Button look="primary" icon={Download} onClick={downloadAll}>
        Download drafts
      </Button>
    </div>
  );
}
