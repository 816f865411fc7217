import type { Signal } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import * as z from "zod/mini";
import type { Layer } from "../../../game/map/animated-map.ts";
import { remembered } from "../../../ui/remembered.ts";
import { OVERLAYS, overlayLayer } from "./overlay-layer.ts";
import { useAnswer } from "../components/use-answer.ts";
import { useWorkshop } from "../state/context.ts";

export type ShownOverlays = Signal<(typeof OVERLAYS)[number][]>;

export function rememberOverlays(): ShownOverlays {
  return remembered("workshop/overlays", z.array(z.enum(OVERLAYS)), []);
}

export function OverlaySwitches({ shown }: { readonly shown: ShownOverlays }): JSX.Element {
  const { areShown } = useWorkshop().tiles;
  return (
    <div class="overlay-switches" role="group" aria-label="Overlays">
      <span class="caption">Show</span>
      {OVERLAYS.map((name) => {
        const isOn = shown.value.includes(name);
        const toggle = (): void =>
          void (shown.value = OVERLAYS.filter((each) => shown.value.includes(each) !== (each === name)));
        return (
          <label key={name}>
            <input type="checkbox" checked={isOn} onChange={toggle} /> {name}
          </label>
        );
      })}
      <label>
        <input type="checkbox" checked={areShown.value} onChange={() => (areShown.value = !areShown.value)} /> Tiles
      </label>
    </div>
  );
}

/** What is drawn over the preview's map: the overlays, the ghosts of a replay, and the selection. */
export function useOverlays(shown: ShownOverlays): Layer | undefined {
  const { preview, selection } = useWorkshop();
  const [names, id, map] = [shown.value, selection.entity.value, preview.frame.value?.map];
  const query = { sight: names.includes("Sight"), paths: names.includes("Paths"), selected: id };
  const needsAnswer = names.some((name) => name !== "Awake") || preview.timeline.value?.replay !== undefined;
  const answer = useAnswer(needsAnswer ? (studio) => studio.overlays(query) : undefined, [names, id]);
  return useMemo(() => map && overlayLayer(map, answer, names, id), [map, answer, names, id]);
}
