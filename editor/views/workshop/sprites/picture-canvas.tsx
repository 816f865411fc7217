import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { PixelSize } from "../../../../src/formats/picture/sheet-grid.ts";
import { context2d } from "../../../render/atlas.ts";
import { decodePicture } from "../../../render/decoded-pictures.ts";
import "./picture.css";

interface PictureCanvasProps {
  readonly label: string;
  readonly bytes: Uint8Array;
  readonly size: PixelSize;
  /** CSS pixels for each of the picture's. */
  readonly zoom: number;
}

/** A PNG with sharp pixels, over a chequer that shows where it is clear. */
export function PictureCanvas({ label, bytes, size, zoom }: PictureCanvasProps): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [unreadable, setUnreadable] = useState<Uint8Array>();
  useEffect(() => {
    let isWanted = true;
    void decodePicture(bytes).then((image) => {
      if (isWanted && canvas.current) {
        [canvas.current.width, canvas.current.height] = [size.width, size.height];
        if (image) context2d(canvas.current).drawImage(image, 0, 0);
        else setUnreadable(bytes);
      }
      image?.close();
    });
    return () => void (isWanted = false);
  }, [bytes]);
  const style = { width: `${size.width * zoom}px`, height: `${size.height * zoom}px` };
  return (
    <>
      <canvas ref={canvas} class="picture-canvas chequered" style={style} role="img" aria-label={label} />
      {unreadable === bytes && <p role="alert">This browser cannot read {label}. It is damaged inside.</p>}
    </>
  );
}
