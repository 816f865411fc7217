import { drawLayout, loadLayouts, type LayoutRequest, textOf } from "../../scripts/layout-gallery.ts";
import { LAYOUT } from "../../src/levels/kinds/layout.ts";
import type { LevelSketch } from "../../src/levels/placing.ts";

const bundled = loadLayouts();

/** What a bundled layout draws with the first few seeds. */
export function samples(name: string, params: object, width: number, height: number, count = 6): string[][] {
  const given = Object.fromEntries(Object.entries(params).filter(([, value]) => value !== undefined));
  return Array.from({ length: count }, (_, seed) =>
    textOf(drawLayout(bundled, { layout: `layouts:${name}`, params: given, width, height, seed: String(seed) })),
  );
}

export function minimumSize(name: string): number {
  return bundled.content.get(LAYOUT, `layouts:${name}`).fields.min_size;
}

/** Loads the mod `mine` from its `init.lua`, beside the bundled layouts. */
export function loadMine(init: string) {
  const manifest = JSON.stringify({ id: "mine", version: "1.0.0", dependencies: { layouts: "*" } });
  const files = new Map(
    Object.entries({ "mod.json": manifest, "init.lua": init }).map(([path, text]) => [
      path,
      new TextEncoder().encode(text),
    ]),
  );
  return loadLayouts([{ name: "mine", files }]);
}

const TERRAINS = `define.terrain("moss", { name = "moss", glyph = ",", colour = "#080" })
  define.terrain("lava", { name = "lava", glyph = "~", colour = "#f00", solid = true })`;

/** Runs `body`, which starts on line 1, as a layout that has `grid` and `rng`. */
export function sketchBy(body: string, width: number, height: number, more: Partial<LayoutRequest> = {}): LevelSketch {
  const maker = loadMine(
    `define.layout("it", { min_size = 3, generate = function(grid, _, rng) ${body}\nend })\n${TERRAINS}`,
  );
  return drawLayout(maker, { layout: "mine:it", params: {}, width, height, seed: "1", ...more });
}

export function drawnBy(body: string, width: number, height: number): string[] {
  return textOf(sketchBy(body, width, height));
}
