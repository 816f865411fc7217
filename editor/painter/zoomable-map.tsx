import { Maximize, ZoomIn, ZoomOut } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Point } from "../../src/protocol/command.ts";
import type { MapView } from "../../src/protocol/frame.ts";
import { IconButton } from "../ui/button.tsx";
import { token } from "../ui/token.ts";
import { type Decoration, MapCanvas } from "./map-canvas.ts";
import type { Painter } from "./painter.ts";
import "./zoomable-map.css";

/** What the main button does in place of panning. Its cells are always on the map. */
type Pen = Pick<Painter<unknown>, "down" | "move" | "up" | "tap" | "cancel">;

interface ZoomableMapProps {
  readonly label: string;
  readonly picture: MapView;
  readonly decorations: readonly Decoration[];
  readonly describe: (cell: Point) => readonly string[];
  readonly pen?: Pen;
  readonly isStale?: boolean;
  readonly children?: ComponentChildren;
}

const MARGIN = 16;
const ZOOM_STEP = 1.4;
const PAN_STEP = 80;
const ARROWS = new Map([
  ["ArrowLeft", { x: -1, y: 0 }],
  ["ArrowRight", { x: 1, y: 0 }],
  ["ArrowUp", { x: 0, y: -1 }],
  ["ArrowDown", { x: 0, y: 1 }],
]);
const KEYS = "Arrows move from cell to cell, and pan with Shift. + and - zoom, and 0 fits.";

/** A large map to pan, zoom and point at, with the mouse or the keyboard. */
export function ZoomableMap(props: ZoomableMapProps): JSX.Element {
  const { label, picture, decorations, describe, pen, isStale, children } = props;
  const canvas = useRef<HTMLCanvasElement>(null);
  const map = useRef<MapCanvas | undefined>(undefined);
  const drag = useRef<{ readonly from: Point; readonly draws: boolean } | undefined>(undefined);
  const [wanted, setCursor] = useState<Point>();
  const isOnMap = ({ x, y }: Point): boolean => x >= 0 && y >= 0 && x < picture.width && y < picture.height;
  const cursor = wanted && isOnMap(wanted) ? wanted : undefined;
  const onMap = ({ x, y }: Point): Point => ({
    x: Math.min(Math.max(x, 0), picture.width - 1),
    y: Math.min(Math.max(y, 0), picture.height - 1),
  });

  useLayoutEffect(() => {
    if (canvas.current) map.current = new MapCanvas(canvas.current, MARGIN);
    return () => map.current?.close();
  }, []);
  useLayoutEffect(() => {
    map.current?.show(picture, cursor ? [...decorations, outline(cursor)] : decorations);
  }, [picture, decorations, cursor]);

  const point = (event: PointerEvent): Point | undefined => {
    const cell = map.current?.cellAt(placeOf(event));
    if (cell?.x !== wanted?.x || cell?.y !== wanted?.y) setCursor(cell);
    return cell;
  };
  const press = (event: PointerEvent): void => {
    if (!event.isPrimary) return;
    canvas.current?.setPointerCapture(event.pointerId);
    const cell = point(event);
    const draws = pen !== undefined && cell !== undefined && isOnMap(cell) && event.button === 0 && !event.shiftKey;
    drag.current = { from: placeOf(event), draws };
    if (draws) pen.down(cell);
  };
  const move = (event: PointerEvent): void => {
    if (!event.isPrimary) return;
    const [held, place] = [drag.current, placeOf(event)];
    if (held && !held.draws) {
      map.current?.pan(place.x - held.from.x, place.y - held.from.y);
      drag.current = { from: place, draws: false };
    }
    const cell = point(event);
    if (held?.draws && cell) pen?.move(onMap(cell));
  };
  const release = (): void => {
    if (drag.current?.draws) pen?.up();
    drag.current = undefined;
  };
  const roll = (event: WheelEvent): void => {
    event.preventDefault();
    const pixels = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? event.deltaY : event.deltaY * 30;
    map.current?.zoom(Math.exp(-pixels / 400), placeOf(event));
  };
  const type = (event: KeyboardEvent): void => {
    const { key } = event;
    const arrow = ARROWS.get(key);
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (arrow && event.shiftKey) map.current?.pan(-arrow.x * PAN_STEP, -arrow.y * PAN_STEP);
    else if (arrow) {
      const middle = { x: picture.width >> 1, y: picture.height >> 1 };
      const next = cursor ? onMap({ x: cursor.x + arrow.x, y: cursor.y + arrow.y }) : middle;
      setCursor(next);
      map.current?.reveal(next);
      pen?.move(next);
    } else if (key === "+" || key === "=") map.current?.zoom(ZOOM_STEP);
    else if (key === "-") map.current?.zoom(1 / ZOOM_STEP);
    else if (key === "0") map.current?.fit();
    else if (key === "Escape" && pen) pen.cancel();
    else if ((key === " " || key === "Enter") && pen && cursor) pen.tap(cursor);
    else return;
    event.preventDefault();
  };

  return (
    <div class="map-area" data-stale={isStale || undefined}>
      <canvas
        ref={canvas}
        class={`map-picture ${pen ? "map-picture-pen" : "map-picture-hand"}`}
        role="application"
        tabIndex={0}
        aria-label={label}
        aria-description={pen ? `${KEYS} Space paints.` : KEYS}
        onPointerDown={press}
        onPointerMove={move}
        onLostPointerCapture={release}
        onPointerLeave={(event) => event.pointerType === "mouse" && setCursor(undefined)}
        onContextMenu={(event) => pen && event.preventDefault()}
        onWheel={roll}
        onKeyDown={type}
      />
      <div class="map-cell" role="status" aria-label="Cell" data-empty={!cursor || undefined}>
        {cursor && <b>{`${cursor.x + 1}, ${cursor.y + 1}`}</b>}
        {cursor && describe(cursor).map((line, index) => <p key={index}>{line}</p>)}
      </div>
      <div class="map-zoom">
        <IconButton icon={ZoomOut} label="Zoom out (-)" onClick={() => map.current?.zoom(1 / ZOOM_STEP)} />
        <IconButton icon={ZoomIn} label="Zoom in (+)" onClick={() => map.current?.zoom(ZOOM_STEP)} />
        <IconButton icon={Maximize} label="Fit the whole map (0)" onClick={() => map.current?.fit()} />
      </div>
      {children}
    </div>
  );
}

function outline({ x, y }: Point): Decoration {
  return (context, { left, top, cell }) => {
    context.lineWidth = Math.round(devicePixelRatio * 1.5);
    context.strokeStyle = token("text");
    context.strokeRect(left + x * cell, top + y * cell, cell, cell);
  };
}

function placeOf({ offsetX, offsetY }: MouseEvent): Point {
  return { x: offsetX, y: offsetY };
}
