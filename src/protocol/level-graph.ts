import type { Point } from "./command.ts";

/** What can stand in a passage. The last two let one through from an edge's `from` to its `to`. */
export const GATES = ["lock", "hidden", "one_way", "shortcut"] as const;
export type Gate = (typeof GATES)[number];

export interface GraphNode extends Point {
  readonly label?: string | undefined;
  /** The lock whose key is here. */
  readonly key?: string | undefined;
}

export interface GraphEdge {
  readonly from: Point;
  readonly to: Point;
  /** A cell on the way, where its gate is. */
  readonly via?: Point | undefined;
  readonly gate?: Gate | undefined;
  readonly lock?: string | undefined;
  /** Edges of one group have one colour. */
  readonly group?: number | undefined;
}

/** A layout's plan of a level, for Maps to draw. It has no effect in play. */
export interface LevelGraph {
  readonly nodes: readonly GraphNode[];
  readonly edges: readonly GraphEdge[];
}

export function graphSize({ nodes, edges }: LevelGraph): number {
  return nodes.length + edges.length;
}

/** What `move` gives no place for is left out, and so are its edges. */
export function movedGraph({ nodes, edges }: LevelGraph, move: (point: Point) => Point | undefined): LevelGraph {
  return {
    nodes: nodes.flatMap((node) => {
      const at = move(node);
      return at === undefined ? [] : { ...node, x: at.x, y: at.y };
    }),
    edges: edges.flatMap((edge) => {
      const [from, to] = [move(edge.from), move(edge.to)];
      return from && to ? { ...edge, from, to, via: edge.via && move(edge.via) } : [];
    }),
  };
}

export function joinedGraphs(...graphs: LevelGraph[]): { nodes: GraphNode[]; edges: GraphEdge[] } {
  return { nodes: graphs.flatMap(({ nodes }) => nodes), edges: graphs.flatMap(({ edges }) => edges) };
}
