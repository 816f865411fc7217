// Tiled gives no name a meaning. These are the ones that map makers commonly use for what cannot be walked through.
import { memo } from "../../protocol/memo.ts";
import { memoOfText } from "../../protocol/text-memo.ts";
import { snakeCase } from "../mod/id.ts";
import { readFlag } from "../recipe/recipe-values.ts";
import type { Properties } from "./element.ts";
import type { LayerFacts } from "./tiled-map.ts";

/** Such a layer is a mask, and no part of the picture. */
const MASK = /^(?:colli(?:sions?|ders?)|blocked|blockers?|nowalk|unwalkable|impassable)$/;
const BLOCKS = /^(?:collid(?:es?|e?able|ing)|solids?|blocking|obstacles?|obstructions?|barriers?)$/;
const WALL = /^(?:walls?|blocks?)$/;
const PASSES = /^(?:walkable|passable|traversable|canwalk)$/;
const FILLER = /^(?:\d+|is|has|ge|layer|tiles?|objects?|movement|move|player)$/;

/** `PlayerStart2` and `player-start 2` both give player, start and 2. */
export const wordsOf = memoOfText((text): readonly string[] => {
  const parted = text
    .slice(0, 200)
    .replace(/(?<=[a-z])(?=[A-Z])|(?<=[a-z])(?=\d)/g, " ")
    .replace(/(?<=[A-Z])(?=\d)/g, " ");
  return snakeCase(parted).split("_").filter(Boolean);
});

function gistOf(text: string): string {
  return wordsOf(text)
    .filter((word) => !FILLER.test(word))
    .join("");
}

function says(label: string, pattern: RegExp): boolean {
  const words = wordsOf(label);
  return (
    pattern.test(gistOf(label)) ||
    (words.some((word) => pattern.test(word)) && !words.some((word) => /^no[nt]?$/.test(word)))
  );
}

/** Whether a name or a class speaks of collision, or is just "wall". */
export function namesWall(label: string): boolean {
  return says(label, MASK) || says(label, BLOCKS) || WALL.test(gistOf(label));
}

/** Whether a property of this name says that something blocks, that it can be walked on, or neither. */
export function senseOf(name: string): "blocks" | "passes" | undefined {
  const gist = gistOf(name);
  return PASSES.test(gist) ? "passes" : [MASK, BLOCKS, WALL].some((it) => it.test(gist)) ? "blocks" : undefined;
}

/** Undefined if the properties do not say. */
export const saysSolid = memo((properties: Properties): boolean | undefined => {
  const verdicts = [...properties].flatMap(([name, value]) => {
    if (/^(?:type|class|kind)$/i.test(name)) return namesWall(value) || [];
    const sense = senseOf(name);
    return sense === undefined ? [] : (readFlag(value) ?? !/^none$/i.test(value)) === (sense === "blocks");
  });
  return verdicts.length === 0 ? undefined : verdicts.includes(true);
});

export function isCollisionLayer({ labels, properties }: LayerFacts): boolean {
  return saysSolid(properties) ?? labels.some((label) => says(label, MASK) || says(label, BLOCKS));
}

/** Weaker than a collision layer, beside which it is only art. */
export function isWallLayer({ labels, properties }: LayerFacts): boolean {
  return saysSolid(properties) ?? labels.some((label) => WALL.test(gistOf(label)));
}

/** Its tiles are there for what they mean. A game does not draw them, whether or not the editor shows them. */
export function isMaskLayer({ labels }: LayerFacts): boolean {
  return labels.some((label) => says(label, MASK) || gistOf(label) === "meta");
}
