import { ChartColumn } from "lucide-preact";
import type { JSX } from "preact";
import type { Histogram } from "../../../../src/protocol/histograms.ts";
import { MEASURE_NAMES, type SurveyRow } from "../../../../src/protocol/maps.ts";
import { Button } from "../../../ui/button.tsx";
import { counted } from "../../../ui/counted.ts";
import { EmptyState } from "../../../ui/empty-state.tsx";
import { formatMeasure } from "../components/measures.ts";
import { useMaps } from "../state/maps.ts";
import { SURVEY_SIZE } from "../state/survey.ts";
import "./survey.css";

const SIZE = SURVEY_SIZE.toLocaleString("en");
const MOST_FAILURES_SHOWN = 12;

export function SurveyPane(): JSX.Element {
  const { levels, route, seed, surveyor } = useMaps();
  const survey = surveyor.survey.value;
  const [current, depths] = [levels.design.value, levels.outcome.value?.info?.depths];
  const begin = (): void => {
    if (!current || !depths) return;
    const depth = Math.min(Math.max(route.address.value.depth ?? 0, depths.first), depths.last);
    void surveyor.start(current, levels.sheetSeeds.value[0] ?? seed.value, depth);
  };
  if (!survey || !levels.isOfSubject(survey.design)) {
    const start = (
      <Button look="primary" disabled={!depths} onClick={begin}>
        Survey {SIZE} seeds
      </Button>
    );
    return (
      <EmptyState icon={ChartColumn} title="What does this recipe make?" actions={start}>
        See how open its levels are, how long their routes, and which seeds are the odd ones out.
      </EmptyState>
    );
  }
  const { rows, histograms, ending } = survey;
  const isStale = survey.design !== current;
  return (
    <>
      <div class="maps-survey-head">
        <p role="status" aria-live={ending === undefined ? "off" : "polite"}>
          {rows.length.toLocaleString("en")} of {SIZE} seeds. {ending}
          {isStale && <span data-severity="warning"> The design has changed since.</span>}
        </p>
        <Button
          disabled={ending !== undefined && !depths}
          once
          onClick={ending === undefined ? () => surveyor.cancel() : begin}
        >
          {ending === undefined ? "Cancel" : "Survey again"}
        </Button>
        {ending === undefined && <progress aria-label="Survey" max={SURVEY_SIZE} value={rows.length} />}
      </div>
      <div class="maps-survey scrolls">
        <Failures rows={rows} />
        {histograms.map((histogram) => (
          <HistogramChart key={histogram.measure} {...histogram} />
        ))}
      </div>
    </>
  );
}

function HistogramChart({ measure, median, least, most, bins }: Histogram): JSX.Element {
  const { route, seed } = useMaps();
  const tallest = Math.max(...bins.map(({ seeds }) => seeds.length));
  const format = (value: number): string => formatMeasure(measure, value);
  const extreme = (word: string, { value, seed: own }: Histogram["least"]): JSX.Element => (
    <button type="button" class="origin" title={`Open seed ${own}`} onClick={() => route.adjust({ seed: own })}>
      {word} {format(value)}
    </button>
  );
  return (
    <figure class="maps-chart" aria-label={MEASURE_NAMES[measure]}>
      <figcaption>
        <b>{MEASURE_NAMES[measure]}</b> median {format(median)}
      </figcaption>
      <div class="maps-bars">
        {bins.map(({ from, to, seeds }) => {
          const last = measure === "openShare" ? to : to - 1;
          const label = `${format(from)}${last > from ? ` to ${format(last)}` : ""}: ${counted(seeds.length, "seed")}`;
          const place = seeds.indexOf(seed.value);
          return (
            <button
              key={from}
              type="button"
              title={`${label}. Each click opens the next.`}
              aria-label={label}
              aria-current={place >= 0 || undefined}
              disabled={seeds.length === 0}
              style={{ "--share": seeds.length / tallest }}
              onClick={() => route.adjust({ seed: seeds[(place + 1) % seeds.length] })}
            />
          );
        })}
      </div>
      <div class="maps-extremes">
        {extreme("least", least)}
        {extreme("most", most)}
      </div>
    </figure>
  );
}

function Failures({ rows }: { readonly rows: readonly SurveyRow[] }): JSX.Element | null {
  const { route, seed } = useMaps();
  const failures = rows.filter((row) => "failure" in row);
  if (failures.length === 0) return null;
  return (
    <div class="maps-failures" role="group" aria-label="Failures">
      <b data-severity="error">{counted(failures.length, "failure")}</b>
      <p class="tool-text">{(failures.find((row) => row.seed === seed.value) ?? failures[0])?.failure.message}</p>
      {failures.slice(0, MOST_FAILURES_SHOWN).map((row) => (
        <button
          key={row.seed}
          type="button"
          class="origin"
          title={row.failure.message}
          onClick={() => route.adjust({ seed: row.seed })}
        >
          seed {row.seed}
        </button>
      ))}
      {failures.length > MOST_FAILURES_SHOWN && `and ${failures.length - MOST_FAILURES_SHOWN} more`}
    </div>
  );
}
