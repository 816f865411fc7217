import { effect } from "@preact/signals";
import { ToolsClient, WorkerLost } from "../../../../worker/tools-client.ts";
import { modsFor } from "../state/setup.ts";
import type { Workshop } from "../state/workshop.ts";
import { type Cleanup, cleanups, later } from "../../../ui/cleanup.ts";
import { createQueue } from "../../../ui/queue.ts";

/** Wait for a pause in typing, so that the check does not compete with the preview for a core. */
const PAUSE_MS = 600;

/** Lists what `tallow check` finds in the draft after each edit. */
export function keepDraftChecked({ project, preview, draftKey }: Workshop): Cleanup {
  const client = new ToolsClient();
  let version = 0;
  const queue = createQueue();
  const check = async (wanted: number): Promise<void> => {
    const mod = project.workspace.draft.peek();
    if (wanted !== version || mod === undefined) return;
    try {
      const findings = await client.check({ mods: modsFor(project.sources, mod) }, mod.name);
      if (wanted === version) preview.output.checked(findings);
    } catch (error) {
      // A mod that crashes this worker also crashes the preview's, which reports it.
      if (!(error instanceof WorkerLost)) reportError(error);
    }
  };

  const stopDrafts = effect(() => {
    void draftKey.value;
    return () => preview.output.checked([]);
  });
  const stopEdits = effect(() => {
    // The preview sets its sources for each version that it loads, of the draft or of a dependency.
    void [project.workspace.draft.value, preview.sources.value];
    const wanted = ++version;
    return preview.runState.value === "starting" ? undefined : later(PAUSE_MS, () => queue(() => check(wanted)));
  });
  return cleanups(
    () => void version++,
    stopEdits,
    stopDrafts,
    () => client.stop(),
  );
}
