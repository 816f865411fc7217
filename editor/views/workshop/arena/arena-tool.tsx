import { Swords } from "lucide-preact";
import type { JSX } from "preact";
import { problemsOf } from "../../../../src/protocol/arena-score.ts";
import { EmptyState } from "../../../ui/empty-state.tsx";
import { ProblemList } from "../components/problem-list.tsx";
import type { Tool } from "../components/tool.ts";
import type { Bout } from "./bouts.ts";
import { CardForm } from "./card-form.tsx";
import { FightList } from "./fight-list.tsx";
import { ARENA_TITLE, bouts, followDraft, isStale } from "./instance.ts";
import { isBroken } from "../live-mods.ts";
import { Spreads } from "./spreads.tsx";
import { stopAtEnds } from "./watching.ts";
import { WinRates } from "./win-rates.tsx";
import { figure } from "./words.ts";
import "./arena.css";

export const ARENA: Tool = { title: ARENA_TITLE, Content: Arena, roomy: true, follow };

function follow(): () => void {
  const stops = [followDraft(), stopAtEnds()];
  return () => stops.forEach((stop) => stop());
}

function Arena(): JSX.Element {
  const [bout, refusal] = [bouts.current.value, bouts.refusal.value];
  return (
    <div class="arena">
      <CardForm />
      {isBroken.value && <p data-severity="warning">The draft does not load. Mend it to fight.</p>}
      {refusal && refusal.side === undefined && (
        <p role="alert" data-severity="error">
          There can be no fight: {refusal.refusal}
        </p>
      )}
      {refusal?.problems && <ProblemList problems={refusal.problems} />}
      {bout && <Result bout={bout} />}
      {!bout && !refusal && (
        <EmptyState icon={Swords} title="Who would win?">
          Write each side like <code>3 kobold, goblin</code>, and fight. Edit the mod and fight again to see both
          results together.
        </EmptyState>
      )}
    </div>
  );
}

function Result({ bout }: { readonly bout: Bout }): JSX.Element {
  const { series, fights, ending } = bout;
  const before = bouts.before.value;
  const troubled = fights.filter(({ problems }) => problems.length > 0);
  return (
    <>
      <div class="arena-progress">
        <p role="status" aria-live={ending === undefined ? "off" : "polite"}>
          {figure(fights.length)} of {figure(series.fights)} fights. {ending}
          {isStale.value && <span data-severity="warning"> The mod has changed since.</span>}
        </p>
        {ending === undefined && <progress aria-label="Fights done" max={series.fights} value={fights.length} />}
      </div>
      {troubled.length > 0 && (
        <div class="arena-errors" role="group" aria-label="Problems in the fights">
          <b>Something went wrong in {figure(troubled.length)} of these fights.</b>
          <ProblemList problems={problemsOf(troubled)} />
        </div>
      )}
      {fights.length > 0 && (
        <>
          <WinRates bout={bout} before={before} />
          <Spreads bout={bout} before={before} />
          <FightList bout={bout} />
        </>
      )}
    </>
  );
}
