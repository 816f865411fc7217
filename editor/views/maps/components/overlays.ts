import { mix, parseColour } from "../../../../src/controls/colour.ts";
import type { Point } from "../../../../src/protocol/command.ts";
import type { GeneratedMap, MapOverlays, MapStep } from "../../../../src/protocol/maps.ts";
import type { Decoration } from "../../../painter/map-canvas.ts";
import { context2d } from "../../../render/atlas.ts";
import type { Size } from "../../../render/camera.ts";
import { token } from "../../../ui/token.ts";
import { drawGraph } from "./graph-overlay.ts";
import { line, middleOf, strokeClearly } from "./strokes.ts";

export interface Overlay {
  /** Also names its swatch in the style sheet. */
  readonly name: string;
  readonly label: string;
  readonly about: string;
  /** One that only some levels have. It is offered on those, and shown until it is switched off. */
  readonly isFor?: (overlays: MapOverlays) => boolean;
  /** The figure beside it in the legend. */
  readonly figure: (overlays: MapOverlays) => string;
  readonly draw: (map: GeneratedMap, overlays: MapOverlays) => Decoration | Decoration[];
}

const DIAMOND = [
  [-1, 0],
  [0, -1],
  [1, 0],
  [0, 1],
] as const;

/** In drawing order. */
const OVERLAYS: readonly Overlay[] = [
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
    draw: (map, { route }) => line(pointsOf(map, route), "text", 0.2),
  },
  {
    name: "dead-ends",
    label: "Dead ends",
    about: "Cells with one way out",
    figure: ({ deadEnds }) => String(deadEnds.length),
    draw: (map, { deadEnds }) => dots(pointsOf(map, deadEnds), "danger", "disc"),
  },
  {
    name: "chokepoints",
    label: "Chokepoints",
    about: "Cells without which some other cell could not be reached",
    figure: ({ chokepoints }) => String(chokepoints.length),
    draw: (map, { chokepoints }) => dots(pointsOf(map, chokepoints), "arcane", "diamond"),
  },
  {
    name: "locks",
    label: "Keys and locks",
    about: "A line from each key (a ring) to what it opens (a square)",
    figure: ({ locks }) => String(locks.length),
    draw: (_, { locks }) =>
      locks.flatMap(({ keys, locked }) => [
        ...keys.flatMap((key) => locked.map((lock) => line([key, lock], "cool", 0.1, [5, 4]))),
        ...keys.map((key) => ring(key, "cool")),
        ...locked.map((lock) => ring(lock, "cool", "square")),
      ]),
  },
  {
    name: "graph",
    label: "Graph",
    about:
      "The layout's plan: keys (discs), their locks (squares), one-way ways (arrows) and short cuts (barred arrows)",
    isFor: ({ graph }) => graph !== undefined,
    figure: ({ graph }) => String(graph?.nodes.length),
    draw: (_, { graph }) => (graph ? drawGraph(graph) : []),
  },
];

export function offeredOverlays(overlays: MapOverlays | undefined): Overlay[] {
  return OVERLAYS.filter(({ isFor }) => isFor === undefined || (overlays !== undefined && isFor(overlays)));
}

/** `switched` names the overlays that the user has switched from how they start. */
export function isShown({ name, isFor }: Overlay, switched: readonly string[]): boolean {
  return switched.includes(name) !== (isFor !== undefined);
}

/** Rings the entry and the exits, which are otherwise lost in a small picture. */
export function markEnds({ entry, exits }: GeneratedMap): Decoration[] {
  return [...exits.filter(({ role }) => role !== "back").map((exit) => ring(exit, "flame")), ring(entry, "good")];
}

/** Lights the cells that a step changed. */
export function markChanges(before: MapStep | undefined, step: MapStep): Decoration[] {
  if (before?.width !== step.width || before.height !== step.height) return [];
  const nameAt = ({ looks, terrain }: MapStep, cell: number): string | undefined => looks[terrain[cell] ?? 0]?.name;
  const changed = [...step.terrain.keys()].filter((cell) => nameAt(before, cell) !== nameAt(step, cell));
  const points = pointsOf(step, changed);
  return [
    (context, { left, top, cell }) => {
      context.globalAlpha = 0.45;
      context.fillStyle = token("flame");
      for (const { x, y } of points) context.fillRect(left + x * cell, top + y * cell, cell, cell);
    },
  ];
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

function dots(cells: readonly Point[], colour: string, shape: "disc" | "diamond"): Decoration {
  return (context, view) => {
    const radius = Math.max(1, view.cell * (shape === "disc" ? 0.3 : 0.38));
    const { width, height } = context.canvas;
    context.fillStyle = token(colour);
    for (const cell of cells) {
      const [x, y] = middleOf(view, cell);
      if (x < -radius || y < -radius || x > width + radius || y > height + radius) continue;
      context.beginPath();
      if (shape === "disc") context.arc(x, y, radius, 0, 2 * Math.PI);
      else for (const [dx, dy] of DIAMOND) context.lineTo(x + dx * radius, y + dy * radius);
      context.fill();
    }
  };
}

function ring(at: Point, colour: string, shape: "round" | "square" = "round"): Decoration {
  return (context, view) => {
    const [x, y] = middleOf(view, at);
    const radius = Math.max(2.5 * devicePixelRatio, view.cell * 0.75);
    context.beginPath();
    if (shape === "round") context.arc(x, y, radius, 0, 2 * Math.PI);
    else context.rect(x - radius, y - radius, radius * 2, radius * 2);
    strokeClearly(context, colour, view.cell / 8);
  };
}

function pointsOf({ width }: Size, cells: readonly number[]): Point[] {
  return cells.map((cell) => ({ x: cell % width, y: Math.floor(cell / width) }));
}
