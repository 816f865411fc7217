import { type Cleanup, listen } from "../ui/cleanup.ts";
import type { Viewport } from "./camera.ts";

/** Reports an element's size and pixel ratio, now and on each change. */
export function watchViewport(element: Element, onChange: (viewport: Viewport) => void): Cleanup {
  const report = (): void => {
    const { width, height } = element.getBoundingClientRect();
    if (width > 0 && height > 0) onChange({ width, height, ratio: devicePixelRatio });
  };
  // A move to another screen changes the ratio and not the size.
  const watchRatio = (): Cleanup =>
    listen(matchMedia(`(resolution: ${devicePixelRatio}dppx)`), "change", () => {
      stopWatchingRatio();
      stopWatchingRatio = watchRatio();
      report();
    });
  let stopWatchingRatio = watchRatio();
  const observer = new ResizeObserver(report);
  observer.observe(element);
  return () => {
    observer.disconnect();
    stopWatchingRatio();
  };
}
