import { Swords } from "lucide-preact";
import type { JSX } from "preact";
import { problemsOf } from "../../../../src/protocol/arena-score.ts";
import { EmptyState } from "../../../ui/empty-state.tsx";
import { ProblemList } from "../components/problem-list.tsx";
import type { Tool } from "../components/tool.ts";
import type { SeriesResult } from "./series-runner.ts";
import { MatchupForm } from "./matchup-form.tsx";
import { FightList } from "./fight-list.tsx";
import { Histograms } from "./histograms.tsx";
import { WinRates } from "./win-rates.tsx";
import { figure } from "./wording.ts";
import { useWorkshop } from "../state/context.ts";
import type { Workshop } from "../state/workshop.ts";
import { Arena, ARENA_TITLE } from "./arena.ts";
import "./arena.css";

export function createArenaTool(workshop: Workshop): Tool {
  const arena = new Arena(workshop);
  return { title: ARENA_TITLE, Content: () => <ArenaPanel arena={arena} />, roomy: true, follow: () => arena.follow() };
}

function ArenaPanel({ arena }: { readonly arena: Arena }): JSX.Element {
  const { isBroken } = useWorkshop();
  const [result, refusal] = [arena.runner.current.value, arena.runner.refusal.value];
  return (
    <div class="arena">
      <MatchupForm arena={arena} />
      {isBroken.value && <p data-severity="warning">The draft does not load. Mend it to fight.</p>}
      {refusal && refusal.side === undefined && (
        <p role="alert" data-severity="error">
          There can be no fight: {refusal.refusal}
        </p>
      )}
      {refusal?.problems && <ProblemList problems={refusal.problems} />}
      {result && <Result arena={arena} result={result} />}
      {!result && !refusal && (
        <EmptyState icon={Swords} title="Who would win?">
          Write each side like <code>3 kobold, goblin</code>, and fight. Edit the mod and fight again to see both
          results together.
        </EmptyState>
      )}
    </div>
  );
}

function Result({ arena, result }: { readonly arena: Arena; readonly result: SeriesResult }): JSX.Element {
  const { series, fights, ending } = result;
  const before = arena.runner.before.value;
  const withProblems = fights.filter(({ problems }) => problems.length > 0);
  return (
    <>
      <div class="arena-progress">
        <p role="status" aria-live={ending === undefined ? "off" : "polite"}>
          {figure(fights.length)} of {figure(series.fights)} fights. {ending}
          {arena.isStale.value && <span data-severity="warning"> The mod has changed since.</span>}
        </p>
        {ending === undefined && <progress aria-label="Fights done" max={series.fights} value={fights.length} />}
      </div>
      {withProblems.length > 0 && (
        <div class="arena-errors" role="group" aria-label="Problems in the fights">
          <b>Something went wrong in {figure(withProblems.length)} of these fights.</b>
          <ProblemList problems={problemsOf(withProblems)} />
        </div>
      )}
      {fights.length > 0 && (
        <>
          <WinRates result={result} before={before} />
          <Histograms result={result} before={before} />
          <FightList arena={arena} result={result} />
        </>
      )}
    </>
  );
}
