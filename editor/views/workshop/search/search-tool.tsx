import { batch, signal } from "@preact/signals";
import { CaseSensitive, type LucideIcon, SearchX, TextSearch, WholeWord } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Button, IconButton } from "../../../ui/button.tsx";
import { EmptyState } from "../../../ui/empty-state.tsx";
import type { Source } from "../../../project/drafts/sources.ts";
import { Select } from "../../../ui/select.tsx";
import { TextField } from "../../../ui/text-field.tsx";
import type { Tool } from "../components/tool.ts";
import { useProject } from "../../../project/project.ts";
import { type FileMatches, matchesIn, type Query, replacedIn } from "./matches.ts";
import type { Workshop } from "../state/workshop.ts";
import { counted } from "../../../ui/counted.ts";
import "./search.css";

const MOST_MATCHES = 500;

/** The mods that each choice searches besides the draft. */
const SCOPES: Readonly<Record<string, (workshop: Workshop) => readonly Source[]>> = {
  "This mod and its dependencies": ({ preview }) => preview.sources.value,
  "This mod": () => [],
  "Every mod": ({ project }) => project.sources.all.value,
};

/** `start` opens the tool, and searches for `text` if there is any. */
export function createSearchTool(workshop: Workshop): Tool & { readonly start: (text?: string) => void } {
  const { actions, workspace } = workshop.project;
  const query = signal<Query>({ text: "", matchCase: false, wholeWord: false });
  const scope = signal("This mod and its dependencies");
  const replacement = signal("");
  /** Asks the search box to take the focus. The box clears this when it has. */
  const wantsFocus = signal(false);

  function start(text = ""): void {
    batch(() => {
      if (text !== "") query.value = { ...query.value, text };
      workshop.shownTool.value = "Search";
      workspace.shownPane.value = "Tools";
      wantsFocus.value = true;
    });
  }

  function replaceAll(): void {
    const own = workspace.draft.peek();
    if (!own) return;
    const changes = replacedIn(own.files, query.peek(), replacement.peek());
    actions.changeFiles(`Replaced "${query.peek().text}" in ${counted(changes.size, "file")}.`, own.key, changes);
  }

  function SearchResults(): JSX.Element {
    const own = workspace.draft.value;
    const others = SCOPES[scope.value]?.(workshop).filter(({ key }) => key !== own?.key) ?? [];
    let count = 0;
    const found = [...(own ? [own] : []), ...others].flatMap((source) => {
      const files = matchesIn(source.files, query.value, MOST_MATCHES - count);
      for (const { matches } of files) count += matches.length;
      return files.map((file) => ({ source, file }));
    });
    return (
      <div class="search">
        <SearchForm canReplace={own !== undefined && found[0]?.source === own} />
        {query.value.text === "" ? (
          <EmptyState icon={TextSearch} title="Search across files">
            Ctrl+Shift+F in the editor searches for the selection.
          </EmptyState>
        ) : count === 0 ? (
          <EmptyState icon={SearchX} title="Nothing matches" />
        ) : (
          <div class="tools-panel scrolls">
            <p class="tool-note" role="status">
              {count === MOST_MATCHES ? `The first ${count} matches` : count === 1 ? "1 match" : `${count} matches`}
            </p>
            {found.map(({ source, file }) => (
              <Matches key={`${source.key}/${file.path}`} source={source} file={file} />
            ))}
          </div>
        )}
      </div>
    );
  }

  function SearchForm({ canReplace }: { readonly canReplace: boolean }): JSX.Element {
    const box = useRef<HTMLInputElement>(null);
    useEffect(() => {
      if (!wantsFocus.peek()) return;
      wantsFocus.value = false;
      box.current?.focus();
      box.current?.select();
    }, [wantsFocus.value]);
    const option = (name: "matchCase" | "wholeWord", label: string, icon: LucideIcon): JSX.Element => (
      <IconButton
        icon={icon}
        label={label}
        aria-pressed={query.value[name]}
        onClick={() => (query.value = { ...query.value, [name]: !query.value[name] })}
      />
    );
    return (
      <div class="search-form" role="search" aria-label="Files">
        <input
          ref={box}
          class="field"
          type="search"
          aria-label="Search for"
          placeholder="Search for"
          spellcheck={false}
          value={query.value.text}
          onInput={(event) => (query.value = { ...query.value, text: event.currentTarget.value })}
        />
        {option("matchCase", "Match case", CaseSensitive)}
        {option("wholeWord", "Whole word", WholeWord)}
        <Select
          label="Search in"
          value={scope.value}
          options={Object.keys(SCOPES)}
          onChoose={(name) => (scope.value = name)}
        />
        <div class="search-replace">
          <TextField
            label="Replace with"
            spellcheck={false}
            value={replacement.value}
            onText={(text) => (replacement.value = text)}
          />
          <Button disabled={!canReplace} onClick={replaceAll}>
            Replace in this mod
          </Button>
        </div>
      </div>
    );
  }

  return { title: "Search", Content: SearchResults, roomy: true, start };
}

function Matches({ source, file }: { readonly source: Source; readonly file: FileMatches }): JSX.Element {
  const { workspace } = useProject();
  const [address, title] = [{ source: source.key, path: file.path }, `${source.name}/${file.path}`];
  return (
    <>
      <p class="search-file">{title}</p>
      <ul class="search-matches" aria-label={title}>
        {file.matches.map(({ line, column, before, text, after }) => (
          <li key={`${line}:${column}`}>
            <button
              type="button"
              onClick={() => workspace.openFile(address, { line, select: [column, column + text.length], focus: true })}
            >
              <span>{line}</span> {before}
              <mark>{text}</mark>
              {after}
            </button>
          </li>
        ))}
      </ul>
    </>
  );
}
