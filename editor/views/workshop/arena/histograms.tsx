import type { JSX } from "preact";
import { type Fight, type SideIndex, SIDES } from "../../../../src/protocol/arena.ts";
import { medianOf, percent, roundWidth } from "../../../../src/protocol/statistics.ts";
import type { Comparison } from "./win-rates.tsx";
import { figure, sideName } from "./wording.ts";

const BINS = { fewest: 10, most: 20 };

/** How long the fights were, and how much each side dealt. */
export function Histograms(comparison: Comparison): JSX.Element {
  return (
    <div class="arena-histograms">
      <Histogram {...comparison} title="Length in turns" measure={({ turns }) => turns} />
      {SIDES.map((side) => (
        <Histogram
          key={side}
          {...comparison}
          side={side}
          title={`Damage by ${sideName(side).toLowerCase()}`}
          measure={({ damage }) => damage[side]}
        />
      ))}
      {comparison.before && <p class="arena-key">Bars are now, and dashed outlines are before the edit.</p>}
    </div>
  );
}

interface HistogramProps extends Comparison {
  readonly title: string;
  readonly side?: SideIndex;
  readonly measure: (fight: Fight) => number;
}

function Histogram({ result, before, title, side, measure }: HistogramProps): JSX.Element {
  const [now, then] = [result.fights.map(measure), before?.fights.map(measure) ?? []];
  const sorted = [...now, ...then].sort((a, b) => a - b);
  // The last bin takes the longest fiftieth too, or a few stragglers would squeeze all the rest into one.
  const top = sorted[Math.floor((sorted.length - 1) * 0.98)] ?? 0;
  const width = roundWidth((top + 1) / BINS.most);
  const last = Math.max(BINS.fewest - 1, Math.floor(top / width));
  const isOpen = (sorted.at(-1) ?? 0) >= (last + 1) * width;
  const sharesOf = (values: readonly number[]): number[] => {
    const bins = values.map((value) => Math.min(last, Math.floor(value / width)));
    const countOf = (bin: number): number => bins.reduce((count, each) => count + Number(each === bin), 0);
    return Array.from({ length: last + 1 }, (_, bin) => countOf(bin) / Math.max(1, values.length));
  };
  const [shares, sharesBefore] = [sharesOf(now), sharesOf(then)];
  const tallest = Math.max(...shares, ...sharesBefore);
  const rangeOf = (bin: number): string => {
    const from = figure(bin * width);
    if (bin === last && isOpen) return `${from} or more`;
    return width === 1 ? from : `${from} to ${figure((bin + 1) * width - 1)}`;
  };
  return (
    <figure class="arena-histogram" aria-label={title} data-side={side}>
      <figcaption>
        <b>{title}</b> median {figure(medianOf(now))}
        {before && `, was ${figure(medianOf(then))}`}
      </figcaption>
      <ul>
        {shares.map((share, bin) => {
          const old = sharesBefore[bin] ?? 0;
          const label = `${rangeOf(bin)}: ${percent(share)} of fights${before ? `, was ${percent(old)}` : ""}`;
          return (
            <li key={bin} title={label} aria-hidden={share + old === 0}>
              <span class="visually-hidden">{label}</span>
              {share > 0 && <i style={{ "--share": share / tallest }} />}
              {old > 0 && <i class="arena-was" style={{ "--share": old / tallest }} />}
            </li>
          );
        })}
      </ul>
      <div class="arena-axis" aria-hidden="true">
        <span>0</span>
        <span>
          {figure((last + 1) * width - 1)}
          {isOpen && "+"}
        </span>
      </div>
    </figure>
  );
}
