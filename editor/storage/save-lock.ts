/** A page that is being reloaded may hold its lock for a moment after the new page has started. */
const WAIT_MS = 1000;

/**
 * Takes a game for this tab, and gives the way to release it, or nothing if another tab has it. Where there are no
 * Web Locks every tab gets it, and `writeSave` still keeps them from overwriting each other.
 */
export function lockGame(id: string): Promise<(() => void) | undefined> {
  const unguarded = (): void => undefined;
  if (!("locks" in navigator)) return Promise.resolve(unguarded);
  return new Promise((resolve) => {
    const signal = AbortSignal.timeout(WAIT_MS);
    navigator.locks
      .request(`tallow/game/${id}`, { signal }, () => new Promise<void>((release) => resolve(release)))
      .catch(() => resolve(signal.aborted ? undefined : unguarded));
  });
}
