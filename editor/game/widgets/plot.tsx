import { Maximize, ZoomIn, ZoomOut } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Point } from "../../../src/protocol/command.ts";
import type { Plot } from "../../../src/protocol/panel.ts";
import { type Camera, panned, type Size, zoomed } from "../../render/camera.ts";
import { watchViewport } from "../../render/viewport.ts";
import { IconButton } from "../../ui/button.tsx";
import { Choice } from "./choosing.tsx";
import { inColour, ItemText } from "../../render/text.tsx";

const ZOOM_STEP = 1.4;
/** How many times closer than a view of everything. */
const ZOOM = { least: 0.5, most: 12 };
/** CSS pixels left round the points, for their names. */
const MARGIN = { width: 90, height: 100 };
const LEAST_SPAN = 20;
/** In CSS pixels: how far a pointer may move and still click, and how far an arrow key pans. */
const [SLACK, STRIDE] = [5, 60];
/** A point with another this near below it has no room for its detail. */
const ROOM = { across: 60, down: 58 };
const ARROWS: Readonly<Record<string, Point>> = {
  ArrowLeft: { x: STRIDE, y: 0 },
  ArrowRight: { x: -STRIDE, y: 0 },
  ArrowUp: { x: 0, y: STRIDE },
  ArrowDown: { x: 0, y: -STRIDE },
};

export function PlotView({ plot }: { readonly plot: Plot }): JSX.Element {
  const element = useRef<HTMLDivElement>(null);
  const [size, setSize] = useState({ width: 1, height: 1 });
  const [moved, setCamera] = useState<Camera>();
  useLayoutEffect(() => (element.current ? watchViewport(element.current, setSize) : undefined), []);

  const whole = showingAll(plot.points, size);
  const limits = { smallest: whole.cell * ZOOM.least, largest: whole.cell * ZOOM.most };
  const camera = moved ?? whole;
  const change = (how: (from: Camera) => Camera): void => setCamera((last) => how(last ?? whole));
  const zoom = (factor: number, about = { x: 0, y: 0 }): void => change((from) => zoomed(from, factor, about, limits));
  const place = (point: Point): Point => ({
    x: size.width / 2 + (point.x - camera.x) * camera.cell,
    y: size.height / 2 + (point.y - camera.y) * camera.cell,
  });
  const fromMiddle = ({ clientX, clientY }: MouseEvent): Point => {
    const { left = 0, top = 0 } = element.current?.getBoundingClientRect() ?? {};
    return { x: clientX - left - size.width / 2, y: clientY - top - size.height / 2 };
  };

  const gesture = useRef({ pointers: new Map<number, Point>(), isDrag: false }).current;
  const follow = (event: PointerEvent): void => {
    const [last, now] = [gesture.pointers.get(event.pointerId), fromMiddle(event)];
    if (last === undefined || event.buttons === 0 || (!gesture.isDrag && gap(last, now) <= SLACK)) return;
    // With the pointer captured, letting go over a point is no click on it.
    element.current?.setPointerCapture(event.pointerId);
    gesture.isDrag = true;
    gesture.pointers.set(event.pointerId, now);
    const other = [...gesture.pointers].find(([id]) => id !== event.pointerId)?.[1];
    if (other) zoom(gap(now, other) / Math.max(1, gap(last, other)), other);
    else change((from) => panned(from, { x: now.x - last.x, y: now.y - last.y }));
  };
  const release = ({ pointerId }: PointerEvent): void => {
    gesture.pointers.delete(pointerId);
    gesture.isDrag &&= gesture.pointers.size > 0;
  };
  const press = (event: KeyboardEvent): void => {
    const way = ARROWS[event.key];
    if (way) change((from) => panned(from, way));
    else if (event.key === "+" || event.key === "-") zoom(event.key === "+" ? ZOOM_STEP : 1 / ZOOM_STEP);
    else return;
    event.preventDefault();
    event.stopPropagation();
  };

  const named = plot.points.filter(({ text }) => text !== "");
  const isCrowded = (point: Point): boolean =>
    named.some((other) => {
      const [across, down] = [Math.abs(other.x - point.x) * camera.cell, (other.y - point.y) * camera.cell];
      return other !== point && across < ROOM.across && down >= 0 && down < ROOM.down;
    });
  return (
    <div
      ref={element}
      class="game-plot"
      role="group"
      aria-label={plot.label}
      aria-description="Arrow keys pan. Plus and minus zoom."
      tabIndex={0}
      onKeyDown={press}
      onPointerDown={(event) => gesture.pointers.set(event.pointerId, fromMiddle(event))}
      onPointerMove={follow}
      onPointerUp={release}
      onPointerCancel={release}
      onWheel={(event) => {
        event.preventDefault();
        zoom(event.deltaY < 0 ? 1.15 : 1 / 1.15, fromMiddle(event));
      }}
    >
      <svg aria-hidden="true">
        {plot.points.map(({ ring, colour, ...point }, index) => {
          const { x, y } = place(point);
          return ring === undefined ? null : (
            <circle key={index} cx={x} cy={y} r={ring * camera.cell} style={inColour(colour)} />
          );
        })}
        {plot.lines.map(({ from, to, colour }, index) => {
          const [a, b] = [place(from), place(to)];
          return <line key={index} x1={a.x} y1={a.y} x2={b.x} y2={b.y} style={inColour(colour)} />;
        })}
      </svg>
      {plot.points.map((point) => {
        const { x, y } = place(point);
        const isOutside = x < 0 || y < 0 || x > size.width || y > size.height;
        return (
          <div
            key={`${point.x} ${point.y} ${point.text}`}
            class={isCrowded(point) ? "game-crowded" : undefined}
            onFocusIn={() => isOutside && change((from) => ({ ...from, x: point.x, y: point.y }))}
          >
            <Choice handles={point} class="game-point" style={{ left: `${x}px`, top: `${y}px` }}>
              <ItemText item={point} />
            </Choice>
          </div>
        );
      })}
      <div class="game-tools">
        <IconButton icon={ZoomOut} label="Zoom out" onClick={() => zoom(1 / ZOOM_STEP)} />
        <IconButton icon={ZoomIn} label="Zoom in" onClick={() => zoom(ZOOM_STEP)} />
        <IconButton icon={Maximize} label="Show all" onClick={() => setCamera(undefined)} />
      </div>
    </div>
  );
}

/** A unit of the plot is the camera's cell. */
function showingAll(points: readonly Point[], size: Size): Camera {
  const along = (axis: "x" | "y", room: number): { middle: number; cell: number } => {
    const values = points.map((point) => point[axis]);
    const [least, most] = values.length === 0 ? [0, 0] : [Math.min(...values), Math.max(...values)];
    return { middle: (least + most) / 2, cell: Math.max(50, room) / Math.max(LEAST_SPAN, most - least) };
  };
  const [across, down] = [along("x", size.width - MARGIN.width), along("y", size.height - MARGIN.height)];
  return { x: across.middle, y: down.middle, cell: Math.min(across.cell, down.cell) };
}

function gap(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}
