import { ChevronLeft, ChevronRight } from "lucide-preact";
import type { JSX } from "preact";
import type { MapStep } from "../../../../src/protocol/maps.ts";
import { formatOrigin } from "../../../../src/protocol/problem.ts";
import { fileText } from "../../../project/drafts/sources.ts";
import { IconButton } from "../../../ui/button.tsx";
import { useMaps } from "../state/maps.ts";

interface ScrubberProps {
  readonly steps: readonly MapStep[];
  /** A finished level comes after the last step. */
  readonly isFinished: boolean;
  readonly index: number;
  readonly onIndex: (index: number | undefined) => void;
}

export function Scrubber({ steps, isFinished, index, onIndex }: ScrubberProps): JSX.Element {
  const { lua, mods } = useMaps();
  const last = steps.length - (isFinished ? 0 : 1);
  const step = steps[index];
  const origin = step?.origin;
  const show = (next: number): void => {
    onIndex(next === last ? undefined : next);
    const line = steps[next]?.origin;
    if (line) lua.pointAt(line);
  };
  return (
    <div class="maps-scrubber" role="group" aria-label="Generation">
      <IconButton icon={ChevronLeft} label="Previous step" disabled={index <= 0} onClick={() => show(index - 1)} />
      <input
        type="range"
        aria-label="Step"
        min={0}
        max={last}
        value={index}
        onInput={(event) => show(event.currentTarget.valueAsNumber)}
      />
      <IconButton icon={ChevronRight} label="Next step" disabled={index >= last} onClick={() => show(index + 1)} />
      <span>
        {index + 1} / {last + 1}
      </span>
      <p>
        <b>{step?.name ?? "The finished level"}</b>
        {origin && (
          <>
            <button type="button" class="origin" onClick={() => lua.open(origin)}>
              {formatOrigin(origin)}
            </button>
            <code>{fileText(mods.named(origin.mod), origin.file).split("\n")[origin.line - 1]?.trim()}</code>
          </>
        )}
        {step && !origin && <span>by the engine</span>}
      </p>
    </div>
  );
}
