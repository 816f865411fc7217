import { useRef } from "preact/hooks";

/** Wraps an action so that it does nothing while the promise of its last call is pending. */
export function useOneAtATime(action: (() => unknown) | undefined): () => void {
  const isPending = useRef(false);
  return () => {
    if (isPending.current) return;
    const result = action?.();
    if (!(result instanceof Promise)) return;
    isPending.current = true;
    void result.finally(() => (isPending.current = false));
  };
}
