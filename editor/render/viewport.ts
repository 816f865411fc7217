import type { Viewport } from "./camera.ts";

/** Reports an element's size and pixel ratio, now and on each change. Returns a function that stops it. */
export function watchViewport(element: Element, onChange: (viewport: Viewport) => void): () => void {
  const stopping = new AbortController();
  const report = (): void => {
    const { width, height } = element.getBoundingClientRect();
    if (width > 0 && height > 0) onChange({ width, height, ratio: devicePixelRatio });
  };
  // A move to another screen changes the ratio and not the size.
  const watchRatio = (): void => {
    const changed = (): void => {
      report();
      watchRatio();
    };
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", changed, {
      once: true,
      signal: stopping.signal,
    });
  };
  const observer = new ResizeObserver(report);
  observer.observe(element);
  watchRatio();
  return () => {
    observer.disconnect();
    stopping.abort();
  };
}
