import type { DialogueGraph, DialogueLink, DialogueNode } from "../../../../src/protocol/dialogue.ts";
import { groupBy } from "../../../../src/protocol/grouping.ts";

/** In pixels. Cards have fixed rows, so that the edges can be drawn without measuring them. */
export const SIZE = { card: 224, head: 30, text: 40, row: 20, foot: 6, across: 64, down: 16, margin: 12 };

export interface Card {
  /** Absent for the card of the dialogue's start. */
  readonly node?: DialogueNode;
  readonly links: readonly DialogueLink[];
  readonly x: number;
  readonly y: number;
  readonly height: number;
}

interface Edge {
  readonly from: Card;
  readonly to: Card;
  readonly path: string;
  /** It leads to an earlier column, or to its own. */
  readonly isBack: boolean;
  readonly isDead: boolean;
}

export interface GraphLayout {
  readonly cards: readonly Card[];
  readonly edges: readonly Edge[];
  readonly width: number;
  readonly height: number;
}

function rowsOf({ condition, effect }: DialogueLink): number {
  return 1 + Number(condition !== undefined) + Number(effect !== undefined);
}

function topOfLinks(node: DialogueNode | undefined): number {
  return SIZE.head + (node?.text ? SIZE.text : 0) + (node?.effect === undefined ? 0 : SIZE.row);
}

/** A column for each step from the start. What cannot be reached is in the first, under the start. */
export function layOut({ starts, nodes }: DialogueGraph): GraphLayout {
  const entries = [{ node: undefined, links: starts }, ...nodes.map((node) => ({ node, links: node.links }))];
  const columns = groupBy(entries, ({ node }) => (node?.depth ?? -1) + 1);
  const cards = [...columns].flatMap(([column, stacked]) => {
    let y = SIZE.margin;
    return stacked.map(({ node, links }): Card => {
      const height = topOfLinks(node) + links.reduce((sum, link) => sum + rowsOf(link) * SIZE.row, SIZE.foot);
      y += height + SIZE.down;
      return { node, links, height, x: SIZE.margin + column * (SIZE.card + SIZE.across), y: y - height - SIZE.down };
    });
  });
  const named = new Map(cards.flatMap((card) => (card.node ? [[card.node.name, card] as const] : [])));
  const edges = cards.flatMap((from) => {
    let top = from.y + topOfLinks(from.node);
    return from.links.flatMap((link): Edge[] => {
      const [to, y] = [link.to === undefined ? undefined : named.get(link.to), top + SIZE.row / 2];
      top += rowsOf(link) * SIZE.row;
      if (to === undefined) return [];
      const isBack = to.x <= from.x;
      // A way back arrives on the side that faces it.
      const [start, end, bend] = [from.x + SIZE.card, to.x + (isBack ? SIZE.card : 0), SIZE.across * 0.6];
      const toY = to.y + SIZE.head / 2;
      const path = `M${start} ${y}C${start + bend} ${y} ${end + (isBack ? bend : -bend)} ${toY} ${end} ${toY}`;
      return [{ from, to, path, isBack, isDead: link.isDead === true }];
    });
  });
  const furthest = (edge: (card: Card) => number): number =>
    cards.reduce((most, card) => Math.max(most, edge(card)), 0);
  return {
    cards,
    edges,
    width: furthest(({ x }) => x + SIZE.card) + SIZE.across,
    height: furthest(({ y, height }) => y + height) + SIZE.margin,
  };
}
