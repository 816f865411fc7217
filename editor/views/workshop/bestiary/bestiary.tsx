import { signal } from "@preact/signals";
import { BookOpen, Flame } from "lucide-preact";
import type { ComponentType, JSX } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { Button } from "../../../ui/button.tsx";
import { EmptyState } from "../../../ui/empty-state.tsx";
import { useAwaited } from "../../../ui/use-awaited.ts";
import type { Workshop } from "../state/workshop.ts";
import { type Catalogue, loadCatalogue } from "./catalogue.ts";
import { DefinitionForm } from "./definition-form.tsx";
import { DefinitionList } from "./definition-list.tsx";
import { Filters } from "./filters.tsx";
import { FormEdits } from "./form-edits.ts";
import { EVERYTHING, runQuery } from "./query.ts";
import { spaced } from "../../../forms/wording.ts";
import "./bestiary.css";

/** Every loaded definition of one kind, and a form for the chosen one. */
export function createBestiary({ project, preview }: Workshop): ComponentType {
  const { hasDraft } = project.workspace;
  const kindName = signal("monster");
  const query = signal(EVERYTHING);
  /** The id of the selected row, and whether its form is open. */
  const chosen = signal<string | undefined>(undefined);
  const isOpen = signal(false);
  const edits = new FormEdits(project, preview);

  function ListAndForm({ catalogue }: { readonly catalogue: Catalogue }): JSX.Element {
    const { kind, definitions } = catalogue;
    const subject = isOpen.value ? catalogue.subject : undefined;
    const element = useRef<HTMLElement>(null);
    const { rows, problem } = useMemo(
      () => runQuery(definitions, kind.fields, query.value),
      [definitions, query.value],
    );
    const chooseKind = (name: string): void => {
      kindName.value = name;
      query.value = EVERYTHING;
      chosen.value = undefined;
    };
    const choose = (id: string): void => void (chosen.value = id);
    const close = (): void => {
      isOpen.value = false;
      setTimeout(() => element.current?.querySelector<HTMLElement>("[role=listbox]")?.focus());
    };
    const clear = <Button onClick={() => (query.value = EVERYTHING)}>Show all</Button>;
    return (
      <section ref={element} class="bestiary" aria-label="Bestiary">
        <div class="bestiary-panes" data-open={subject !== undefined || undefined}>
          <div class="bestiary-index">
            <Filters catalogue={catalogue} query={query} onKind={chooseKind} />
            {rows.length > 0 ? (
              <DefinitionList
                key={kind.name}
                kind={kind}
                rows={rows}
                query={query}
                chosen={chosen.value}
                onOpen={() => (isOpen.value = true)}
                onChoose={choose}
              />
            ) : definitions.length > 0 ? (
              <EmptyState title="Nothing matches" actions={clear}>
                Search by name, or by a field: <code>level&gt;10 glyph=k</code>
              </EmptyState>
            ) : (
              <EmptyState title={`No ${spaced(kind.name)} is loaded`}>
                {kind.doc} Make one with <code>define.{kind.name}</code>.
              </EmptyState>
            )}
            <p class="bestiary-count" role="status" data-severity={problem && "warning"}>
              {problem ?? `${rows.length.toLocaleString("en")} of ${definitions.length.toLocaleString("en")}`}
            </p>
          </div>
          {subject && (
            <DefinitionForm catalogue={catalogue} edits={edits} subject={subject} onChoose={choose} onClose={close} />
          )}
        </div>
      </section>
    );
  }

  return function Bestiary() {
    const inputs = [preview.running.value, kindName.value, chosen.value];
    const catalogue = useAwaited(() => loadCatalogue(preview, kindName.value, chosen.value), inputs);
    if (catalogue && hasDraft.value) return <ListAndForm catalogue={catalogue} />;
    if (hasDraft.value && preview.runState.value !== "stopped")
      return <EmptyState icon={Flame} title="Loading the mods…" />;
    return (
      <EmptyState icon={BookOpen} title="Nothing is loaded">
        The bestiary lists what the preview is running: a draft, and the mods that it depends on.
      </EmptyState>
    );
  };
}
