import type { JSX } from "preact";
import type { GeneratedMap } from "../../../../src/protocol/maps.ts";
import { pictureOfLevel } from "../../../painter/pictures.ts";
import { StillMap } from "../../../painter/still-map.tsx";
import { markEnds } from "./overlays.ts";

/** A whole level, small and still. Whatever holds it says what it is. */
export function Miniature({ map }: { readonly map: GeneratedMap }): JSX.Element {
  return <StillMap picture={pictureOfLevel(map)} decorations={markEnds(map)} />;
}
