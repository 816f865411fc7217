import { expect, test } from "vitest";
import { readRecordFile, writeRecordFile } from "../../src/formats/record/record-file.ts";
import { bundled, mod, needs } from "../support/mods.ts";
import { at, HOUND, open, withMod } from "./studio.ts";

const COUNTING = `local turns, untouched = 0, 0
local seen = { "start" }
local function counter()
  local n = 0
  return function(by) n = n + by end
end
local ones, tens = counter(), counter()
local known = cache()
on("turn", function()
  turns, LAST, known.turn = turns + 1 + untouched, world.turn, world.turn
  seen[#seen + 1] = turns
  ones(1) tens(10)
end)
${HOUND}`;

function counting() {
  const opened = open(withMod(COUNTING));
  const { studio } = opened;
  const rows = (paths: string[] = []) =>
    studio.inspect({ kept: true }, paths).find(({ name }) => name === "m")?.children ?? [];
  const values = () => Object.fromEntries(rows().map(({ name, text }) => [name, text]));
  const resetOf = (name: string) =>
    ({ type: "reset", variable: rows().find((row) => row.name === name)!.variable! }) as const;
  opened.play(2);
  return { ...opened, rows, values, resetOf };
}

test("the inspector lists what play has changed, with its line, and opens it", () => {
  const { rows, values } = counting();
  expect(values()).toEqual({ turns: "2", LAST: "2", seen: '{ "start", 1, 2 }', n: "2", "n (2)": "20" });
  expect(rows(["m\nseen"]).find(({ name }) => name === "seen")).toMatchObject({
    origin: { line: 2 },
    children: { length: 3 },
  });
});

test("a reset is a step, which rewinds, and replays under edited code", () => {
  const { studio, play, values, resetOf } = counting();
  for (const name of ["turns", "seen", "LAST"]) studio.command(resetOf(name));
  expect(values()).toEqual({ n: "2", "n (2)": "20" });
  play(1);
  studio.seek(2);
  expect(values().turns).toBe("2");
  studio.pin(1);
  studio.seek(6);
  const edited = studio.reload(withMod(`local extra = {}\non("turn", function() extra[1] = 1 end)\n${COUNTING}`));
  expect(edited.frame?.timeline.last.step).toBe(6);
  expect(values()).toMatchObject({ turns: "1", seen: '{ "start", 1 }' });
});

test("a reset that comes twice is one step, and leaves a namesake alone", () => {
  const { studio, values, resetOf } = counting();
  const reset = resetOf("n");
  studio.command(reset);
  const again = studio.command(reset);
  expect([again.refusal, again.timeline.last.step, values().n]).toEqual([expect.stringMatching(/already/), 3, "20"]);
});

test("from an earlier step a reset replaces what followed, unless it has nothing to do", () => {
  const { studio, play, values, resetOf } = counting();
  const reset = resetOf("turns");
  play(3);
  studio.seek(0);
  expect(studio.command(reset).timeline.last.step).toBe(5);
  studio.seek(1);
  expect(studio.command(reset).timeline.last.step).toBe(2);
  expect(values()).not.toHaveProperty("turns");
});

test("a stop in the debugger shows the variables as they are then, and refuses a reset", () => {
  const { studio, play, values, resetOf } = counting();
  studio.setBreakpoints([at(12)]);
  play(1);
  expect(studio.command(resetOf("turns"))).toMatchObject({
    refusal: expect.stringMatching(/stopped/),
    pause: { step: 3 },
  });
  expect(values()).toMatchObject({ turns: "3", n: "2" });
});

test("neither a record file nor a written test can hold a reset", () => {
  const { studio, resetOf } = counting();
  const reset = resetOf("turns");
  const fileWith = (step: object) =>
    readRecordFile(
      writeRecordFile({ record: [{ mods: withMod(), from: { start: { seed: "1" } }, steps: [step as never] }] }),
    );
  expect(fileWith({ type: "move", dx: 0, dy: 0 })).not.toHaveProperty("error");
  expect(fileWith(reset)).toHaveProperty("error");
  studio.command(reset);
  expect(studio.writeTest("t").refusal).toMatch(/cannot reset a variable/);
});

test("a function that the console keeps in a global outlasts a rewind and an edit, until it is reset", () => {
  const { studio, play, resetOf } = counting();
  const enter = (source: string) => studio.evaluate({ mod: "m", source }).values[0]?.text;
  enter("function health() return player.hp > 0 end");
  play(10);
  studio.seek(10);
  expect(enter("health()")).toBe("true");
  studio.seek(13);
  expect(studio.reload(withMod(`\n${COUNTING}`)).frame?.problems).toEqual([]);
  expect(enter("health()")).toBe("true");
  studio.command(resetOf("health"));
  expect(enter("health")).toBe("nil");
});

test("in a game without levels, a replay differs by its data and not by its code or lines", () => {
  const source = `local total, tools = 0, { known = cache() }
on("turn", function()
  total, tools.turn = total + 1, world.turn
  tools.known[world.turn] = true
  state.later = coroutine.wrap(function() local spare = 1 coroutine.yield(spare) end)
  state.later()
  after(3, function() return total < 0 and 1 or nil end)
end)`;
  const mods = (init: string) => ({ mods: [...bundled("void"), mod("m", init, needs("void"))] });
  const { studio, play } = open(mods(source), { seed: "1" });
  play(6);
  studio.pin(2);
  const replayOf = (init: string) => studio.reload(mods(init)).frame?.timeline.replay;
  expect(replayOf(`-- A note.\n\n${source}`)).toEqual({});
  expect(replayOf(source.replace("total < 0", "total < -1"))).toEqual({});
  expect(replayOf(source.replace("total + 1", "total + (world.turn > 3 and 2 or 1)"))?.differs?.turn).toBe(4);
});

test("undoing a half-typed edit brings back what it dropped, until a turn has passed", () => {
  const { studio, play, values } = counting();
  const broken = withMod(COUNTING.replace("local turns,", "local turn,").replace("turns, LAST", "LAST"));
  studio.reload(broken);
  expect(values().turns).toBeUndefined();
  studio.reload(withMod(COUNTING));
  expect(values().turns).toBe("2");
  play(1);
  studio.reload(withMod(`${COUNTING}\n-- More.`));
  expect(values().turns).toBe("3");
});
