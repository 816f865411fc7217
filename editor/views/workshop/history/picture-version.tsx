import type { JSX } from "preact";
import { checkPicture } from "../../../../src/formats/picture/tile.ts";
import { PictureCanvas } from "../sprites/picture-canvas.tsx";

/** A small picture is enlarged up to about this many CSS pixels. */
const ROOM = 400;

/** Stands in for the lines that differ, when the file is a PNG. */
export function PictureVersion({ bytes }: { readonly bytes: Uint8Array }): JSX.Element {
  const picture = checkPicture(bytes, "sheet");
  if ("problem" in picture) return <p class="faint">This version {picture.problem}</p>;
  const zoom = Math.min(16, Math.max(1, Math.floor(ROOM / Math.max(picture.width, picture.height))));
  return (
    <div class="picture-room scrolls" role="group" aria-label="What restoring would bring back" tabIndex={0}>
      <PictureCanvas label="This version" bytes={bytes} size={picture} zoom={zoom} />
    </div>
  );
}
