import type { JSX } from "preact";
import { useMemo } from "preact/hooks";

const COLUMNS = 400;

/** The peaks of a sound's first channel, from start to end, drawn to fill the height. */
export function Waveform({ buffer }: { readonly buffer: AudioBuffer | undefined }): JSX.Element {
  const path = useMemo(() => buffer && outline(buffer.getChannelData(0)), [buffer]);
  const length = buffer && `${buffer.duration.toFixed(2)} s`;
  return (
    <div class="sound-waveform" role="img" aria-label={length ? `Waveform, ${length}` : "No waveform"}>
      <svg viewBox={`0 -1 ${COLUMNS} 2`} preserveAspectRatio="none" aria-hidden="true">
        <path d={path} />
      </svg>
      <span>{length}</span>
    </div>
  );
}

function outline(samples: Float32Array): string {
  const peak = samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0.001);
  const strokes = Array.from({ length: COLUMNS }, (_, column) => {
    const edge = (at: number): number => Math.floor((at * samples.length) / COLUMNS);
    const part = samples.subarray(edge(column), edge(column + 1) + 1);
    const [low, high] = [part.reduce((a, b) => Math.min(a, b), 0), part.reduce((a, b) => Math.max(a, b), 0)];
    return `M${column + 0.5} ${(-high / peak).toFixed(3)}V${(-low / peak).toFixed(3)}`;
  });
  return strokes.join("");
}
