/** Undoes something that was set up, such as an effect, a listener or a timer. */
export type Cleanup = () => void;

/** One cleanup that runs all of these, in order. */
export function cleanups(...all: readonly (Cleanup | undefined)[]): Cleanup {
  return () => all.forEach((cleanup) => cleanup?.());
}

/** `setTimeout`, for an effect to return. */
export function later(ms: number, run: () => unknown): Cleanup {
  const timer = setTimeout(run, ms);
  return () => clearTimeout(timer);
}

/** `addEventListener`, for an effect to return. */
export function listen<E extends Event>(
  target: EventTarget | null,
  type: string,
  listener: (event: E) => void,
  capture = false,
): Cleanup {
  target?.addEventListener(type, listener as EventListener, capture);
  return () => target?.removeEventListener(type, listener as EventListener, capture);
}

/** Reports whether the tab can be seen, now and on each change. */
export function watchVisibility(onChange: (isVisible: boolean) => void): Cleanup {
  onChange(!document.hidden);
  return listen(document, "visibilitychange", () => onChange(!document.hidden));
}
