import { describe, expect, test } from "vitest";
import { mirror } from "../../src/grid/carving/mirror.ts";
import { expand2x, scale } from "../../src/grid/carving/scale.ts";
import { resized, stamp } from "../../src/grid/carving/stamp.ts";
import { Sketch } from "../../src/grid/sketch.ts";
import { Mistake } from "../../src/protocol/problem.ts";
import { drawn, rowsOf, sketchOf } from "./pictures.ts";

describe("mirror", () => {
  test("copies paint and protection across an odd or an even side", () => {
    const sketch = sketchOf("#,D## X.~## ##### #####");
    mirror(sketch, "left_right");
    mirror(sketch, "top_bottom");
    expect(drawn(sketch)).toEqual(rowsOf("#,D,# X.~.X X.~.X #,D,#"));
  });

  test("doubles placements but for those on the middle line, and forgets what it covers", () => {
    const sketch = sketchOf(".....");
    sketch.placements = [0, 2, 3].map((x) => ({ x, y: 0, spec: x }));
    sketch.entry = { x: 2, y: 0 };
    sketch.exit = { x: 3, y: 0 };
    mirror(sketch, "left_right");
    expect(sketch.placements.map(({ x, spec }) => [x, spec])).toEqual([
      [0, 0],
      [2, 2],
      [4, 0],
    ]);
    expect([sketch.entry, sketch.exit]).toEqual([{ x: 2, y: 0 }, undefined]);
  });
});

describe("expand2x", () => {
  test("keeps walls thin, makes corridors three wide, and leaves one door in a doorway", () => {
    expect(drawn(expand2x(sketchOf("##### #.D.# #####")))).toEqual(
      rowsOf(`
        #########
        #...#...#
        #...D...#
        #...#...#
        #########`),
    );
  });

  test("puts a post between double doors, and floor between doors in a row", () => {
    expect(drawn(expand2x(sketchOf(".... #DD# ....")))[2]).toBe("##D#D##");
    expect(drawn(expand2x(sketchOf(".##. .DD. .##.")))[2]).toBe("..D.D..");
  });

  test("keeps a terrain and its protection together, and moves what is placed", () => {
    const sketch = sketchOf("~~,,.");
    sketch.placements = [{ x: 3, y: 0, spec: "gem" }];
    sketch.exit = { x: 4, y: 0 };
    const large = expand2x(sketch);
    expect(drawn(large)).toEqual(["~~~.,,,.."]);
    expect([large.placements, large.exit]).toEqual([[{ x: 6, y: 0, spec: "gem" }], { x: 8, y: 0 }]);
  });
});

test("scale makes each cell a square, with what was placed in its middle", () => {
  const sketch = sketchOf("#,");
  sketch.entry = { x: 1, y: 0 };
  const large = scale(sketch, 3);
  expect(drawn(large)).toEqual(rowsOf("###,,, ###,,, ###,,,"));
  expect(large.entry).toEqual({ x: 4, y: 1 });
});

test("a stamp is clipped, and its terrains keep their names in another palette", () => {
  const target = new Sketch(3, 1);
  target.addPaint({ name: "test:moss", solid: false });
  const source = sketchOf("... .~D");
  source.placements = [0, 1].map((y) => ({ x: 2, y, spec: "gem" }));
  stamp(target, source, -1, -1);
  expect(Array.from(target.cells, (paint) => target.palette[paint].name)).toEqual(["test:water", "door", "wall"]);
  expect(target.placements).toEqual([{ x: 1, y: 0, spec: "gem" }]);
});

test("resizing cuts, and pads with wall", () => {
  expect(drawn(resized(sketchOf(".,D"), 2, 2))).toEqual([".,", "##"]);
});

test("a palette that is full refuses a new terrain, and still finds an old one", () => {
  const sketch = new Sketch(1, 1);
  for (let count = 0; count < 253; count++) sketch.addPaint({ name: `test:${count}`, solid: false });
  expect(() => sketch.addPaint({ name: "test:more", solid: false })).toThrow(Mistake);
  expect(sketch.addPaint({ name: "test:0", solid: false })).toBe(3);
});
