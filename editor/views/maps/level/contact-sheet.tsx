import { CircleAlert } from "lucide-preact";
import type { JSX } from "preact";
import { Miniature } from "../components/miniature.tsx";
import { useMaps } from "../state/maps.ts";

/** A click opens a seed of the subject, unless `onSeed` does something else with it. */
export function ContactSheet({ onSeed }: { readonly onSeed?: (seed: string) => void }): JSX.Element {
  const { levels, route, seed } = useMaps();
  return (
    <ul class="maps-sheet scrolls" aria-label="Contact sheet">
      {levels.sheetSeeds.value.map((own, slot) => {
        const last = levels.generator.sheet.value[slot];
        // An error keeps old levels on show for good, so they must at least be this subject's.
        const made = last && levels.isOfSubject(last.design) ? last : undefined;
        const isStale = made?.design !== levels.design.value || made?.seed !== own;
        const note = made?.map ? `${Math.round((made.map.measures["openShare"] ?? 0) * 100)}% open` : made && "failed";
        return (
          <li key={slot} aria-busy={isStale}>
            <button
              type="button"
              aria-current={own === seed.value || undefined}
              title={made?.map ? `${made.map.width} × ${made.map.height}` : made?.failure}
              onClick={() => (onSeed ? onSeed(own) : route.adjust({ seed: own }))}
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
