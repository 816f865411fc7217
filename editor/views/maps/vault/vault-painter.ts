import { computed, signal } from "@preact/signals";
import { Painter } from "../../../painter/painter.ts";
import { generator } from "../state/design.ts";
import { setText, subject } from "../state/subject.ts";
import { type Drawing, type Ink, paint, readDrawing } from "./drawing.ts";
import { Legend, meaningOf, NOTHING } from "./legend.ts";
import { Looks } from "./looks.ts";

export const ink = signal<Ink>({ entry: { terrain: "wall" }, glyph: "#" });
export const looks = computed(() => new Looks(generator.content.value?.definitions ?? []));

export const painter = new Painter<Drawing>({
  file() {
    const { id = "", file, mod } = subject.value ?? {};
    return { id, text: file?.text ?? "", readOnly: mod?.readOnly };
  },
  write: setText,
  read: readDrawing,
  paint: (drawing, cells) => paint(drawing, cells, ink.value, (terrain) => looks.value.ground(terrain).solid),
  picture: (drawing) => looks.value.picture(drawing),
  describe({ rows, legend }, { x, y }) {
    const character = rows[y]?.[x] ?? NOTHING;
    const entry = new Legend(legend).entryOf(character);
    if (character === NOTHING) return [meaningOf(entry)];
    return [entry ? `${character} = ${meaningOf(entry)}` : `${character} is not in the legend`];
  },
  rows: ({ rows }) => rows,
  pick({ rows, legend }, { x, y }) {
    const glyph = rows[y]?.[x] ?? "";
    ink.value = { entry: new Legend(legend).entryOf(glyph), glyph };
  },
});
