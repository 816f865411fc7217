import type { JSX } from "preact";
import { describeBin, type Histogram, histogramOf } from "../../../../src/protocol/histograms.ts";
import { formatMeasure, type Measure, TRIES } from "../../../../src/protocol/measures.ts";
import { counted } from "../../../ui/counted.ts";
import type { Survey } from "../state/survey.ts";
import { useSurveyLinks } from "./survey-links.ts";

interface HistogramProps {
  readonly survey: Survey;
  readonly measure: Measure;
}

export function HistogramChart({ survey, measure }: HistogramProps): JSX.Element | null {
  const { shown, open } = useSurveyLinks(survey);
  const earlierRows = survey.earlier?.rows ?? [];
  const histogram = histogramOf(survey.rows, measure, earlierRows);
  if (!histogram) return null;
  const before = histogramOf(earlierRows, measure, survey.rows);
  const [shares, earlierShares] = [sharesOf(histogram), before ? sharesOf(before) : []];
  const tallest = Math.max(...shares, ...earlierShares);
  // What tries cost is their mean.
  const middle = measure.id === TRIES.id ? "mean" : "median";
  const format = (value: number): string => formatMeasure(measure, value);
  const extreme = (word: "least" | "most"): JSX.Element => {
    const { value, seed } = histogram[word];
    return (
      <button type="button" class="origin" title={`Open seed ${seed}`} onClick={() => open(seed)}>
        {word} {format(value)}
      </button>
    );
  };
  return (
    <figure class="maps-chart" aria-label={measure.name}>
      <figcaption>
        <b>{measure.name}</b> {middle} {format(histogram[middle])}
        {before && `, was ${format(before[middle])}`}
      </figcaption>
      <div class="maps-bars">
        {histogram.bins.map((bin, index) => {
          const { seeds } = bin;
          const label = `${describeBin(measure, histogram, bin)}: ${counted(seeds.length, "seed")}`;
          const place = seeds.indexOf(shown ?? "");
          const earlier = (earlierShares[index] ?? 0) / tallest;
          return (
            <div key={bin.from}>
              {earlier > 0 && <span class="maps-earlier-bar" style={{ "--share": earlier }} />}
              <button
                type="button"
                title={`${label}. Each click opens the next.`}
                aria-label={label}
                aria-current={place >= 0 || undefined}
                disabled={seeds.length === 0}
                style={{ "--share": (shares[index] ?? 0) / tallest }}
                onClick={() => open(seeds[(place + 1) % seeds.length])}
              />
            </div>
          );
        })}
      </div>
      <div class="maps-extremes">
        {extreme("least")}
        {extreme("most")}
      </div>
    </figure>
  );
}

/** Shares and not counts, so that a run under way can be held against a whole one. */
function sharesOf({ bins }: Histogram): number[] {
  const total = bins.reduce((sum, { seeds }) => sum + seeds.length, 0);
  return bins.map(({ seeds }) => seeds.length / total);
}
