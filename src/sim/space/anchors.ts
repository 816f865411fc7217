import type { Point } from "../../protocol/command.ts";
import type { Anchor } from "../../protocol/plan.ts";
import { squaredDistance } from "./senses.ts";

/** Vault by vault: the numbered ones in order, and then the rest as they were placed. */
export function anchorsNamed(all: readonly Anchor[], name: string): Anchor[] {
  const rank = ({ order }: Anchor): number => order ?? Number.MAX_SAFE_INTEGER;
  return all.filter((anchor) => anchor.name === name).sort((a, b) => a.vault - b.vault || rank(a) - rank(b));
}

/**
 * A round of the anchors in the vault of the nearest one, starting there. Numbered anchors keep their order, and
 * otherwise each is followed by the nearest that is left, so that the corners of a room make a circuit.
 */
export function roundFrom(anchors: readonly Anchor[], from: Point): Anchor[] {
  const first = anchors[nearest(anchors, from)];
  const left = anchors.filter(({ vault }) => vault === first?.vault);
  if (first === undefined) return [];
  if (left.some(({ order }) => order !== undefined)) return left.splice(left.indexOf(first)).concat(left);
  const round: Anchor[] = [];
  while (left.length > 0) round.push(...left.splice(nearest(left, round.at(-1) ?? first), 1));
  return round;
}

function nearest(anchors: readonly Anchor[], to: Point): number {
  let [best, least] = [-1, Infinity];
  anchors.forEach((anchor, index) => {
    const away = squaredDistance(anchor, to);
    if (away < least) [best, least] = [index, away];
  });
  return best;
}
