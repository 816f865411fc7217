import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { MapView } from "../../src/protocol/frame.ts";
import { type Decoration, MapCanvas } from "./map-canvas.ts";
import "./zoomable-map.css";

interface StillMapProps {
  readonly picture: MapView;
  readonly decorations?: readonly Decoration[];
}

/** A whole map, which fills its parent. Whatever holds it says what it is. */
export function StillMap({ picture, decorations = [] }: StillMapProps): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const view = useRef<MapCanvas | undefined>(undefined);
  useLayoutEffect(() => {
    if (canvas.current) view.current = new MapCanvas(canvas.current, 0);
    return () => view.current?.close();
  }, []);
  useLayoutEffect(() => view.current?.show(picture, decorations), [picture]);
  return <canvas ref={canvas} class="map-picture" aria-hidden="true" />;
}
