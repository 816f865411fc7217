import { batch, signal } from "@preact/signals";
import { shownTool } from "../tools/shown.ts";
import { shownPane } from "../../../project/drafts/workspace.ts";
import type { Query } from "./matches.ts";

export const query = signal<Query>({ text: "", matchCase: false, wholeWord: false });

/** The search box is to take the keyboard. It clears this when it has. */
export const isWanted = signal(false);

export function startSearch(text = ""): void {
  batch(() => {
    if (text !== "") query.value = { ...query.value, text };
    shownTool.value = "Search";
    shownPane.value = "Tools";
    isWanted.value = true;
  });
}
