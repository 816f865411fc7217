import { mix, parseColour } from "../../../../src/controls/colour.ts";
import type { Point } from "../../../../src/protocol/command.ts";
import type { GeneratedMap, MapOverlays } from "../../../../src/protocol/maps.ts";
import type { Decoration } from "../../../painter/map-canvas.ts";
import { context2d } from "../../../render/atlas.ts";
import type { Projection } from "../../../render/camera.ts";
import { token } from "../../../ui/token.ts";

export interface Overlay {
  /** Also names its swatch in the style sheet. */
  readonly name: string;
  readonly label: string;
  readonly about: string;
  /** The figure beside it in the legend. */
  readonly figure: (overlays: MapOverlays) => string;
  readonly draw: (map: GeneratedMap, overlays: MapOverlays) => Decoration;
}

const DIAMOND = [
  [-1, 0],
  [0, -1],
  [1, 0],
  [0, 1],
] as const;

/** In drawing order. */
export const OVERLAYS: readonly Overlay[] = [
  {
    name: "distance",
    label: "Distance",
    about: "Steps from the entry, from blue to red",
    figure: ({ distances }) => `0–${furthest(distances)}`,
    draw: heat,
  },
  {
    name: "route",
    label: "Route",
    about: "The shortest way from the entry to the exit, or on a last level to where that would be",
    figure: ({ route }) => String(route.length - 1),
    draw: (map, { route }) => {
      const points = route.map((cell) => pointOf(map, cell));
      return (context, view) => trace(context, view, points, "text", 0.2);
    },
  },
  {
    name: "dead-ends",
    label: "Dead ends",
    about: "Cells with one way out",
    figure: ({ deadEnds }) => String(deadEnds.length),
    draw: (map, { deadEnds }) => dots(map, deadEnds, "danger", "disc"),
  },
  {
    name: "chokepoints",
    label: "Chokepoints",
    about: "Cells without which some other cell could not be reached",
    figure: ({ chokepoints }) => String(chokepoints.length),
    draw: (map, { chokepoints }) => dots(map, chokepoints, "arcane", "diamond"),
  },
  {
    name: "locks",
    label: "Keys and locks",
    about: "A line from each key (a ring) to what it opens (a square)",
    figure: ({ locks }) => String(locks.length),
    draw:
      (_, { locks }) =>
      (context, view) => {
        for (const { keys, locked } of locks) {
          context.setLineDash([5 * devicePixelRatio, 4 * devicePixelRatio]);
          for (const key of keys) for (const lock of locked) trace(context, view, [key, lock], "cool", 0.1);
          context.setLineDash([]);
          for (const key of keys) ring(context, view, key, "cool", "round");
          for (const lock of locked) ring(context, view, lock, "cool", "square");
        }
      },
  },
];

/** Rings the entry and the exits, which are otherwise lost in a small picture. */
export function markEnds({ entry, exits }: GeneratedMap): Decoration {
  return (context, view) => {
    for (const exit of exits) if (exit.role !== "back") ring(context, view, exit, "flame", "round");
    ring(context, view, entry, "good", "round");
  };
}

function furthest(distances: Int32Array): number {
  return distances.reduce((most, distance) => Math.max(most, distance), 0);
}

function heat({ width, height }: GeneratedMap, { distances }: MapOverlays): Decoration {
  const [near, middle, far] = [parseColour(token("cool")), parseColour(token("warning")), parseColour("#e0402c")];
  const most = furthest(distances) || 1;
  const image = new ImageData(width, height);
  for (const [cell, distance] of distances.entries()) {
    const share = (2 * distance) / most;
    if (distance >= 0)
      image.data.set([...(share < 1 ? mix(near, middle, share) : mix(middle, far, share - 1)), 165], cell * 4);
  }
  const pixels = context2d(Object.assign(document.createElement("canvas"), { width, height }));
  pixels.putImageData(image, 0, 0);
  return (context, { left, top, cell }) => context.drawImage(pixels.canvas, left, top, width * cell, height * cell);
}

function dots(map: GeneratedMap, cells: readonly number[], colour: string, shape: "disc" | "diamond"): Decoration {
  return (context, view) => {
    const radius = Math.max(1, view.cell * (shape === "disc" ? 0.3 : 0.38));
    const { width, height } = context.canvas;
    context.fillStyle = token(colour);
    for (const cell of cells) {
      const [x, y] = middleOf(view, pointOf(map, cell));
      if (x < -radius || y < -radius || x > width + radius || y > height + radius) continue;
      context.beginPath();
      if (shape === "disc") context.arc(x, y, radius, 0, 2 * Math.PI);
      else for (const [dx, dy] of DIAMOND) context.lineTo(x + dx * radius, y + dy * radius);
      context.fill();
    }
  };
}

function trace(
  context: CanvasRenderingContext2D,
  view: Projection,
  cells: readonly Point[],
  colour: string,
  share: number,
): void {
  context.beginPath();
  for (const cell of cells) context.lineTo(...middleOf(view, cell));
  strokeClearly(context, colour, Math.max(1.5 * devicePixelRatio, view.cell * share));
}

function ring(
  context: CanvasRenderingContext2D,
  view: Projection,
  at: Point,
  colour: string,
  shape: "round" | "square",
): void {
  const [x, y] = middleOf(view, at);
  const radius = Math.max(2.5 * devicePixelRatio, view.cell * 0.75);
  context.beginPath();
  if (shape === "round") context.arc(x, y, radius, 0, 2 * Math.PI);
  else context.rect(x - radius, y - radius, radius * 2, radius * 2);
  strokeClearly(context, colour, Math.max(1.5 * devicePixelRatio, view.cell / 8));
}

/** A dark edge keeps a line clear on any terrain. */
function strokeClearly(context: CanvasRenderingContext2D, colour: string, width: number): void {
  context.lineJoin = "round";
  context.strokeStyle = token("void");
  context.lineWidth = width + 2 * devicePixelRatio;
  context.stroke();
  context.strokeStyle = token(colour);
  context.lineWidth = width;
  context.stroke();
}

function pointOf({ width }: GeneratedMap, cell: number): Point {
  return { x: cell % width, y: Math.floor(cell / width) };
}

function middleOf({ left, top, cell }: Projection, { x, y }: Point): [number, number] {
  return [left + (x + 0.5) * cell, top + (y + 0.5) * cell];
}
