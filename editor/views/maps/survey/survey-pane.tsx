import { ChartColumn } from "lucide-preact";
import type { JSX } from "preact";
import { formatProblem } from "../../../../src/protocol/problem.ts";
import { Button } from "../../../ui/button.tsx";
import { EmptyState } from "../../../ui/empty-state.tsx";
import { useMaps } from "../state/maps.ts";
import { type Survey, SURVEY_SIZE } from "../state/survey.ts";
import { Failures } from "./failures.tsx";
import { HeatChart } from "./heat-chart.tsx";
import { HistogramChart } from "./histogram-chart.tsx";
import { ScatterPlot } from "./scatter-plot.tsx";
import "./survey.css";

const SIZE = SURVEY_SIZE.toLocaleString("en");
const CHARTS = ["Spread", "Plot", "Heat map"] as const;
const USUAL_SIZE = { width: 64, height: 64 };

export function SurveyPane(): JSX.Element {
  const { levels, seed, surveyor } = useMaps();
  const latest = surveyor.survey.value;
  const survey = latest && levels.isOfSubject(latest.design) ? latest : undefined;
  const [design, depth] = [levels.design.value, levels.depth.value];
  const begin = (): void => {
    if (!design || depth === undefined) return;
    // A run that measured nothing leaves the one before it to compare with.
    const earlier = survey?.rows.some((row) => "measures" in row)
      ? { depth: survey.depth, rows: survey.rows }
      : survey?.earlier;
    const firstSeed = levels.sheetSeeds.value[0] ?? seed.value;
    void surveyor.start({ design, depth, earlier, firstSeed, size: levels.lastGood.value?.map ?? USUAL_SIZE });
  };
  if (!survey) {
    const start = (
      <Button look="primary" disabled={depth === undefined} onClick={begin}>
        Survey {SIZE} seeds
      </Button>
    );
    return (
      <EmptyState icon={ChartColumn} title="What does this recipe make?" actions={start}>
        See how open its levels are, how long their routes, and which seeds are the odd ones out.
      </EmptyState>
    );
  }
  const { rows, ending, problem } = survey;
  return (
    <>
      <div class="maps-survey-head">
        <p role="status" aria-live={ending === undefined ? "off" : "polite"}>
          {rows.length.toLocaleString("en")} of {SIZE} seeds{survey.depth !== depth && `, of level ${survey.depth}`}.{" "}
          {ending}
          {surveyor.isStale(survey.design) && <span data-severity="warning"> The design has changed since.</span>}
        </p>
        <Button
          disabled={ending !== undefined && depth === undefined}
          once
          onClick={ending === undefined ? () => surveyor.cancel() : begin}
        >
          {ending === undefined ? "Cancel" : "Survey again"}
        </Button>
        {ending === undefined && <progress aria-label="Survey" max={SURVEY_SIZE} value={rows.length} />}
      </div>
      <div class="maps-survey scrolls">
        {problem && <p class="maps-failures tool-text">{formatProblem(problem)}</p>}
        <Failures survey={survey} />
        {rows.some((row) => "measures" in row) && <Charts survey={survey} />}
      </div>
    </>
  );
}

function Charts({ survey }: { readonly survey: Survey }): JSX.Element {
  const { chart } = useMaps().surveyor;
  const { earlier, depth } = survey;
  return (
    <>
      <div class="maps-survey-switches" role="group" aria-label="Chart">
        {CHARTS.map((name) => (
          <button
            key={name}
            type="button"
            class="toggle"
            aria-pressed={chart.value === name}
            onClick={() => (chart.value = name)}
          >
            {name}
          </button>
        ))}
      </div>
      {earlier && chart.value !== "Heat map" && (
        <p class="maps-survey-key">
          <span class="maps-dashes" /> The run before{earlier.depth !== depth && `, of level ${earlier.depth}`}
        </p>
      )}
      {chart.value === "Spread" &&
        survey.measures.map((measure) => <HistogramChart key={measure.id} survey={survey} measure={measure} />)}
      {chart.value === "Plot" && <ScatterPlot survey={survey} />}
      {chart.value === "Heat map" && survey.heat && <HeatChart heat={survey.heat} />}
    </>
  );
}
