import { useEffect, useState } from "preact/hooks";

/** The result of a task that runs again when `inputs` change; until it ends, the last result. A failure is thrown. */
export function useAwaited<T>(task: () => Promise<T>, inputs: readonly unknown[]): T | undefined {
  const [ended, setEnded] = useState<{ readonly value: T } | { readonly error: unknown }>();
  useEffect(() => {
    let isWanted = true;
    task().then(
      (value) => isWanted && setEnded({ value }),
      (error: unknown) => isWanted && setEnded({ error }),
    );
    return () => void (isWanted = false);
  }, inputs);
  if (ended && "error" in ended) throw ended.error;
  return ended?.value;
}
