import fc from "fast-check";
import { expect, test } from "vitest";
import { type Board, boardOf, resized, stageOf } from "../../editor/views/workshop/stage/board.ts";
import { parseStage, writeStage } from "../../src/formats/stage/stage-file.ts";

const FILE = { mod: "m", file: "stages/a.json" };
const GROUNDS = { "#": "g:wall", ".": "g:floor", ">": "g:stairs" };

test.each([
  ["", 1, /needs "rows"/],
  ['{\n"rows": ["#@"],\n"legned": {}\n}', 3, /Did you mean "legend"/],
  ['{\n"rows": ["#."]\n}', 2, /need an "@"/],
  ['{\n"rows": ["@", 3]\n}', 2, /list of strings/],
  [`{ "rows": ["@${".".repeat(80)}"] }`, 1, /at most 80 cells/],
  ['{ "rows": ["@"],\n"legend": {\n"kk": "a"\n} }', 3, /one character/],
  ['{ "rows": ["@"],\n"legend": {\n"k": { "id": 4 }\n} }', 3, /"id" must be an id/],
  ['{ "rows": ["@"]\n"legend": {} }', 2, /comma is missing/],
  [" ".repeat(300_000), 1, /at most 262144 characters/],
])("a stage that cannot be read says where and why (%#)", (text, line, message) => {
  expect(parseStage(text, FILE)).toEqual({
    problems: [{ severity: "error", line, message: expect.stringMatching(message) }],
  });
});

test("an entry may be an id alone, and keeps its line", () => {
  const { stage } = parseStage('// A note.\n{ "rows": ["@ k",],\n"legend": { "k": "base:kobold" } }', FILE);
  expect(stage).toMatchObject({ rows: ["@#k"], legend: { k: { id: "base:kobold" } }, written: { lines: { k: 3 } } });
});

test("whatever is painted reads back from its file", () => {
  const piece = fc.record({
    id: fc.constantFrom("g:rat", "g:ring"),
    values: fc.record({ hp: fc.integer({ min: 1, max: 200 }) }),
  });
  const square = fc.record(
    { terrain: fc.constantFrom("g:floor", "g:wall", "g:stairs", "g:lava"), piece },
    { requiredKeys: ["terrain"] },
  );
  const rows = fc.array(fc.array(square, { minLength: 14, maxLength: 14 }), {
    minLength: 1,
    maxLength: 14,
    size: "max",
  });
  fc.assert(
    fc.property(rows, square, (squares, { terrain, piece: carried }) => {
      const board: Board = squares.with(
        0,
        squares[0].with(0, { terrain, piece: { values: carried?.values ?? { hp: 1 } } }),
      );
      const { stage, problems } = parseStage(writeStage(stageOf(board, GROUNDS, () => "#")), FILE);
      expect(problems).toEqual([]);
      expect(boardOf(stage!, GROUNDS)).toEqual(board);
    }),
    { seed: 1, numRuns: 40 },
  );
});

test("resizing moves the outer wall, and cuts off no piece", () => {
  const board = boardOf({ rows: ["######", "#@.k.#", "######"], legend: { k: { id: "g:rat" } } }, GROUNDS);
  const drawn = (width: number, height: number) =>
    stageOf(resized(board, width, height, GROUNDS), GROUNDS, () => "k").rows;
  expect(drawn(7, 4)).toEqual(["#######", "#@.k..#", "#.....#", "#######"]);
  expect(drawn(3, 3)).toEqual(["#####", "#@.k#", "#####"]);
});
