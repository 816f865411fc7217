// TEMPORARY: the one Workshop, for the modules that are not handed it yet. Use useWorkshop() or a parameter.
import { Workshop } from "../state/workshop.ts";

export const workshop = new Workshop();
export const { preview, pacer, setup, driver, isPainting } = workshop;
export const step = workshop.step.bind(workshop);
export const watchStart = workshop.watchGame.bind(workshop);
export const catchUp = workshop.catchUp.bind(workshop);
export const restart = workshop.restart.bind(workshop);
