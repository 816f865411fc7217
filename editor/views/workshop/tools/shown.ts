import { signal } from "@preact/signals";

/** The title of the tool that is open under the editor. */
export const shownTool = signal("Problems");
