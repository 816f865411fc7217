import { Download, Grid3x3, ImageOff } from "lucide-preact";
import type { JSX } from "preact";
import { checkPicture } from "../../../../src/formats/picture/tile.ts";
import { type FileAddress, fileName } from "../../../project/drafts/file-address.ts";
import { Button } from "../../../ui/button.tsx";
import { download } from "../../../ui/download.ts";
import { EmptyState } from "../../../ui/empty-state.tsx";
import { useWorkshop } from "../state/context.ts";
import { PictureCanvas } from "./picture-canvas.tsx";

/** A small picture is enlarged up to about this many CSS pixels. */
const ROOM = 520;

/** Stands in for the code editor when the open file is a PNG. */
export function PictureFile({ file }: { readonly file: FileAddress }): JSX.Element | null {
  const workshop = useWorkshop();
  const [bytes, name] = [workshop.project.sources.bytesAt(file), fileName(file.path)];
  if (!bytes) return null;
  const picture = checkPicture(bytes, "sheet");
  const save = (
    <Button icon={Download} onClick={() => download(name, bytes)}>
      Download
    </Button>
  );
  if ("problem" in picture) {
    return (
      <EmptyState icon={ImageOff} title={`${name} cannot be shown`} actions={save}>
        It {picture.problem} It stays in the mod exactly as it is.
      </EmptyState>
    );
  }
  const { width, height } = picture;
  const zoom = Math.min(16, Math.max(1, Math.floor(ROOM / Math.max(width, height))));
  return (
    <div class="picture-file">
      <div class="picture-bar">
        <span class="faint">
          {width}×{height}
        </span>
        <Button icon={Grid3x3} onClick={() => workshop.openSheet(file)}>
          Open in Sprites
        </Button>
        {save}
      </div>
      <div class="picture-room scrolls" role="group" aria-label="Picture" tabIndex={0}>
        <PictureCanvas label={name} bytes={bytes} size={picture} zoom={zoom} />
      </div>
    </div>
  );
}
