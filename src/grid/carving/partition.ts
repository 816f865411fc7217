import FlatQueue from "flatqueue";
import type { Rect, Size } from "../geometry.ts";
import type { Random } from "../random.ts";

/**
 * Cuts a rectangle into `count` that tile it, or as many as can be at least `smallest`. It always cuts the largest in
 * two. They come in reading order of their top left cells.
 */
export function partition(rect: Rect, count: number, smallest: Size, random: Random): Rect[] {
  if (rect.width < 1 || rect.height < 1) return [];
  const done: Rect[] = [];
  const waiting = new FlatQueue<Rect>();
  waiting.push(rect, 0);
  for (let part = waiting.pop(); part !== undefined; part = waiting.pop()) {
    const halves = done.length + waiting.length + 1 < count ? cut(part, smallest, random) : [];
    if (halves.length === 0) done.push(part);
    for (const half of halves) waiting.push(half, -half.width * half.height);
  }
  return done.toSorted((one, other) => one.y - other.y || one.x - other.x);
}

function cut(rect: Rect, smallest: Size, random: Random): Rect[] {
  const across = rect.width / smallest.width;
  const down = rect.height / smallest.height;
  if (across < 2 && down < 2) return [];
  if (across >= down) {
    const width = cutAt(rect.width, smallest.width, random);
    return [
      { ...rect, width },
      { ...rect, x: rect.x + width, width: rect.width - width },
    ];
  }
  const height = cutAt(rect.height, smallest.height, random);
  return [
    { ...rect, height },
    { ...rect, y: rect.y + height, height: rect.height - height },
  ];
}

/** Somewhere in the middle third, so that no part is a sliver. */
function cutAt(length: number, smallest: number, random: Random): number {
  const least = Math.max(smallest, Math.floor(length / 3));
  return random.int(least, length - least);
}
