/** Each id, and the ids that must come before it. */
export type Graph = ReadonlyMap<string, readonly string[]>;

/** At each step, the first id in the graph's own order that has all it needs. Ids on or behind a cycle are left out. */
export function sortGraph(graph: Graph): string[] {
  const placed = new Set<string>();
  const waiting = [...graph];
  for (;;) {
    const ready = waiting.findIndex(([, needs]) => needs.every((need) => placed.has(need)));
    if (ready === -1) return [...placed];
    for (const [id] of waiting.splice(ready, 1)) placed.add(id);
  }
}

/** Every id that is one or more edges away. */
export function reachable(graph: Graph, from: string): Set<string> {
  return new Set(explore(graph, from).keys());
}

/** For any id, a shortest path of at least one edge from it to `to`, with both its ends. */
export function pathsTo(graph: Graph, to: string): (from: string) => string[] | undefined {
  const reversed = new Map([...graph.keys()].map((id): [string, string[]] => [id, []]));
  for (const [id, needs] of graph) for (const need of needs) reversed.get(need)?.push(id);
  const nextStep = explore(reversed, to);
  return (from) => {
    const path = [from];
    for (let id = nextStep.get(from); id !== undefined; id = nextStep.get(id)) {
      path.push(id);
      if (id === to) return path;
    }
    return undefined;
  };
}

/** Breadth first: each id that is reached, and the one that it was reached from. */
function explore(graph: Graph, from: string): Map<string, string> {
  const cameFrom = new Map<string, string>();
  const queue = [from];
  for (const id of queue) {
    for (const next of graph.get(id) ?? []) {
      if (cameFrom.has(next)) continue;
      cameFrom.set(next, id);
      queue.push(next);
    }
  }
  return cameFrom;
}
