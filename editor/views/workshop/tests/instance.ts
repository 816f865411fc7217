import { computed, effect, untracked } from "@preact/signals";
import { TestsClient } from "../../../../worker/tools-client.ts";
import { liveMods } from "../live-mods.ts";
import { draft } from "../../../project/drafts/workspace.ts";
import { TestRun } from "./test-run.ts";

/** The preview has its new frame, and the typist has paused, before the tests take a core. */
const PAUSE_MS = 400;

export const testRun = new TestRun(new TestsClient());

export const testResults = computed(() => [...testRun.results.value.values()].flat());

const draftKey = computed(() => draft.value?.key);
const draftFiles = computed(() => draft.value?.files);

/** Runs the draft's tests after each edit that loads, until the function that it returns is called. */
export function followDraft(): () => void {
  const stopDrafts = effect(() => {
    void draftKey.value;
    return () => testRun.clear();
  });
  const stopEdits = effect(() => {
    const mods = liveMods.value;
    if (mods === undefined || mods[0]?.files !== draftFiles.value) return untracked(() => testRun.pause());
    const timer = setTimeout(() => void testRun.start(mods), PAUSE_MS);
    return () => clearTimeout(timer);
  });
  return () => {
    stopEdits();
    stopDrafts();
  };
}
