import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { WallQuestion } from "../../../src/formats/importing/wall-question.ts";
import type { Image } from "../../../src/formats/picture/png.ts";
import { Button } from "../../ui/button.tsx";
import { counted } from "../../ui/counted.ts";
import { Dialog, DialogActions } from "../../ui/dialog.tsx";
import { showDialog } from "../../ui/show-dialog.ts";
import "./ask-walls.css";

type Answer = ReadonlySet<number> | undefined;

/** Red, green, blue and opacity. */
const WALL_TINT = [255, 70, 50, 150];

/** The tiles that the user picks as a map's walls. Undefined if the user cancels. */
export function askWalls(question: WallQuestion): Promise<Answer> {
  return showDialog<Answer>((close) => <WallsDialog question={question} close={close} />);
}

function WallsDialog({
  question,
  close,
}: {
  readonly question: WallQuestion;
  readonly close: (answer: Answer) => void;
}): JSX.Element {
  const { file, width, height, tiles, overview } = question;
  const [picked, setPicked] = useState(question.guess);
  const { mask, walls } = useMemo(() => {
    const cells = question.wallsOf(picked);
    const pixels = new Uint8Array(4 * cells.length);
    for (let cell = 0; cell < cells.length; cell++) if (cells[cell] === 1) pixels.set(WALL_TINT, 4 * cell);
    return { mask: { width, height, pixels }, walls: cells.reduce((sum, it) => sum + it, 0) };
  }, [picked]);
  const pick = (gid: number, isWall: boolean): void =>
    setPicked((now) =>
      now.has(gid) === isWall ? now : new Set(isWall ? [...now, gid] : [...now].filter((it) => it !== gid)),
    );
  // A drag does to every tile what it did to its first.
  const isAdding = useRef<boolean>(undefined);
  function drag({
    type,
    buttons,
    currentTarget,
    clientX,
    clientY,
  }: PointerEvent & { readonly currentTarget: HTMLElement }): void {
    if (buttons !== 1) return void (isAdding.current = undefined);
    const box = currentTarget.getBoundingClientRect();
    const along = (share: number, cells: number): number => Math.max(0, Math.min(cells - 1, Math.floor(share * cells)));
    const gid = question.gidAt(
      along((clientY - box.top) / box.height, height) * width + along((clientX - box.left) / box.width, width),
    );
    if (type === "pointerdown") isAdding.current = !picked.has(gid);
    if (isAdding.current !== undefined) pick(gid, isAdding.current);
  }
  const isAllWall = walls === width * height;
  return (
    <Dialog title={`The walls of ${file}`} onClose={() => close(undefined)}>
      <p>
        This map does not say where its walls are. Pick the tiles that nobody can walk through, in the list or by
        dragging over the map.
      </p>
      <div
        class="walls-preview"
        role="img"
        onPointerDown={drag}
        onPointerMove={drag}
        aria-label="The map, with its walls in red"
        style={{ "--shape": width / height }}
      >
        {overview && <Pixels image={overview} />}
        <Pixels image={mask} />
      </div>
      <div class="walls-tiles" role="group" aria-label="Tiles">
        {tiles.map(({ gid, label, count, image }) => (
          <button
            key={gid}
            type="button"
            aria-pressed={picked.has(gid)}
            aria-label={label}
            title={`${label}, on ${counted(count, "cell")}`}
            onClick={() => pick(gid, !picked.has(gid))}
          >
            {image ? <Pixels image={image} /> : <span>{gid === 0 ? "Empty" : gid}</span>}
          </button>
        ))}
      </div>
      <p role="status" data-severity={isAllWall ? "error" : undefined}>
        {isAllWall
          ? "Every cell is a wall. Leave some open."
          : `Walls: ${walls} of ${counted(width * height, "cell")}.`}
      </p>
      <DialogActions>
        <Button disabled={picked.size === 0} onClick={() => setPicked(new Set())}>
          Clear
        </Button>
        <Button onClick={() => close(undefined)}>Cancel</Button>
        <Button look="primary" disabled={isAllWall} onClick={() => close(picked)}>
          Import
        </Button>
      </DialogActions>
    </Dialog>
  );
}

function Pixels({ image }: { readonly image: Image }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const { width, height } = image;
  useLayoutEffect(() => {
    canvas.current
      ?.getContext("2d")
      ?.putImageData(new ImageData(new Uint8ClampedArray(image.pixels), width, height), 0, 0);
  }, [image]);
  return <canvas ref={canvas} width={width} height={height} />;
}
