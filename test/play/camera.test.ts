import fc from "fast-check";
import { expect, test } from "vitest";
import { cellAt, fitted, keptInside, project } from "../../editor/render/camera.ts";

const viewports = fc.record({
  width: fc.integer({ min: 200, max: 2000 }),
  height: fc.integer({ min: 200, max: 2000 }),
  ratio: fc.constantFrom(1, 1.25, 1.5, 2, 3),
});
const levels = fc.record({ width: fc.integer({ min: 1, max: 500 }), height: fc.integer({ min: 1, max: 500 }) });

test("a fitted level is all on the canvas, and a click finds the cell that is drawn there", () => {
  const property = fc.property(levels, viewports, (level, viewport) => {
    const camera = fitted(level, viewport, 30);
    const { left, top, cell } = project(camera, viewport);
    expect(Math.min(left, top)).toBeGreaterThanOrEqual(0);
    expect(left + level.width * cell).toBeLessThanOrEqual(viewport.width * viewport.ratio + 1);
    expect(top + level.height * cell).toBeLessThanOrEqual(viewport.height * viewport.ratio + 1);
    const corner = { x: level.width - 1, y: level.height - 1 };
    const [x, y] = [left + (corner.x + 0.5) * cell, top + (corner.y + 0.5) * cell];
    expect(cellAt(camera, viewport, { x: x / viewport.ratio, y: y / viewport.ratio })).toEqual(corner);
  });
  fc.assert(property, { seed: 1 });
});

test("a camera stops at a level's edge, and centres a level that fits", () => {
  const camera = keptInside({ x: 1, y: 1, cell: 10 }, { width: 100, height: 8 }, { width: 200, height: 200 });
  expect(camera).toEqual({ x: 10, y: 4, cell: 10 });
});
