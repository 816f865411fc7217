import { effect, untracked } from "@preact/signals";
import { fileRole } from "../../../../src/formats/mod/mod-paths.ts";
import { isStagePath } from "../../../../src/formats/stage/stage-file.ts";
import type { FileAddress } from "../../../project/drafts/file-address.ts";
import type { Setup } from "./setup.ts";
import type { Workshop } from "./workshop.ts";
import { type Cleanup, cleanups, later, watchVisibility } from "../../../ui/cleanup.ts";

const TYPING_PAUSE_MS = 150;
/** A name is typed letter by letter, and each letter makes another monster. Only the last should be summoned. */
const SUMMONING_PAUSE_MS = 900;

/** Keeps the preview in step with edits, breakpoints and opened files. */
export function followProject(workshop: Workshop): Cleanup {
  const { project, preview, pacer, setup } = workshop;
  const stopWatching = watchVisibility((isVisible) => pacer.setWatched(isVisible));
  const stopBreakpoints = effect(() => preview.client.setBreakpoints(project.breakpoints.all.value));
  let started: Setup | undefined;
  const stopEdits = effect(() => {
    const [wanted, drafts] = [setup.value, project.drafts.all.value];
    if (!wanted || drafts.length === 0) return untracked(() => clearPreview(workshop));
    const pause = wanted === started ? TYPING_PAUSE_MS : 0;
    started = wanted;
    return cleanups(
      later(pause, () => preview.update(wanted)),
      // A summons would end the dialogue that is being edited.
      later(SUMMONING_PAUSE_MS, () => (preview.frame.peek()?.dialogue ? undefined : preview.summonNew())),
    );
  });

  const earlier = project.workspace.visit.peek();
  const stopVisits = effect(() => {
    const { value } = project.workspace.visit;
    if (!value || value === earlier || setup.peek()?.record) return;
    if (fileRole(value.file.path) === "recipe") untracked(() => void showRecipe(workshop, value.file));
    else if (isStagePath(value.file.path)) untracked(() => showStage(workshop, value.file));
  });
  return cleanups(stopBreakpoints, stopEdits, stopVisits, stopWatching, () => pacer.setWatched(false));
}

/** For when the last draft has been deleted. */
function clearPreview({ preview, pacer }: Workshop): void {
  pacer.giveWay();
  preview.output.loaded([]);
  preview.output.forgetRun();
}

function showStage(workshop: Workshop, { source, path }: FileAddress): void {
  const { key, place } = workshop.setup.peek() ?? {};
  if (source === key && (typeof place !== "object" || place.id !== path))
    workshop.restart({ place: { kind: "stage", id: path } });
}

async function showRecipe(workshop: Workshop, file: FileAddress): Promise<void> {
  const { preview, setup } = workshop;
  const wanted = setup.peek();
  if (!wanted) return;
  await preview.update(wanted);
  const id = await preview.recipeIn(file);
  if (id && setup.peek() === wanted && preview.running.peek()?.start.at?.id !== id)
    workshop.restart({ place: { kind: "recipe", id } });
}
