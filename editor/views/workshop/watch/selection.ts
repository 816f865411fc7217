// TEMPORARY: use useWorkshop() or a parameter.
import { workshop } from "../preview/instance.ts";

export { WATCH_TABS } from "../state/selection.ts";
export const { tab: watchTab, entity: selected } = workshop.selection;
export const select = workshop.selection.select.bind(workshop.selection);
