import { LayoutGrid, ScanSearch } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../../../ui/button.tsx";
import { useMaps } from "../state/maps.ts";
import type { Subject } from "../state/subject.ts";
import { InLevelDialog } from "./in-level-dialog.tsx";
import { newRecipeFor, sampleParam } from "./samples.ts";

const MOST_NAMED = 3;

/** Whether the vault gets into levels: why it does not, or a way to see it in one. */
export function Placement({ shown }: { readonly shown: Subject }): JSX.Element {
  const maps = useMaps();
  const [isOpen, setOpen] = useState(false);
  const { obstacles = [], namings = [] } = maps.levels.outcome.value?.uses ?? {};
  const param = sampleParam(maps);
  const named = namings.slice(0, MOST_NAMED).map(({ recipe, key }) => `the ${key} of ${recipe}`);
  return (
    <div class="maps-placement scrolls" role="group" aria-label="Placement" tabIndex={0}>
      {named.length > 0 && <p>It is {named.join(", and ")}.</p>}
      {obstacles.length > 0 && (
        // Such a map is meant to be kept out of other levels.
        <details open={namings.length === 0}>
          <summary data-severity={namings.length === 0 ? "warning" : undefined}>
            It is never placed in a generated level
          </summary>
          <ul aria-label="Why it is never placed">
            {obstacles.map((obstacle) => (
              <li key={obstacle}>{obstacle}</li>
            ))}
          </ul>
        </details>
      )}
      {obstacles.length === 0 && (
        <Button icon={ScanSearch} disabled={!maps.levels.outcome.value?.uses} onClick={() => setOpen(true)}>
          Show in a level
        </Button>
      )}
      {param && namings.length === 0 && obstacles.length > 0 && (
        <Button icon={LayoutGrid} onClick={() => (maps.newFile.value = newRecipeFor(shown, param))}>
          Use as a sample
        </Button>
      )}
      {isOpen && <InLevelDialog shown={shown} onClose={() => setOpen(false)} />}
    </div>
  );
}
