// TEMPORARY: the one Workshop, for the modules that are not handed it yet. Use useWorkshop() or a parameter.
import { knowledgeSource } from "../../../code/language/knowledge-source.ts";
import { followProject } from "../state/follow-project.ts";
import { Workshop } from "../state/workshop.ts";

export const workshop = new Workshop();
export const { preview, pacer, setup, driver, isPainting } = workshop;
export const step = workshop.step.bind(workshop);
export const watchStart = workshop.watchGame.bind(workshop);
export const catchUp = workshop.catchUp.bind(workshop);
export const restart = workshop.restart.bind(workshop);

export function followWorkshop(): () => void {
  const stopLoads = preview.running.subscribe(() => (knowledgeSource.value = () => preview.knowledge()));
  const stop = followProject(workshop);
  return () => [stopLoads, stop].forEach((each) => each());
}
