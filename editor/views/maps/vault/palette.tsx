import type { JSX, TargetedKeyboardEvent } from "preact";
import { useState } from "preact/hooks";
import type { LegendEntry } from "../../../../src/formats/vault/vault-legend.ts";
import { COMPASS } from "../../../../src/protocol/one-way.ts";
import { Glyph } from "../../../render/text.tsx";
import { TextField } from "../../../ui/text-field.tsx";
import { useMaps } from "../state/maps.ts";
import { describeLegendEntry } from "./legend.ts";
import { type Looks, RANDOM_GLYPHS } from "./looks.ts";
import type { VaultPainter } from "./vault-painter.ts";

interface Swatch {
  readonly label: string;
  readonly entry: LegendEntry | undefined;
}

/** A mod may have thousands of monsters. The rest are found by searching. */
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
  { label: "Monster with key", entry: { random: "monster", key: "vault" } },
  { label: "Patrol stop", entry: { anchor: "patrol" } },
  ...[...RANDOM_GLYPHS.keys()].map((random) => ({ label: `Any ${random}`, entry: { random } })),
  { label: "Nothing", entry: undefined },
];

const ONE_WAYS = COMPASS.map((side): Swatch => ({ label: `To the ${side}`, entry: { one_way: side } }));
const SHORT_CUTS = COMPASS.map((side): Swatch => ({
  label: `From the ${side}`,
  entry: { terrain: "door", opens_from: side },
}));

export function Palette({ painter, ink, looks }: VaultPainter): JSX.Element {
  const { generator } = useMaps().levels;
  const [search, setSearch] = useState("");
  const defined = (kind: "terrain" | "monster" | "item"): Swatch[] =>
    (generator.content.value?.definitions ?? [])
      .filter((definition) => definition.kind === kind)
      .map(({ id }) => ({ label: looks.value.of({ [kind]: id }).name, entry: { [kind]: id } }));
  const groups = {
    Basics: BASICS,
    "One-way ways": ONE_WAYS,
    "Short cuts": SHORT_CUTS,
    "In this vault": Object.values(painter.grid.value?.legend ?? {}).map((entry) => ({
      label: nameOf(entry, looks.value),
      entry,
    })),
    Monsters: defined("monster"),
    Items: defined("item"),
    Terrain: defined("terrain"),
  };
  // So that "one way" finds `one_way` and "One-way ways".
  const plain = (text: string): string => text.toLowerCase().replaceAll(/[-_]/g, " ").trim();
  const matches = (title: string, { label, entry }: Swatch): boolean =>
    plain(`${title} ${label} ${describeLegendEntry(entry)}`).includes(plain(search));
  const found = Object.entries(groups)
    .map(([title, swatches]) => ({ title, swatches: swatches.filter((swatch) => matches(title, swatch)) }))
    .filter(({ swatches }) => swatches.length > 0);
  const isChosen = ({ entry }: Swatch): boolean => describeLegendEntry(entry) === describeLegendEntry(ink.value.entry);
  const buttons = (swatches: readonly Swatch[]): JSX.Element[] => {
    const tabStop = Math.max(0, swatches.findIndex(isChosen));
    return swatches.map((swatch, index) => {
      const { label, entry } = swatch;
      const look = entry && looks.value.of(entry);
      const choose = (): void => {
        ink.value = { entry, glyph: look?.glyph ?? "" };
        if (painter.tool.value === "Pick") painter.chooseTool("Brush");
      };
      return (
        <button
          key={index}
          type="button"
          class="toggle"
          title={describeLegendEntry(entry)}
          aria-pressed={isChosen(swatch)}
          tabIndex={index === tabStop ? 0 : -1}
          onClick={choose}
        >
          <span class="maps-glyph" style={{ borderColor: look?.background }} aria-hidden="true">
            {look && <Glyph glyph={look.glyph} colour={look.colour} />}
          </span>
          <span>{label}</span>
        </button>
      );
    });
  };
  return (
    <>
      <div class="pane-head">
        <TextField
          type="search"
          label="Search the palette"
          placeholder="Search monsters, items and terrain"
          value={search}
          onText={setSearch}
        />
      </div>
      <div class="maps-form scrolls">
        {found.map(({ title, swatches }) => (
          <details key={title} open>
            <summary class="caption">{title}</summary>
            <SwatchGrid title={title}>{buttons(swatches.slice(0, MOST_IN_A_GROUP))}</SwatchGrid>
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
function SwatchGrid({ title, children }: { readonly title: string; readonly children: JSX.Element[] }): JSX.Element {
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
      {children}
    </div>
  );
}

function nameOf(entry: LegendEntry, looks: Looks): string {
  const isThing = looks.thing(entry) !== undefined;
  const traits = [
    isThing && entry.hidden && "hidden",
    isThing && entry.lock && "locked",
    entry.key && (entry.monster ?? entry.item ?? entry.random) && "with key",
    entry.one_of && "or other",
  ];
  return [looks.of(entry).name, ...traits].filter(Boolean).join(", ");
}
