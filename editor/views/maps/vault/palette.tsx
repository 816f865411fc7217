import type { JSX, TargetedKeyboardEvent } from "preact";
import { useState } from "preact/hooks";
import type { LegendEntry } from "../../../../src/formats/vault/vault-legend.ts";
import { Glyph } from "../../../render/text.tsx";
import { generator } from "../state/design.ts";
import { meaningOf } from "./legend.ts";
import { ink, looks, painter } from "./vault-painter.ts";
import { RANDOM_GLYPHS } from "./looks.ts";

interface Swatch {
  readonly label: string;
  readonly entry: LegendEntry | undefined;
}

/** A bestiary of thousands is searched, not scrolled. */
const MOST_IN_A_GROUP = 120;

const BASICS: readonly Swatch[] = [
  { label: "Wall", entry: { terrain: "wall" } },
  { label: "Floor", entry: { terrain: "floor" } },
  { label: "Door", entry: { terrain: "door" } },
  { label: "Hidden door", entry: { terrain: "door", hidden: true } },
  { label: "Entry", entry: { mark: "entry" } },
  { label: "Exit", entry: { mark: "exit" } },
  { label: "Locked door", entry: { terrain: "door", lock: "vault" } },
  { label: "Its key", entry: { key: "vault" } },
  ...[...RANDOM_GLYPHS.keys()].map((random) => ({ label: `Any ${random}`, entry: { random } })),
  { label: "Nothing", entry: undefined },
];

export function Palette(): JSX.Element {
  const [search, setSearch] = useState("");
  const defined = (kind: "terrain" | "monster" | "item"): Swatch[] =>
    (generator.content.value?.definitions ?? [])
      .filter((definition) => definition.kind === kind)
      .map(({ id }) => ({ label: looks.value.of({ [kind]: id }).name, entry: { [kind]: id } }));
  const groups = {
    Basics: BASICS,
    "In this vault": Object.values(painter.grid.value?.legend ?? {}).map((entry) => ({
      label: nameOf(entry),
      entry,
    })),
    Monsters: defined("monster"),
    Items: defined("item"),
    Terrain: defined("terrain"),
  };
  const matches = (swatch: Swatch): boolean =>
    `${swatch.label} ${meaningOf(swatch.entry)}`.toLowerCase().includes(search.trim().toLowerCase());
  const found = Object.entries(groups)
    .map(([title, swatches]) => ({ title, swatches: swatches.filter(matches) }))
    .filter(({ swatches }) => swatches.length > 0);
  return (
    <>
      <div class="pane-head">
        <input
          class="field maps-grow"
          type="search"
          aria-label="Search the palette"
          placeholder="Search monsters, items and terrain"
          value={search}
          onInput={(event) => setSearch(event.currentTarget.value)}
        />
      </div>
      <div class="maps-form">
        {found.map(({ title, swatches }) => (
          <details key={title} open>
            <summary class="caption">{title}</summary>
            <Swatches title={title} swatches={swatches.slice(0, MOST_IN_A_GROUP)} />
            {swatches.length > MOST_IN_A_GROUP && (
              <p class="maps-note">Search to see {swatches.length - MOST_IN_A_GROUP} more.</p>
            )}
          </details>
        ))}
        {found.length === 0 && <p class="tool-note">Nothing has that name.</p>}
      </div>
    </>
  );
}

/** One stop for Tab, or there would be hundreds before the drawing. The arrows move within it. */
function Swatches({ title, swatches }: { readonly title: string; readonly swatches: readonly Swatch[] }): JSX.Element {
  const stop = Math.max(0, swatches.findIndex(isInk));
  const press = (event: TargetedKeyboardEvent<HTMLElement>): void => {
    const columns = getComputedStyle(event.currentTarget).gridTemplateColumns.split(" ").length;
    const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns }[event.key];
    if (step === undefined) return;
    event.preventDefault();
    const buttons = [...event.currentTarget.querySelectorAll("button")];
    const next = buttons[buttons.findIndex((button) => button === event.target) + step];
    next?.focus();
    next?.click();
  };
  return (
    <div class="maps-palette" role="group" aria-label={title} onKeyDown={press}>
      {swatches.map((swatch, index) => (
        <SwatchButton key={index} {...swatch} isStop={index === stop} />
      ))}
    </div>
  );
}

function isInk(swatch: Pick<Swatch, "entry">): boolean {
  return meaningOf(ink.value.entry) === meaningOf(swatch.entry);
}

function SwatchButton({ label, entry, isStop }: Swatch & { readonly isStop: boolean }): JSX.Element {
  const look = entry && looks.value.of(entry);
  const choose = (): void => {
    ink.value = { entry, glyph: look?.glyph ?? "" };
    if (painter.tool.value === "Pick") painter.tool.value = "Brush";
  };
  return (
    <button
      type="button"
      class="toggle"
      title={meaningOf(entry)}
      aria-pressed={isInk({ entry })}
      tabIndex={isStop ? 0 : -1}
      onClick={choose}
    >
      <span class="maps-glyph" aria-hidden="true">
        {look && <Glyph glyph={look.glyph} colour={look.colour} />}
      </span>
      <span>{label}</span>
    </button>
  );
}

function nameOf(entry: LegendEntry): string {
  const traits = [
    entry.hidden && "hidden",
    entry.lock && "locked",
    entry.key && "with key",
    entry.one_of && "or other",
  ];
  return [looks.value.of(entry).name, ...traits].filter(Boolean).join(", ");
}
