import { Map as MapIcon, Paintbrush } from "lucide-preact";
import type { JSX } from "preact";
import { useMaps } from "../state/context.ts";

/** Goes between the two halves of the view, each to where it was left. */
export function SideSwitch(): JSX.Element {
  const { route } = useMaps();
  const isPainting = route.address.value.kind === "vault";
  return (
    <div class="pane-head">
      <div class="toggle-group maps-grow" role="group" aria-label="Design">
        <button type="button" aria-pressed={!isPainting} onClick={() => route.goBackTo("levels")}>
          <MapIcon aria-hidden="true" /> Recipes
        </button>
        <button type="button" aria-pressed={isPainting} onClick={() => route.goBackTo("painter")}>
          <Paintbrush aria-hidden="true" /> Painter
        </button>
      </div>
    </div>
  );
}
