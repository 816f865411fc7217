import { Map as MapIcon, Paintbrush } from "lucide-preact";
import type { JSX } from "preact";
import { address, goBackTo } from "../state/address.ts";

/** Goes between the two halves of the view, each to where it was left. */
export function SideSwitch(): JSX.Element {
  const isPainting = address.value.kind === "vault";
  return (
    <div class="pane-head">
      <div class="toggle-group maps-grow" role="group" aria-label="Design">
        <button type="button" aria-pressed={!isPainting} onClick={() => goBackTo("levels")}>
          <MapIcon aria-hidden="true" /> Recipes
        </button>
        <button type="button" aria-pressed={isPainting} onClick={() => goBackTo("painter")}>
          <Paintbrush aria-hidden="true" /> Painter
        </button>
      </div>
    </div>
  );
}
