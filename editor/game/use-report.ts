import { useEffect, useState } from "preact/hooks";
import type { LoadReport, ModSet } from "../../src/protocol/mods.ts";
import { type SimulationClient, WorkerLost } from "../../worker/client.ts";

/** Changes that come closer together than this, as from a slider, cause one load. */
const SETTLE_MS = 80;

interface Checked {
  readonly mods: ModSet;
  readonly report: LoadReport | undefined;
}

/** Loads a set of mods whenever it changes. Until that is done, this gives the last set and its report. */
export function useReport(client: SimulationClient, mods: ModSet | undefined): Checked | undefined {
  const [checked, setChecked] = useState<Checked>();
  useEffect(() => {
    if (!mods) return undefined;
    let isWanted = true;
    const show = (report: LoadReport | undefined): void => {
      if (isWanted) setChecked({ mods, report });
    };
    // Whoever made the client is told of a lost worker.
    const fail = (error: unknown): void => (error instanceof WorkerLost ? show(undefined) : reportError(error));
    const timer = setTimeout(() => void client.check(mods).then(show, fail), SETTLE_MS);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [client, mods]);
  return checked;
}
