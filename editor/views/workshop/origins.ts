// TEMPORARY: use useWorkshop() or a parameter.
import { workshop } from "./preview/instance.ts";

const { origins } = workshop;
export const sourceNamed = origins.sourceNamed.bind(origins);
export const fileOf = origins.fileOf.bind(origins);
export const goTo = origins.goTo.bind(origins);
export const problemsIn = origins.problemsIn.bind(origins);
export const worstIn = origins.worstIn.bind(origins);
