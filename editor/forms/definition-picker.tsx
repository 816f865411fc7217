import { X } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { withArticle } from "../../src/protocol/article.ts";
import { bareName } from "../../src/protocol/ids.ts";
import type { DefinitionView } from "../../src/protocol/mods.ts";
import { IconButton } from "../ui/button.tsx";
import { TextField } from "../ui/text-field.tsx";
import { descriptionOf, spaced } from "./wording.ts";

interface DefinitionPickerProps {
  readonly kind: string;
  readonly definitions: readonly DefinitionView[];
  readonly onPick: (id: string) => void;
  readonly onClose: () => void;
}

const MOST_SHOWN = 100;

/** Finds a definition by its id or its meaning. Enter takes the first. */
export function DefinitionPicker({ kind, definitions, onPick, onClose }: DefinitionPickerProps): JSX.Element {
  const [search, setSearch] = useState("");
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    element.current?.querySelector("input")?.focus();
    element.current?.scrollIntoView({ block: "nearest" });
  }, []);
  const wanted = spaced(search.trim().toLowerCase());
  const rankOf = (definition: DefinitionView): number => {
    const [name, rest] = [bareName(definition.id), `${definition.id} ${descriptionOf(definition)}`].map((text) =>
      spaced(text.toLowerCase()),
    );
    return [name === wanted, name?.includes(wanted), rest?.includes(wanted)].indexOf(true);
  };
  const found = definitions
    .map((definition) => ({ definition, rank: rankOf(definition) }))
    .filter(({ rank }) => rank >= 0)
    .toSorted((a, b) => a.rank - b.rank)
    .map(({ definition }) => definition);
  const press = (event: KeyboardEvent): void => {
    const stops = [...(element.current?.querySelectorAll<HTMLElement>("input, li button") ?? [])];
    const at = stops.findIndex((stop) => stop === event.target);
    if (event.key === "Escape") onClose();
    else if (event.key === "Enter" && at === 0 && found[0]) onPick(found[0].id);
    else if (event.key === "ArrowDown" || event.key === "ArrowUp")
      stops[at + (event.key === "ArrowUp" ? -1 : 1)]?.focus();
    else return;
    event.preventDefault();
  };
  return (
    <div ref={element} class="form-picker" onKeyDown={press}>
      <div class="form-pair">
        <TextField label={`Find ${withArticle(spaced(kind))}`} value={search} onText={setSearch} />
        <IconButton icon={X} label="Add nothing" onClick={onClose} />
      </div>
      <ul class="scrolls">
        {found.slice(0, MOST_SHOWN).map((definition) => (
          <li key={definition.id}>
            <button type="button" onClick={() => onPick(definition.id)}>
              <code>{bareName(definition.id)}</code>{" "}
              <span class="form-hint">{descriptionOf(definition) || `From ${definition.origin.mod}.`}</span>
            </button>
          </li>
        ))}
      </ul>
      {found.length === 0 && <p class="form-hint">Nothing matches.</p>}
      {found.length > MOST_SHOWN && <p class="form-hint">{found.length - MOST_SHOWN} more. Type to narrow them.</p>}
    </div>
  );
}
