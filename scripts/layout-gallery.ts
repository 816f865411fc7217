import { readModFolder } from "../src/cli/mods/folder.ts";
import { Random } from "../src/grid/random.ts";
import { DOORWAY, FLOOR, Sketch } from "../src/grid/sketch.ts";
import { Canvas } from "../src/levels/canvas.ts";
import { LAYOUT } from "../src/levels/kinds/layout.ts";
import type { LevelMaker } from "../src/levels/maker.ts";
import type { LevelSketch, Placed } from "../src/levels/placing.ts";
import type { StepRecorder } from "../src/levels/steps.ts";
import type { ModSource } from "../src/protocol/mods.ts";
import { formatProblem, type Problem } from "../src/protocol/problem.ts";
import { loadSession } from "../src/runtime/load.ts";
import { t } from "../src/schema/types.ts";

/** Like the path of the mod, it is from the repository's root, where scripts, tests and the benchmark all run. */
export const GALLERY_PAGE = "docs/layouts.md";
const MARKER = "<!-- What follows is written by npm run generate. -->";

export interface LayoutRequest {
  readonly layout: string;
  readonly params: object;
  readonly width: number;
  readonly height: number;
  readonly seed: string;
  readonly recorder?: StepRecorder;
}

/** For each layout, the params of its pictures. They stand two abreast. */
const EXHIBITS: Readonly<Record<string, readonly Readonly<Record<string, number | string>>[]>> = {
  rogue: [{}, {}, { layoutoptions1: 1 }, { layoutoptions1: 2 }],
  spiral: [1, 2, 4, 7].map((layoutoptions1) => ({ layoutoptions1 })),
  maze: [0, 1, 2, 3].map((type) => ({ maze_type: type })),
  cave: [0, 1, 2, 3].map((type) => ({ cave_type: type })),
  snake: [{}, {}],
  onion: [1, 6, 8, 49].map((layoutoptions1) => ({ layoutoptions1, layoutoptions2: 3 })),
  squarespiral: [{}, {}],
  wfc: ["chambers", "cloisters", "grottoes", "tombs"].map((sample) => ({ sample })),
  accretion: [{}, { room_size: 9, caves: 0, flooded: 0 }],
  cyclic: [{}, { room_size: 4 }],
};
const PICTURE = { width: 47, height: 27 };

/** Loads mods/layouts and any others, and no game, so that nothing but a layout's own code shapes what it draws. */
export function loadLayouts(others: readonly ModSource[] = []): LevelMaker {
  const { session, report } = loadSession({ mods: [...readModFolder("mods/layouts").mods, ...others] });
  if (report.problems.length > 0) throw failure(report.problems);
  return session.levelMaker;
}

/** What a layout draws, before it is mirrored, repaired and furnished. */
export function drawLayout(
  maker: LevelMaker,
  { layout: id, params, width, height, seed, recorder }: LayoutRequest,
): LevelSketch {
  const layout = maker.content.get(LAYOUT, id);
  const checked = maker.content.check(t.record(layout.fields.params), params, layout.origin.mod, "the params");
  const random = Random.fromSeed(seed, "layout");
  const canvas = new Canvas(new Sketch<Placed>(width, height), { maker, random, recorder });
  const problem = canvas.draw(layout, checked);
  if (problem !== undefined) throw failure([problem]);
  return canvas.sketch;
}

/** `#` solid, `.` floor, `D` door, `~` any other open terrain, `<` entry, `>` exit. */
export function textOf(sketch: Sketch): string[] {
  const { width, height, entry, exit } = sketch;
  const letters = Array.from(sketch.cells, (paint, cell): string => {
    if (!sketch.isOpen(cell)) return "#";
    if (paint === DOORWAY) return "D";
    return paint === FLOOR ? "." : "~";
  });
  if (entry !== undefined) letters[entry.y * width + entry.x] = "<";
  if (exit !== undefined) letters[exit.y * width + exit.x] = ">";
  return Array.from({ length: height }, (_, y) => letters.slice(y * width, (y + 1) * width).join(""));
}

/** The page with a fresh gallery after its marker. */
export function withGallery(page: string): string {
  const start = page.indexOf(MARKER);
  if (start < 0) throw new Error(`The page has lost the line ${MARKER}`);
  const maker = loadLayouts();
  const sections = maker.content.all(LAYOUT).map(({ id, fields }) => {
    const name = id.replace("layouts:", "");
    const params = Object.entries(fields.params).map(([key, { doc = "" }]) => `- \`${key}\`: ${doc}`);
    const pictures = (EXHIBITS[name] ?? [{}]).map((values, index) => {
      const caption = Object.entries(values).map((entry) => entry.join(" "));
      const rows = textOf(drawLayout(maker, { layout: id, params: values, ...PICTURE, seed: `gallery ${index}` }));
      return [caption.join(", ") || "no options", ...rows.map((row) => row.replaceAll(".", " "))];
    });
    const facts = `${fields.description} It needs ${fields.min_size}×${fields.min_size} cells.`;
    return [`### ${name}`, facts, params.join("\n"), ...abreast(pictures)].filter((part) => part !== "").join("\n\n");
  });
  return `${page.slice(0, start)}${MARKER}\n\n${sections.join("\n\n")}\n`;
}

function abreast(pictures: readonly string[][]): string[] {
  return pictures.flatMap((left, index) => {
    if (index % 2 === 1) return [];
    const lines = left.map((line, y) => (line.padEnd(PICTURE.width + 3) + (pictures[index + 1]?.[y] ?? "")).trimEnd());
    return [["```text", ...lines, "```"].join("\n")];
  });
}

function failure(problems: readonly Problem[]): Error {
  return new Error(problems.map(formatProblem).join("\n"));
}
