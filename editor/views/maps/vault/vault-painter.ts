import { computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import { Painter } from "../../../painter/painter.ts";
import type { Maps } from "../state/maps.ts";
import { type Drawing, type Ink, paint, readDrawing } from "./drawing.ts";
import { Legend, describeLegendEntry, NOTHING } from "./legend.ts";
import { Looks } from "./looks.ts";

export interface VaultPainter {
  readonly painter: Painter<Drawing>;
  /** What is chosen in the palette. */
  readonly ink: Signal<Ink>;
  readonly looks: ReadonlySignal<Looks>;
}

export function createVaultPainter(maps: Maps): VaultPainter {
  const ink = signal<Ink>({ entry: { terrain: "wall" }, glyph: "#" });
  const looks = computed(() => new Looks(maps.levels.generator.content.value?.definitions ?? []));
  const painter = new Painter<Drawing>({
    file() {
      const { id = "", file, mod } = maps.subject.value ?? {};
      return { id, text: file?.text ?? "", readOnly: mod?.readOnly };
    },
    write: (text) => maps.setText(text),
    read: readDrawing,
    paint: (drawing, cells) => paint(drawing, cells, ink.value, (terrain) => looks.value.ground(terrain).solid),
    picture: (drawing) => looks.value.picture(drawing),
    describe({ rows, legend }, { x, y }) {
      const character = rows[y]?.[x] ?? NOTHING;
      const entry = new Legend(legend).entryOf(character);
      if (character === NOTHING) return [describeLegendEntry(entry)];
      return [entry ? `${character} = ${describeLegendEntry(entry)}` : `${character} is not in the legend`];
    },
    rows: ({ rows }) => rows,
    pick({ rows, legend }, { x, y }) {
      const glyph = rows[y]?.[x] ?? "";
      ink.value = { entry: new Legend(legend).entryOf(glyph), glyph };
    },
  });
  return { painter, ink, looks };
}
