import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { drawLayout, GALLERY_PAGE, textOf, withGallery } from "../../scripts/layout-gallery.ts";
import { loadMine } from "./drawing.ts";
import { cellsOf, groups } from "./measures.ts";

const page = readFileSync(GALLERY_PAGE, "utf8");

test("the gallery shows what the layouts draw today", () => {
  expect(page, `Run "npm run generate".`).toBe(withGallery(page));
});

test("the page's own layout has twenty lines at most, and runs at any size that it accepts", () => {
  const [, source] = /```lua\n(.*?)\n```/s.exec(page)!;
  const maker = loadMine(source);
  expect(source.split("\n").length).toBeLessThanOrEqual(20);
  for (const [width, height] of [
    [24, 24],
    [60, 30],
    [25, 70],
  ]) {
    const rows = textOf(drawLayout(maker, { layout: "mine:hamlet", params: { huts: 12 }, width, height, seed: "1" }));
    expect(groups(rows, ".D")).toHaveLength(1);
    expect(cellsOf(rows, "D").length).toBeGreaterThan(2);
  }
});
