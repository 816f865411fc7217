import type { Signal } from "@preact/signals";
import type { JSX } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { member } from "../../../../src/formats/editing/json.ts";
import type { KindDeclaration } from "../../../../src/protocol/declarations.ts";
import type { DefinitionView } from "../../../../src/protocol/mods.ts";
import { DefinitionGlyph } from "./glyph.tsx";
import type { Query } from "./query.ts";
import { labelOf } from "../../../forms/wording.ts";
import { brief, nameOf } from "./wording.ts";

interface DefinitionListProps {
  readonly kind: KindDeclaration;
  readonly rows: readonly DefinitionView[];
  readonly query: Signal<Query>;
  readonly chosen: string | undefined;
  readonly onChoose: (id: string) => void;
  /** A click or Enter asks for the chosen row's form. */
  readonly onOpen: () => void;
}

const ROW_PX = 28;
/** Rows drawn beyond each edge, so that a fast scroll shows no gap. */
const MARGIN = 8;
const MOST_COLUMNS = 3;

/** Only the rows in view are drawn. */
export function DefinitionList({ kind, rows, query, chosen, onChoose, onOpen }: DefinitionListProps): JSX.Element {
  const element = useRef<HTMLDivElement>(null);
  const listId = useId();
  const [view, setView] = useState({ top: 0, height: 0 });
  const measure = (): void =>
    setView({ top: element.current?.scrollTop ?? 0, height: element.current?.clientHeight ?? 0 });
  const current = rows.findIndex(({ id }) => id === chosen);
  const { sort, descending } = query.value;

  useLayoutEffect(() => {
    const observer = new ResizeObserver(measure);
    if (element.current) observer.observe(element.current);
    return () => observer.disconnect();
  }, []);
  useLayoutEffect(() => element.current?.scrollTo({ top: 0 }), [query.value]);
  useLayoutEffect(() => {
    const list = element.current;
    if (!list || current < 0) return;
    list.scrollTop = Math.min(current * ROW_PX, Math.max(list.scrollTop, (current + 1) * ROW_PX - list.clientHeight));
  }, [chosen, current < 0, view.height]);

  const press = (event: KeyboardEvent): void => {
    if (event.key === "Enter" && current >= 0) return onOpen();
    const page = Math.floor(view.height / ROW_PX);
    const steps = { ArrowDown: 1, ArrowUp: -1, PageDown: page, PageUp: -page, Home: -Infinity, End: Infinity };
    const step = member(steps, event.key);
    const next = step === undefined ? undefined : rows[Math.min(Math.max(current + step, 0), rows.length - 1)];
    if (!next) return;
    event.preventDefault();
    onChoose(next.id);
  };

  const columns = columnsOf(kind, sort);
  const first = Math.max(0, Math.min(Math.floor(view.top / ROW_PX), rows.length - 1) - MARGIN);
  const shown = rows.slice(first, first + Math.ceil(view.height / ROW_PX) + 2 * MARGIN);
  const heading = (field: string, label: string, look: string): JSX.Element => (
    <button
      key={field}
      type="button"
      class={`caption ${look}`}
      title={`Sort by ${label}`}
      aria-pressed={sort === field}
      onClick={() => (query.value = { ...query.value, sort: field, descending: sort === field && !descending })}
    >
      {label}
      {sort === field && <span aria-hidden="true">{descending ? " ▾" : " ▴"}</span>}
    </button>
  );
  return (
    <>
      <div class="bestiary-row bestiary-headings">
        {heading("", "Name", "bestiary-name")}
        {columns.map((field) => heading(field, labelOf(field), "bestiary-cell"))}
        <span class="caption bestiary-mod">Mod</span>
      </div>
      <div
        ref={element}
        class="bestiary-list"
        role="listbox"
        aria-label="Definitions"
        aria-activedescendant={shown[current - first] && `${listId}-${current}`}
        tabIndex={0}
        onScroll={measure}
        onKeyDown={press}
      >
        <div role="presentation" style={{ height: `${rows.length * ROW_PX}px`, paddingTop: `${first * ROW_PX}px` }}>
          {shown.map((row, place) => (
            <div
              key={row.id}
              id={`${listId}-${first + place}`}
              class="bestiary-row"
              role="option"
              aria-selected={row.id === chosen}
              aria-setsize={rows.length}
              aria-posinset={first + place + 1}
              title={row.id}
              style={{ height: `${ROW_PX}px` }}
              onClick={() => {
                onChoose(row.id);
                onOpen();
              }}
            >
              <DefinitionGlyph fields={row.fields} />
              <span class="bestiary-name">{nameOf(row)}</span>
              {columns.map((field) => (
                <span key={field} class="bestiary-cell">
                  {brief(member(row.fields, field))}
                </span>
              ))}
              <span class="bestiary-mod">{row.origin.mod}</span>
            </div>
          ))}
        </div>
      </div>
    </>
  );
}

/** The kind's first whole numbers. A field that is sorted by comes before them, unless it is one. */
function columnsOf({ fields }: KindDeclaration, sort: string): string[] {
  const usual = Object.keys(fields)
    .filter((name) => fields[name]?.type === "integer")
    .slice(0, MOST_COLUMNS);
  return sort === "" || usual.includes(sort) ? usual : [sort, ...usual];
}
