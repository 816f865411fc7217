import type { JSX, TargetedKeyboardEvent, TargetedMouseEvent } from "preact";
import { useState } from "preact/hooks";
import type { SurveyRow } from "../../../../src/protocol/maps.ts";
import { formatMeasure, type Measure } from "../../../../src/protocol/measures.ts";
import { Select } from "../../../ui/select.tsx";
import { useMaps } from "../state/maps.ts";
import type { Survey } from "../state/survey.ts";
import { useSurveyLinks } from "./survey-links.ts";

/** In the picture's own units. */
const SIDE = 200;
const MARGIN = 6;
const STEPS: Readonly<Record<string, number>> = { ArrowLeft: -1, ArrowDown: -1, ArrowRight: 1, ArrowUp: 1 };

interface Dot {
  readonly seed: string;
  readonly x: number;
  readonly y: number;
}

/** One measure against another, with a dot for each seed. */
export function ScatterPlot({ survey }: { readonly survey: Survey }): JSX.Element | null {
  const { axes } = useMaps().surveyor;
  const { shown, open } = useSurveyLinks(survey);
  const [pointed, setPointed] = useState<string>();
  const measures = survey.measures.filter(({ id }) =>
    survey.rows.some((row) => "measures" in row && id in row.measures),
  );
  const [across, up] = [axes.value.x, axes.value.y].map((id) => measures.find((it) => it.id === id) ?? measures[0]);
  if (!across || !up) return null;

  const [dots, earlier] = [dotsOf(survey.rows, across, up), dotsOf(survey.earlier?.rows ?? [], across, up)];
  const [xs, ys] = [spanOf([...dots, ...earlier], "x"), spanOf([...dots, ...earlier], "y")];
  const placeOf = ({ x, y }: Dot): readonly [number, number] => [xs.place(x), SIDE - ys.place(y)];
  const pathOf = (some: readonly Dot[]): string =>
    [...new Set(some.map((dot) => `M${placeOf(dot).join()}h0`))].join("");

  /** Of seeds that share a dot, it gives the one after the one on show. */
  function seedAt({ currentTarget, clientX, clientY }: TargetedMouseEvent<SVGSVGElement>): string | undefined {
    const { left, top, width } = currentTarget.getBoundingClientRect();
    const gaps = dots.map((dot) => {
      const [x, y] = placeOf(dot);
      return Math.hypot(x - ((clientX - left) / width) * SIDE, y - ((clientY - top) / width) * SIDE);
    });
    const least = Math.min(...gaps);
    const nearest = dots.filter((_, index) => gaps[index] === least);
    return nearest[(nearest.findIndex(({ seed }) => seed === shown) + 1) % nearest.length]?.seed;
  }
  function step(event: TargetedKeyboardEvent<SVGSVGElement>): void {
    const by = STEPS[event.key];
    if (by === undefined) return;
    event.preventDefault();
    const [first, second] = /Left|Right/.test(event.key) ? (["x", "y"] as const) : (["y", "x"] as const);
    const sorted = dots.toSorted((one, other) => one[first] - other[first] || one[second] - other[second]);
    const place = sorted.findIndex(({ seed }) => seed === shown);
    setPointed(undefined);
    open((place < 0 ? sorted.at(Math.min(by, 0)) : sorted[place + by])?.seed);
  }

  const [current, told] = [shown, pointed ?? shown].map((seed) => dots.find((dot) => dot.seed === seed));
  const options = measures.map(({ id, name }) => ({ value: id, label: name }));
  return (
    <figure class="maps-plot" aria-label={`${up.name} against ${across.name}`}>
      <Select label="Up" value={up.id} options={options} onChoose={(y) => (axes.value = { ...axes.value, y })} />
      <div class="maps-plot-ends" data-axis="y">
        <span>{formatMeasure(up, ys.most)}</span> <span>{formatMeasure(up, ys.least)}</span>
      </div>
      <svg
        viewBox={`0 0 ${SIDE} ${SIDE}`}
        role="application"
        aria-label="Seeds. The arrows go from one to the next."
        tabindex={0}
        onClick={(event) => open(seedAt(event))}
        onPointerMove={(event) => setPointed(event.pointerType === "mouse" ? seedAt(event) : undefined)}
        onPointerLeave={() => setPointed(undefined)}
        onKeyDown={step}
      >
        {earlier.length > 0 && <path class="maps-plot-earlier" d={ringsOf(earlier.map(placeOf))} />}
        <path class="maps-plot-dots" d={pathOf(dots)} />
        {told && <circle class="maps-plot-pointed" cx={placeOf(told)[0]} cy={placeOf(told)[1]} r={5} />}
        {current && <circle class="maps-plot-shown" cx={placeOf(current)[0]} cy={placeOf(current)[1]} r={3} />}
      </svg>
      <div class="maps-plot-ends" data-axis="x">
        <span>{formatMeasure(across, xs.least)}</span> <span>{formatMeasure(across, xs.most)}</span>
      </div>
      <Select
        label="Across"
        value={across.id}
        options={options}
        onChoose={(x) => (axes.value = { ...axes.value, x })}
      />
      <figcaption aria-live="polite">
        {told
          ? `Seed ${told.seed}: ${up.name} ${formatMeasure(up, told.y)}, ${across.name} ${formatMeasure(across, told.x)}`
          : "Click a dot to open its seed."}
      </figcaption>
    </figure>
  );
}

function dotsOf(rows: readonly SurveyRow[], across: Measure, up: Measure): Dot[] {
  return rows.flatMap((row) => {
    const [x, y] = "measures" in row ? [row.measures[across.id], row.measures[up.id]] : [];
    return x === undefined || y === undefined ? [] : { seed: row.seed, x, y };
  });
}

function spanOf(dots: readonly Dot[], axis: "x" | "y"): { least: number; most: number; place(value: number): number } {
  const values = dots.map((dot) => dot[axis]);
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const share = (value: number): number => (most > least ? (value - least) / (most - least) : 0.5);
  return { least, most, place: (value) => Math.round((MARGIN + share(value) * (SIDE - 2 * MARGIN)) * 10) / 10 };
}

function ringsOf(places: readonly (readonly [number, number])[]): string {
  return [...new Set(places.map(([x, y]) => `M${x},${y}m-2,0a2,2 0 1 0 4,0a2,2 0 1 0 -4,0`))].join("");
}
