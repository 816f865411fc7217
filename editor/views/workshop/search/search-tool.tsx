import type { Signal } from "@preact/signals";
import { CaseSensitive, type LucideIcon, SearchX, TextSearch, WholeWord } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Button } from "../../../ui/button.tsx";
import { EmptyState } from "../../../ui/empty-state.tsx";
import type { Source } from "../../../project/drafts/sources.ts";
import { Select } from "../../../ui/select.tsx";
import { TextField } from "../../../ui/text-field.tsx";
import type { Tool } from "../components/tool.ts";
import { useProject } from "../../../project/project.ts";
import { type FileMatches, matchesIn, type Query } from "./matches.ts";
import { useWorkshop } from "../state/context.ts";
import { SCOPES, type Search } from "./search.ts";
import "./search.css";

const MOST_MATCHES = 500;

export function createSearchTool(search: Search): Tool {
  return { title: "Search", Content: () => <SearchResults search={search} />, roomy: true };
}

function SearchResults({ search }: { readonly search: Search }): JSX.Element {
  const { workspace } = useProject();
  const workshop = useWorkshop();
  const { query, scope } = search;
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
      <SearchForm search={search} canReplace={own !== undefined && found[0]?.source === own} />
      {query.value.text === "" ? (
        <EmptyState icon={TextSearch} title="Search across files">
          Ctrl+Shift+F in the editor searches for the selection.
        </EmptyState>
      ) : count === 0 ? (
        <EmptyState icon={SearchX} title="Nothing matches" />
      ) : (
        <div class="search-results">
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

function SearchForm({ search, canReplace }: { readonly search: Search; readonly canReplace: boolean }): JSX.Element {
  const { query, scope, replacement, wantsFocus } = search;
  const box = useRef<HTMLInputElement>(null);
  useEffect(() => {
    if (!wantsFocus.peek()) return;
    wantsFocus.value = false;
    box.current?.focus();
    box.current?.select();
  }, [wantsFocus.value]);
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
      <Option query={query} name="matchCase" label="Match case" icon={CaseSensitive} />
      <Option query={query} name="wholeWord" label="Whole word" icon={WholeWord} />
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
        <Button disabled={!canReplace} onClick={() => search.replaceAll()}>
          Replace in this mod
        </Button>
      </div>
    </div>
  );
}

interface OptionProps {
  readonly query: Signal<Query>;
  readonly name: "matchCase" | "wholeWord";
  readonly label: string;
  readonly icon: LucideIcon;
}

function Option({ query, name, label, icon: Icon }: OptionProps): JSX.Element {
  const isOn = query.value[name];
  return (
    <button
      type="button"
      class="button button-quiet button-icon"
      aria-label={label}
      title={label}
      aria-pressed={isOn}
      onClick={() => (query.value = { ...query.value, [name]: !isOn })}
    >
      <Icon aria-hidden="true" />
    </button>
  );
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
