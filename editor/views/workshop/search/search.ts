import { batch, signal } from "@preact/signals";
import { replacing } from "../../../project/drafts/file-changes.ts";
import type { Source } from "../../../project/drafts/sources.ts";
import type { Workshop } from "../state/workshop.ts";
import { type Query, replacedIn } from "./matches.ts";

/** The mods that each choice searches besides the draft. */
export const SCOPES: Readonly<Record<string, (workshop: Workshop) => readonly Source[]>> = {
  "This mod and its dependencies": ({ preview }) => preview.sources.value,
  "This mod": () => [],
  "Every mod": ({ project }) => project.sources.all.value,
};

/** The Search tool's form. */
export class Search {
  readonly query = signal<Query>({ text: "", matchCase: false, wholeWord: false });
  readonly scope = signal("This mod and its dependencies");
  readonly replacement = signal("");
  /** Asks the search box to take the focus. The box clears this when it has. */
  readonly wantsFocus = signal(false);
  readonly #workshop: Workshop;

  constructor(workshop: Workshop) {
    this.#workshop = workshop;
  }

  /** Opens the tool, and searches for `text` if there is any. */
  start(text = ""): void {
    batch(() => {
      if (text !== "") this.query.value = { ...this.query.value, text };
      this.#workshop.shownTool.value = "Search";
      this.#workshop.project.workspace.shownPane.value = "Tools";
      this.wantsFocus.value = true;
    });
  }

  replaceAll(): void {
    const { project } = this.#workshop;
    const [own, query] = [project.workspace.draft.peek(), this.query.peek()];
    if (!own) return;
    const changes = replacedIn(own.files, query, this.replacement.peek());
    const files = changes.size === 1 ? "1 file" : `${changes.size} files`;
    project.actions.perform(`Replaced "${query.text}" in ${files}.`, replacing(project.drafts, own.key, changes));
  }
}
