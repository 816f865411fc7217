import { effect, type ReadonlySignal, signal } from "@preact/signals";
import { type HeatLayer, type HeatMap, sumOfHeatMaps } from "../../../../src/protocol/heat-map.ts";
import { seedInSeries, type SurveyRow } from "../../../../src/protocol/maps.ts";
import type { Measure } from "../../../../src/protocol/measures.ts";
import type { Problem } from "../../../../src/protocol/problem.ts";
import { MapsClient, WorkerLost } from "../../../../worker/maps-client.ts";
import type { Design } from "./generator.ts";
import { loadChoice } from "./mods.ts";

export const SURVEY_SIZE = 1000;
const BATCH = 10;
/** The longer side of a heat map, which is about as many pixels as the pane can show. */
const HEAT_SIDE = 160;

export interface Survey {
  readonly design: Design;
  /** The level that is measured, whichever is on show by now. */
  readonly depth: number;
  readonly measures: readonly Measure[];
  readonly rows: readonly SurveyRow[];
  readonly heat?: HeatMap | undefined;
  /** The first error that is no level's failure, such as one in a mod's measure. */
  readonly problem?: Problem | undefined;
  /** The run before, to compare with. */
  readonly earlier?: Pick<Survey, "depth" | "rows"> | undefined;
  /** Why it is no longer running, as a sentence. */
  readonly ending?: string;
}

interface SurveyStart extends Pick<Survey, "design" | "depth" | "earlier"> {
  readonly firstSeed: string;
  /** Of the level on show, which gives the heat map its shape. */
  readonly size: { readonly width: number; readonly height: number };
}

/** Measures many levels of one design, and keeps how its results are shown. */
export class Surveyor {
  readonly survey = signal<Survey | undefined>(undefined);
  readonly chart = signal<"Spread" | "Plot" | "Heat map">("Spread");
  /** The ids of the plot's measures. */
  readonly axes = signal({ x: "openShare", y: "routeLength" });
  readonly heatLayer = signal<HeatLayer>("floor");
  #stop: ((ending: string) => void) | undefined;

  constructor(private readonly design: ReadonlySignal<Design | undefined>) {}

  cancel(): void {
    this.#stop?.("Cancelled.");
  }

  /** Whether the recipe or its mods have changed since. Going to another depth changes neither. */
  isStale({ mods, source }: Design): boolean {
    const now = this.design.value;
    return now?.mods !== mods || JSON.stringify(now.source) !== JSON.stringify(source);
  }

  /** Runs on a worker of its own, so that levels can be opened meanwhile. A change to the design ends it. */
  async start({ firstSeed, size, ...start }: SurveyStart): Promise<void> {
    this.cancel();
    const { design, depth } = start;
    const client = new MapsClient();
    let state: Survey = { ...start, measures: [], rows: [] };
    const update = (change: Partial<Survey>): void => {
      if (state.ending === undefined) this.survey.value = state = { ...state, ...change };
    };
    const end = (ending: string): void => {
      update({ ending });
      client.stop();
    };
    this.#stop = end;
    update({});
    const stopWatching = effect(() => {
      if (this.isStale(design)) end("Stopped.");
    });
    const scale = Math.min(1, HEAT_SIDE / Math.max(size.width, size.height));
    const heatSize = { width: Math.ceil(size.width * scale), height: Math.ceil(size.height * scale) };
    try {
      await loadChoice(design.mods, (mods) => client.load(mods));
      while (state.ending === undefined && state.rows.length < SURVEY_SIZE) {
        const seeds = Array.from({ length: BATCH }, (_, index) => seedInSeries(firstSeed, state.rows.length + index));
        const batch = await client.survey({ source: design.source, seeds, depth, heat: heatSize });
        const rows = [...state.rows, ...batch.rows];
        update({
          rows,
          measures: batch.measures,
          heat: state.heat && batch.heat ? sumOfHeatMaps(state.heat, batch.heat) : batch.heat,
          problem: state.problem ?? batch.problems.find(({ severity }) => severity === "error"),
        });
        if (batch.rows.length === 0) end("The recipe has an error.");
        else if (rows.every((row) => "failure" in row)) end(`Stopped, as the first ${BATCH} all failed.`);
      }
      end("Done.");
    } catch (error) {
      if (!(error instanceof WorkerLost)) throw error;
      end(error.message);
    } finally {
      stopWatching();
    }
  }
}
