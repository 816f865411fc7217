import type { Point } from "../../../../src/protocol/command.ts";
import type { GraphEdge, LevelGraph } from "../../../../src/protocol/level-graph.ts";
import { type OneWayCell, STEPS } from "../../../../src/protocol/one-way.ts";
import type { Decoration } from "../../../painter/map-canvas.ts";
import type { Projection } from "../../../render/camera.ts";
import { token } from "../../../ui/token.ts";
import { line, middleOf, strokeClearly } from "./strokes.ts";

const GROUP_COLOURS = ["flame", "cool", "good", "arcane", "danger"];
/** With cells smaller than this, in CSS pixels, words would cover the level. */
const SMALLEST_LABELLED_CELL = 5;

/** Edges in the colours of their groups, and then labels, gates and nodes. A key has the number of its lock. */
export function drawGraph({ nodes, edges }: LevelGraph): Decoration[] {
  const numbers = new Map<string, number>();
  const numberOf = (lock: string | undefined): string => {
    if (lock === undefined) return "";
    if (!numbers.has(lock)) numbers.set(lock, numbers.size + 1);
    return String(numbers.get(lock));
  };
  const gates = new Set(edges.flatMap(({ gate, via }) => (gate && via ? `${via.x} ${via.y}` : [])));
  const isCrowdedAbove = ({ x, y }: Point): boolean =>
    [1, 2, 3].some((up) => [-3, -2, -1, 0, 1, 2, 3].some((dx) => gates.has(`${x + dx} ${y - up}`)));
  return [
    ...edges.map((edge) => {
      const { from, via, to, gate, group } = edge;
      const cells = via === undefined ? [from, to] : [from, via, to];
      return line(cells, colourOf(edge), group === undefined ? 0.08 : 0.18, gate === "hidden" ? [4, 4] : []);
    }),
    ...nodes.flatMap(({ label, ...at }) => (label === undefined ? [] : caption(at, label, isCrowdedAbove(at)))),
    ...edges.flatMap((edge) => gateOf(edge, numberOf(edge.lock))),
    ...nodes.map((node) => (node.key === undefined ? dot(node) : badge(node, numberOf(node.key), "round"))),
  ];
}

/** The map's own picture has no room for a direction. */
export function markOneWays(ways: readonly OneWayCell[]): Decoration[] {
  return ways.map(({ x, y, towards, isShortcut }) => {
    const { dx, dy } = STEPS[towards];
    return arrow({ x, y }, Math.atan2(dy, dx), "text", isShortcut, 0.45);
  });
}

function colourOf({ group }: GraphEdge): string {
  return group === undefined ? "text" : (GROUP_COLOURS[(group - 1) % GROUP_COLOURS.length] ?? "text");
}

function gateOf(edge: GraphEdge, number: string): Decoration | [] {
  const { from, to, gate, via = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 } } = edge;
  if (gate === undefined) return [];
  if (gate === "lock" || gate === "hidden") return badge(via, gate === "lock" ? number : "?", "square");
  return arrow(via, Math.atan2(to.y - from.y, to.x - from.x), colourOf(edge), gate === "shortcut", 0.9);
}

/** A decoration that draws round the middle of a cell, and is skipped while that is far out of view. */
function around(at: Point, draw: (context: CanvasRenderingContext2D, view: Projection) => void): Decoration {
  return (context, view) => {
    const [x, y] = middleOf(view, at);
    const margin = 10 * view.cell;
    if (x < -margin || y < -margin || x > context.canvas.width + margin || y > context.canvas.height + margin) return;
    context.translate(x, y);
    context.textAlign = "center";
    context.textBaseline = "middle";
    context.beginPath();
    draw(context, view);
  };
}

/** A short cut's arrow has a bar at its tip. `size` is in cells. */
function arrow(at: Point, angle: number, colour: string, isBarred: boolean, size: number): Decoration {
  return around(at, (context, { cell }) => {
    const reach = size * cell;
    context.rotate(angle);
    context.moveTo(-0.7 * reach, -0.7 * reach);
    context.lineTo(0.7 * reach, 0);
    context.lineTo(-0.7 * reach, 0.7 * reach);
    context.closePath();
    if (isBarred) context.rect(0.7 * reach, -0.7 * reach, 0.1 * reach, 1.4 * reach);
    strokeClearly(context, colour, 0);
    context.fillStyle = token(colour);
    context.fill();
  });
}

function dot(at: Point): Decoration {
  return around(at, (context, { cell }) => {
    // A ring, so that what lies on the cell shows.
    context.arc(0, 0, 0.5 * cell, 0, 2 * Math.PI);
    strokeClearly(context, "text", 0);
  });
}

function badge(at: Point, text: string, shape: "round" | "square"): Decoration {
  return around(at, (context, { cell }) => {
    const radius = 0.8 * cell;
    if (shape === "round") context.arc(0, 0, radius, 0, 2 * Math.PI);
    else context.rect(-radius, -radius, 2 * radius, 2 * radius);
    strokeClearly(context, "warning", 0);
    context.fillStyle = token("warning");
    context.fill();
    context.fillStyle = token("void");
    context.font = `bold ${1.5 * radius}px sans-serif`;
    context.fillText(text, 0, 0.1 * radius, 1.8 * radius);
  });
}

function caption(at: Point, text: string, isBelow: boolean): Decoration {
  return around(at, (context, { cell }) => {
    if (cell < SMALLEST_LABELLED_CELL * devicePixelRatio) return;
    const size = 12 * devicePixelRatio;
    context.font = `600 ${size}px sans-serif`;
    const width = context.measureText(text).width + size / 2;
    context.translate(0, (isBelow ? 1 : -1) * (cell + 0.65 * size));
    context.fillStyle = token("void");
    context.fillRect(-width / 2, -0.65 * size, width, 1.3 * size);
    context.fillStyle = token("text");
    context.fillText(text, 0, 0);
  });
}
