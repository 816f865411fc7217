let spare: Worker | undefined;

export function spawnWorker(): Worker {
  const taken = spare;
  spare = undefined;
  return taken ?? new Worker(new URL("./entry.ts", import.meta.url), { type: "module", name: "simulation" });
}

/** Starts the next simulation's worker now, so that its script loads while the page's does. */
export function spawnEarly(): void {
  const worker = (spare = spawnWorker());
  // Nobody else hears of a failure until it is taken.
  worker.addEventListener("error", () => spare === worker && (spare = undefined));
}
