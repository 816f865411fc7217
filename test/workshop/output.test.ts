import { expect, onTestFinished, test, vi } from "vitest";
import { MOST_PRINTED, MOST_PROBLEMS, NOTE_MS, Output } from "../../editor/views/workshop/state/output.ts";
import { problemAt } from "../../src/protocol/problem.ts";

const at = (line: number) => ({ mod: "ember", file: "init.lua", line });

test("a line printed again and again takes one row", () => {
  const output = new Output();
  for (let turn = 0; turn < 3; turn++) output.print([{ ...at(1), text: "hm" }]);
  output.print([{ ...at(2), text: "hm" }]);
  expect(output.printed.value.map(({ count }) => count)).toEqual([3, 1]);
});

test("the console keeps its newest lines", () => {
  const output = new Output();
  output.print(Array.from({ length: MOST_PRINTED * 2 }, (_, index) => ({ ...at(1), text: `${index + 1}` })));
  expect(output.printed.value).toHaveLength(MOST_PRINTED);
  expect(output.printed.value.at(-1)?.text).toBe(`${MOST_PRINTED * 2}`);
});

test("an error is listed once, and is not crowded out by warnings", () => {
  const output = new Output();
  output.loaded(Array.from({ length: MOST_PROBLEMS * 2 }, (_, line) => problemAt(at(line), "odd", "warning")));
  output.ran([problemAt(at(7), "broken"), problemAt(at(7), "broken")]);
  expect(output.problems.value).toHaveLength(MOST_PROBLEMS);
  expect(output.problems.value.slice(0, 2).map(({ message }) => message)).toEqual(["broken", "odd"]);
});

test("an edit's note marks no line, and lasts until the next load or for a while", () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const output = new Output();
  const note = { ...problemAt(at(3), "starts again", "warning"), isNote: true };
  output.ran([note]);
  output.ran([]);
  expect([output.notes.value, output.problems.value]).toEqual([[note], []]);
  vi.advanceTimersByTime(NOTE_MS - 1);
  output.loaded([]);
  expect(output.notes.value).toEqual([]);
  output.ran([note]);
  vi.advanceTimersByTime(NOTE_MS - 1);
  expect(output.notes.value).toEqual([note]);
  vi.advanceTimersByTime(1);
  expect(output.notes.value).toEqual([]);
});
