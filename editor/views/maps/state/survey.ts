import { effect, type ReadonlySignal, signal } from "@preact/signals";
import { type Histogram, histogramsOf } from "../../../../src/protocol/histograms.ts";
import { seedInSeries, type SurveyRow } from "../../../../src/protocol/maps.ts";
import { MapsClient, WorkerLost } from "../../../../worker/maps-client.ts";
import type { Design } from "./generator.ts";
import { loadChoice } from "./mods.ts";

export const SURVEY_SIZE = 1000;
const BATCH = 10;

interface Survey {
  readonly design: Design;
  readonly rows: readonly SurveyRow[];
  readonly histograms: readonly Histogram[];
  /** Why it is no longer running, as a sentence. */
  readonly ending?: string;
}

/** Measures many levels of one design. */
export class Surveyor {
  readonly survey = signal<Survey | undefined>(undefined);
  #stop: ((ending: string) => void) | undefined;

  constructor(private readonly design: ReadonlySignal<Design | undefined>) {}

  cancel(): void {
    this.#stop?.("Cancelled.");
  }

  /** Runs on a worker of its own, so that levels can be opened meanwhile. A change to the design ends it. */
  async start(surveyed: Design, firstSeed: string, depth: number | undefined): Promise<void> {
    this.cancel();
    const client = new MapsClient();
    let state: Survey = { design: surveyed, rows: [], histograms: [] };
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
      if (this.design.value !== surveyed) end("Stopped.");
    });
    try {
      await loadChoice(surveyed.mods, (mods) => client.load(mods));
      while (state.ending === undefined && state.rows.length < SURVEY_SIZE) {
        const seeds = Array.from({ length: BATCH }, (_, index) => seedInSeries(firstSeed, state.rows.length + index));
        const batch = await client.survey(surveyed.source, seeds, depth);
        const rows = [...state.rows, ...batch.rows];
        update({ rows, histograms: histogramsOf(rows) });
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
