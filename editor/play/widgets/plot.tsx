import { Maximize, ZoomIn, ZoomOut } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Point } from "../../../src/protocol/command.ts";
import type { Plot } from "../../../src/protocol/panel.ts";
import { watchViewport } from "../../render/viewport.ts";
import { IconButton } from "../../ui/button.tsx";
import { Choice } from "./choosing.tsx";
import { inColour, ItemText } from "./text.tsx";

/** The place at the middle, and how many times closer than a view of all the points. */
interface Lens extends Point {
  readonly zoom: number;
}

const ZOOM = { least: 0.5, most: 12, step: 1.4 };
/** CSS pixels that a pointer may move and still click. */
const SLACK = 4;

export function PlotView({ plot }: { readonly plot: Plot }): JSX.Element {
  const element = useRef<HTMLDivElement>(null);
  const [size, setSize] = useState({ width: 1, height: 1 });
  const [moved, setLens] = useState<Lens>();
  useLayoutEffect(() => (element.current ? watchViewport(element.current, setSize) : undefined), []);

  const [xs, ys] = [plot.points.map(({ x }) => x), plot.points.map(({ y }) => y)];
  const span = (values: number[]): number => Math.max(20, Math.max(...values) - Math.min(...values));
  const middle = (values: number[]): number => (Math.max(...values) + Math.min(...values)) / 2 || 0;
  const lens = moved ?? { x: middle(xs), y: middle(ys), zoom: 1 };
  const scale =
    lens.zoom * Math.min(Math.max(50, size.width - 130) / span(xs), Math.max(50, size.height - 90) / span(ys));
  const place = ({ x, y }: Point): Point => ({
    x: size.width / 2 + (x - lens.x) * scale,
    y: size.height / 2 + (y - lens.y) * scale,
  });
  const zoomBy = (factor: number): void =>
    setLens({ ...lens, zoom: Math.min(ZOOM.most, Math.max(ZOOM.least, lens.zoom * factor)) });
  const pan = (start: PointerEvent): void => {
    const ending = new AbortController();
    const follow = (event: PointerEvent): void => {
      const [dx, dy] = [event.clientX - start.clientX, event.clientY - start.clientY];
      if (Math.hypot(dx, dy) > SLACK) setLens({ ...lens, x: lens.x - dx / scale, y: lens.y - dy / scale });
    };
    addEventListener("pointermove", follow, ending);
    for (const type of ["pointerup", "pointercancel"]) addEventListener(type, () => ending.abort(), ending);
  };

  return (
    <div
      ref={element}
      class="game-plot"
      role="group"
      aria-label={plot.label}
      onPointerDown={pan}
      onWheel={(event) => {
        event.preventDefault();
        zoomBy(event.deltaY < 0 ? 1.15 : 1 / 1.15);
      }}
    >
      <svg aria-hidden="true">
        {plot.points.map(({ ring, colour, ...point }, index) => {
          const { x, y } = place(point);
          return ring === undefined ? null : (
            <circle key={index} cx={x} cy={y} r={ring * scale} style={inColour(colour)} />
          );
        })}
        {plot.lines.map(({ from, to, colour }, index) => {
          const [a, b] = [place(from), place(to)];
          return <line key={index} x1={a.x} y1={a.y} x2={b.x} y2={b.y} style={inColour(colour)} />;
        })}
      </svg>
      {plot.points.map((point, index) => {
        const { x, y } = place(point);
        return (
          <Choice key={index} handles={point} class="game-point" style={{ left: `${x}px`, top: `${y}px` }}>
            <ItemText item={point} />
          </Choice>
        );
      })}
      <div class="game-tools">
        <IconButton icon={ZoomOut} label="Zoom out" onClick={() => zoomBy(1 / ZOOM.step)} />
        <IconButton icon={ZoomIn} label="Zoom in" onClick={() => zoomBy(ZOOM.step)} />
        <IconButton icon={Maximize} label="Show all" onClick={() => setLens(undefined)} />
      </div>
    </div>
  );
}
