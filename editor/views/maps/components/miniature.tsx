import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { GeneratedMap } from "../../../../src/protocol/maps.ts";
import { MapCanvas } from "../../../painter/map-canvas.ts";
import { pictureOfLevel } from "../../../painter/pictures.ts";
import { markEnds } from "./overlays.ts";

/** A whole level, small and still. Whatever holds it says what it is. */
export function Miniature({ map }: { readonly map: GeneratedMap }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const view = useRef<MapCanvas | undefined>(undefined);
  useLayoutEffect(() => {
    if (canvas.current) view.current = new MapCanvas(canvas.current, 0);
    return () => view.current?.close();
  }, []);
  useLayoutEffect(() => view.current?.show(pictureOfLevel(map), markEnds(map)), [map]);
  return <canvas ref={canvas} class="map-picture" aria-hidden="true" />;
}
