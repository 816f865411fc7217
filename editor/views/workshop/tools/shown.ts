// TEMPORARY: use useWorkshop() or a parameter.
import { workshop } from "../preview/instance.ts";

export const { shownTool } = workshop;
