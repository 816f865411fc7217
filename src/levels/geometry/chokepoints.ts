/** A cell without which a part of the level cannot be reached. */
export interface Chokepoint {
  readonly cell: number;
  /** That part is `order[first]` and the `size - 1` cells after it. */
  readonly first: number;
  readonly size: number;
}

/** Tarjan's search for articulation points, by orthogonal steps from `start` over the cells that `isOpen` accepts. */
export function findChokepoints(
  grid: { readonly width: number; readonly height: number; isOpen(cell: number): boolean },
  start: number,
): { order: Int32Array; chokepoints: Chokepoint[] } {
  const { width, height } = grid;
  const area = width * height;
  const order = new Int32Array(area);
  // Both count from 1, so that 0 is a cell not yet seen.
  const seenAt = new Int32Array(area);
  const lowest = new Int32Array(area);
  const tried = new Uint8Array(area);
  const path = new Int32Array(area);
  const steps = [1, width, -1, -width];
  const chokepoints: Chokepoint[] = [];
  let count = 1;
  order[0] = path[0] = start;
  seenAt[start] = lowest[start] = 1;

  for (let top = 0; top >= 0;) {
    const cell = path[top] ?? 0;
    const way = tried[cell] ?? 0;
    if (way < steps.length) {
      tried[cell] = way + 1;
      const next = cell + (steps[way] ?? 0);
      const wraps = (way === 0 && next % width === 0) || (way === 2 && cell % width === 0);
      if (wraps || next < 0 || next >= area || !grid.isOpen(next)) continue;
      if (seenAt[next] === 0) {
        order[count] = path[++top] = next;
        seenAt[next] = lowest[next] = ++count;
      } else {
        lowest[cell] = Math.min(lowest[cell] ?? 0, seenAt[next] ?? 0);
      }
    } else if (--top >= 0) {
      const parent = path[top] ?? 0;
      const first = (seenAt[cell] ?? 0) - 1;
      if (top > 0 && (lowest[cell] ?? 0) >= (seenAt[parent] ?? 0))
        chokepoints.push({ cell: parent, first, size: count - first });
      lowest[parent] = Math.min(lowest[parent] ?? 0, lowest[cell] ?? 0);
    }
  }
  return { order: order.subarray(0, count), chokepoints };
}
