import type { JSX, TargetedPointerEvent } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { HEAT_LAYERS, type HeatLayer, type HeatMap } from "../../../../src/protocol/heat-map.ts";
import { percent } from "../../../../src/protocol/statistics.ts";
import { useMaps } from "../state/maps.ts";

const NAMES: Readonly<Record<HeatLayer, string>> = {
  floor: "Floor",
  entries: "Entry",
  exits: "Exits",
  monsters: "Monsters",
  treasure: "Treasure",
};
/** From never to most often. Each is lighter than the last, so that it reads without colour too. */
const RAMP = ["#14100c", "#4a1d5c", "#b3364a", "#f08a2c", "#fff2b0"];
const SHADES = 256;

/** Where floor, exits, monsters or treasure fall over all the seeds. */
export function HeatChart({ heat }: { readonly heat: HeatMap }): JSX.Element {
  const { heatLayer } = useMaps().surveyor;
  const canvas = useRef<HTMLCanvasElement>(null);
  const [pointed, setPointed] = useState<number>();
  const { width, height, levels } = heat;
  const sums = heat.layers[heatLayer.value];
  const most = sums.reduce((greatest, sum) => Math.max(greatest, sum), 0);

  useLayoutEffect(() => {
    const context = canvas.current?.getContext("2d");
    const shades = shadesOfRamp();
    if (!context || !shades) return;
    const image = context.createImageData(width, height);
    const pixels = new Uint32Array(image.data.buffer);
    sums.forEach((sum, cell) => (pixels[cell] = shades[Math.ceil((sum / (most || 1)) * (SHADES - 1))] ?? 0));
    context.putImageData(image, 0, 0);
  }, [sums]);
  const point = ({ currentTarget, offsetX, offsetY }: TargetedPointerEvent<HTMLCanvasElement>): void => {
    const scale = width / currentTarget.clientWidth;
    setPointed(Math.floor(offsetY * scale) * width + Math.min(width - 1, Math.floor(offsetX * scale)));
  };

  const there = pointed === undefined ? undefined : sums[pointed];
  return (
    <figure class="maps-heat" aria-label="Heat map">
      <div class="maps-survey-switches" role="group" aria-label="What the heat map shows">
        {HEAT_LAYERS.map((layer) => (
          <button
            key={layer}
            type="button"
            class="toggle"
            aria-pressed={heatLayer.value === layer}
            onClick={() => (heatLayer.value = layer)}
          >
            {NAMES[layer]}
          </button>
        ))}
      </div>
      <canvas
        ref={canvas}
        width={width}
        height={height}
        role="img"
        aria-label={`${NAMES[heatLayer.value]} over ${levels} levels`}
        onPointerMove={point}
        onPointerDown={point}
        onPointerLeave={({ pointerType }) => pointerType === "mouse" && setPointed(undefined)}
      />
      <div class="maps-heat-scale">
        never <span style={{ background: `linear-gradient(to right, ${RAMP.join()})` }} /> {percent(most / levels)}
      </div>
      <figcaption>
        {there === undefined ? "How often each cell has it." : `Here in ${percent(there / levels)} of the levels.`}
      </figcaption>
    </figure>
  );
}

/** As pixels. */
function shadesOfRamp(): Uint32Array | undefined {
  const context = new OffscreenCanvas(SHADES, 1).getContext("2d");
  if (!context) return undefined;
  const gradient = context.createLinearGradient(0, 0, SHADES, 0);
  RAMP.forEach((colour, index) => gradient.addColorStop(index / (RAMP.length - 1), colour));
  context.fillStyle = gradient;
  context.fillRect(0, 0, SHADES, 1);
  return new Uint32Array(context.getImageData(0, 0, SHADES, 1).data.buffer);
}
