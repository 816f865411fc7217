import { ChevronLeft, ChevronRight } from "lucide-preact";
import type { JSX } from "preact";
import type { MapStep } from "../../../../src/protocol/maps.ts";
import { formatOrigin } from "../../../../src/protocol/problem.ts";
import type { Decoration } from "../../../painter/map-canvas.ts";
import { fileText } from "../../../project/drafts/sources.ts";
import { IconButton } from "../../../ui/button.tsx";
import { token } from "../../../ui/token.ts";
import { useMaps } from "../state/context.ts";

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

/** Lights the cells that a step changed. */
export function markChanges(before: MapStep | undefined, step: MapStep): Decoration {
  if (before?.width !== step.width || before.height !== step.height) return () => undefined;
  const nameAt = ({ looks, terrain }: MapStep, cell: number): string | undefined => looks[terrain[cell] ?? 0]?.name;
  const changed = [...step.terrain.keys()].filter((cell) => nameAt(before, cell) !== nameAt(step, cell));
  return (context, { left, top, cell: side }) => {
    context.globalAlpha = 0.45;
    context.fillStyle = token("flame");
    for (const cell of changed) {
      context.fillRect(left + (cell % step.width) * side, top + Math.floor(cell / step.width) * side, side, side);
    }
  };
}
