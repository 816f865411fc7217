import type { JSX } from "preact";
import { winsOf } from "../../../../src/protocol/arena-score.ts";
import { type SideIndex, SIDES } from "../../../../src/protocol/arena.ts";
import { percent, type Rate, rateOf } from "../../../../src/protocol/statistics.ts";
import type { SeriesResult } from "./series-runner.ts";
import { figure, sideName } from "./wording.ts";

export interface Comparison {
  readonly result: SeriesResult;
  readonly before: SeriesResult | undefined;
}

function rateIn({ fights }: SeriesResult, side: SideIndex | undefined): Rate {
  return rateOf(winsOf(fights, side), fights.length);
}

/** A table that is also the chart: each row has its figures in words, and a bar with its interval. */
export function WinRates({ result, before }: Comparison): JSX.Element {
  const { sides, turns } = result.series.matchup;
  const rows = [...SIDES, undefined].filter(
    (side) => side !== undefined || [result, before].some((each) => each && winsOf(each.fights, side) > 0),
  );
  return (
    <div>
      <table class="arena-rates">
        <caption>
          <b>Win rate</b> with its 95% interval
        </caption>
        {rows.map((side) => (
          <tbody key={side ?? "draw"} data-side={side}>
            <tr>
              <th scope="row" title={side === undefined ? `Both fell, or ${figure(turns)} turns passed` : sides[side]}>
                {side === undefined ? "Draws" : `${sideName(side)}: ${sides[side]}`}
              </th>
              <Cells rate={rateIn(result, side)} />
            </tr>
            {before && (
              <tr class="arena-before">
                <th scope="row">before the edit</th>
                <Cells rate={rateIn(before, side)} />
              </tr>
            )}
          </tbody>
        ))}
      </table>
      {before && result.ending !== undefined && <Verdict now={rateIn(result, 0)} then={rateIn(before, 0)} />}
    </div>
  );
}

function Cells({ rate: { share, low, high } }: { readonly rate: Rate }): JSX.Element {
  return (
    <>
      <td aria-hidden="true">
        <div class="arena-bar" style={{ "--share": share, "--low": low, "--high": high }} />
      </td>
      <td>
        <b>{percent(share)}</b>
      </td>
      <td>
        {percent(low)} to {percent(high)}
      </td>
    </>
  );
}

function Verdict({ now, then }: { readonly now: Rate; readonly then: Rate }): JSX.Element {
  const points = (now.share - then.share) * 100;
  const isClear = now.low > then.high || now.high < then.low;
  return (
    <p class="arena-verdict">
      {points === 0
        ? "The left side wins as often as before the edit."
        : `The left side is ${points > 0 ? "up" : "down"} ${figure(Math.abs(points))} points since the edit` +
          (isClear ? "." : ", but the intervals overlap, so that may be chance.")}
    </p>
  );
}
