import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { GeneratedMap } from "../../src/protocol/maps.ts";
import { markEnds } from "../views/maps/level/overlays.ts";
import { pictureOfLevel } from "./pictures.ts";
import { MapCanvas } from "./map-canvas.ts";

/** A whole level, small and still. Whatever holds it says what it is. */
export function Miniature({ map }: { readonly map: GeneratedMap }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const stage = useRef<MapCanvas | undefined>(undefined);
  useLayoutEffect(() => {
    if (canvas.current) stage.current = new MapCanvas(canvas.current, 0);
    return () => stage.current?.close();
  }, []);
  useLayoutEffect(() => stage.current?.show(pictureOfLevel(map), markEnds(map)), [map]);
  return <canvas ref={canvas} class="maps-canvas" aria-hidden="true" />;
}
