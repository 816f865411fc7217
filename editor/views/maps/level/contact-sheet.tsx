import { CircleAlert } from "lucide-preact";
import type { JSX } from "preact";
import { adjust } from "../state/address.ts";
import { Miniature } from "../components/miniature.tsx";
import { design, generator, sheetSeeds } from "../state/design.ts";
import { seed } from "../state/subject.ts";
import { formatMeasure } from "../components/measures.ts";

export function ContactSheet(): JSX.Element {
  return (
    <ul class="maps-sheet" aria-label="Contact sheet">
      {sheetSeeds.value.map((own, slot) => {
        const made = generator.sheet.value[slot];
        const isStale = made?.design !== design.value || made?.seed !== own;
        const note = made?.map ? `${formatMeasure("openShare", made.map.measures.openShare)} open` : made && "failed";
        return (
          <li key={slot} aria-busy={isStale}>
            <button
              type="button"
              aria-current={own === seed.value || undefined}
              title={made?.map && `${made.map.width} × ${made.map.height}`}
              onClick={() => adjust({ seed: own })}
            >
              <span class="maps-sheet-picture">
                {made?.map ? (
                  <Miniature map={made.map} />
                ) : (
                  made && <CircleAlert data-severity="error" aria-hidden="true" />
                )}
                {isStale && <span key={made} class="maps-sheet-veil" />}
              </span>
              <span class="maps-sheet-note">
                <b>
                  <span class="visually-hidden">Seed </span>
                  {own}
                </b>{" "}
                {note}
              </span>
            </button>
          </li>
        );
      })}
    </ul>
  );
}
