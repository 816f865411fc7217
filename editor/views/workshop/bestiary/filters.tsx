import type { Signal } from "@preact/signals";
import { ArrowDownNarrowWide, ArrowDownWideNarrow } from "lucide-preact";
import type { JSX } from "preact";
import { bareName } from "../../../../src/protocol/ids.ts";
import { IconButton } from "../../../ui/button.tsx";
import { optionsOf, Select } from "../../../ui/select.tsx";
import { TextField } from "../../../ui/text-field.tsx";
import type { Catalogue } from "./catalogue.ts";
import type { Query } from "./query.ts";
import { labelOf, spaced } from "../../../forms/wording.ts";

interface FiltersProps {
  readonly catalogue: Catalogue;
  readonly query: Signal<Query>;
  readonly onKind: (name: string) => void;
}

const SORTABLE = new Set(["integer", "number", "boolean", "string", "glyph", "choice", "id", "dice"]);

export function Filters({ catalogue, query, onKind }: FiltersProps): JSX.Element {
  const { kinds, kind, definitions, words } = catalogue;
  const { search, mod, flag, sort, descending } = query.value;
  const change = (part: Partial<Query>): void => void (query.value = { ...query.value, ...part });
  const kindNames = kinds.map(({ name }) => name);
  const mods = [...new Set(definitions.map(({ origin }) => origin.mod))];
  const flags = "flags" in kind.fields ? words.definitions("flag").map(({ id }) => id) : [];
  const fields = Object.entries(kind.fields).flatMap(([name, { type }]) =>
    name !== "name" && SORTABLE.has(type) ? [name] : [],
  );
  return (
    <div class="bestiary-filters" role="search">
      <Select label="Kind" value={kind.name} options={optionsOf(kindNames, labelOf)} sorted onChoose={onKind} />
      <TextField
        type="search"
        label="Search the bestiary"
        placeholder={"level" in kind.fields ? "Name, or level>10" : "Name, or field=value"}
        spellcheck={false}
        value={search}
        onText={(text) => change({ search: text })}
      />
      <Select label="Mod" none="Any mod" value={mod} options={mods} onChoose={(value) => change({ mod: value })} />
      {flags.length > 0 && (
        <Select
          label="Flag"
          none="Any flag"
          value={flag}
          options={optionsOf(flags, bareName)}
          sorted
          onChoose={(value) => change({ flag: value })}
        />
      )}
      <div class="bestiary-sort">
        <Select
          label="Sort by"
          none="By name"
          value={sort}
          options={optionsOf(fields, (name) => `By ${spaced(name)}`)}
          sorted
          onChoose={(value) => change({ sort: value })}
        />
        <IconButton
          icon={descending ? ArrowDownWideNarrow : ArrowDownNarrowWide}
          label={descending ? "Sort lowest first" : "Sort highest first"}
          onClick={() => change({ descending: !descending })}
        />
      </div>
    </div>
  );
}
