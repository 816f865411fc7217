import type { JSX } from "preact";
import { greatest, type Numeric, plus, round } from "../../../src/protocol/numeric.ts";
import type { Chart } from "../../../src/protocol/panel.ts";
import { inColour } from "../../render/text.tsx";

const SIZE = { width: 300, height: 110 };
/** Lines differ by more than their colour. */
const DASHES = ["", "6 3", "2 3", "8 3 2 3"];

export function ChartView({ chart }: { readonly chart: Chart }): JSX.Element {
  const { label, series, style, across, first } = chart;
  const all = series.flatMap(({ values }) => values);
  const places = Math.max(1, ...series.map(({ values }) => values.length));
  const most = all.reduce((a, b) => greatest(a, b), 1);
  const [bottom, top] = [Math.min(0, ...all.map(Number)), Number(most)];
  const up = (value: Numeric): number => SIZE.height * (1 - (Number(value) - bottom) / (top - bottom));
  const slot = SIZE.width / places / Math.max(1, series.length);
  return (
    <figure class="game-chart">
      <figcaption>
        {label} <span class="faint">up to {round(most).toLocaleString()}</span>
      </figcaption>
      <svg viewBox={`0 0 ${SIZE.width} ${SIZE.height}`} preserveAspectRatio="none" aria-hidden="true">
        {series.map(({ values, colour }, index) => (
          <g key={index} style={inColour(colour)}>
            {style === "line" ? (
              <polyline
                stroke-dasharray={DASHES[index % DASHES.length]}
                points={values
                  .map((value, at) => `${(SIZE.width * at) / Math.max(1, places - 1)},${up(value)}`)
                  .join(" ")}
              />
            ) : (
              values.map((value, at) => (
                <rect
                  key={at}
                  x={slot * (at * series.length + index)}
                  y={Math.min(up(value), up(0))}
                  width={slot * 0.85}
                  height={Math.abs(up(value) - up(0))}
                />
              ))
            )}
          </g>
        ))}
      </svg>
      <p class="faint">
        {across} {first} to {plus(first, places - 1)}
      </p>
      <ul>
        {series.map(({ label: name, colour, values }, index) => (
          <li key={index} style={inColour(colour)}>
            <svg viewBox="0 0 20 4" aria-hidden="true">
              <polyline points="0,2 20,2" stroke-dasharray={DASHES[index % DASHES.length]} />
            </svg>
            {name}: {round(values.at(-1) ?? 0).toLocaleString()}
          </li>
        ))}
      </ul>
    </figure>
  );
}
