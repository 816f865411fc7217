import type { JSX } from "preact";

interface SpeedsProps {
  /** 0 is a pause. */
  readonly speeds: readonly number[];
  readonly chosen: number | undefined;
  readonly onChoose: (speed: number) => void;
}

export function Speeds({ speeds, chosen, onChoose }: SpeedsProps): JSX.Element {
  return (
    <div class="game-paces" role="group" aria-label="Speed">
      {speeds.map((speed) => (
        <button key={speed} type="button" aria-pressed={chosen === speed} onClick={() => onChoose(speed)}>
          {speed === 0 ? "Pause" : `${speed}×`}
        </button>
      ))}
    </div>
  );
}
