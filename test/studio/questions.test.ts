import { expect, test } from "vitest";
import { runModTests } from "../../src/lab/mod-tests.ts";
import type { Studio } from "../../src/protocol/studio.ts";
import { bundled, lines, mod, needs } from "../support/mods.ts";
import { HOUND, houndIn, open, withMod } from "./studio.ts";

const askings = (studio: Studio, id: number) =>
  studio
    .why(id)
    ?.goes[0].askings.map(({ behaviour, verdict, detail, origin }) => [behaviour, verdict, detail, origin.line]);

test("Why? lists each behaviour with what came of it and the line that returned, on any turn", () => {
  const { studio, frame, play } = open();
  const { id } = houndIn(frame);
  play(15);
  expect(askings(studio, id)).toEqual([
    ["m:count", "passed", "", 8],
    ["m:rest", "skipped", "It is asked only when hurt.", 15],
    ["m:hunt", "refused", "move: The way is blocked.", 13],
    ["m:idle", "chose", "wait", 16],
  ]);
  studio.seek(5);
  expect(askings(studio, id)?.slice(2)).toEqual([
    ["m:hunt", "chose", expect.stringMatching(/^move_towards \w/), 12],
    ["m:idle", "unasked", "", 16],
  ]);
  const began = studio.why(id)?.goes[0].askings[2].began;
  expect(studio.debug(began!).pause?.stack).toMatchObject([{ name: "m:hunt think", origin: { line: 10 } }]);
});

test("Why? tells of an error, of sleep and of death", () => {
  const { studio, frame, play } = open(withMod(HOUND.replace("return found", "return found.nothing")));
  const { id } = houndIn(frame);
  play(1);
  expect(askings(studio, id)?.[2]).toEqual(["m:hunt", "failed", expect.stringContaining('no "nothing"'), 4]);
  studio.evaluate({ mod: "m", source: "self.asleep = true", self: id });
  expect(studio.why(id)?.note).toMatch(/asleep/);
  studio.evaluate({ mod: "m", source: "self.hp = 0", self: id });
  expect(studio.why(id)).toMatchObject({ name: "Hound", note: expect.stringMatching(/gone/) });
});

test("Why? says that the rest of a mind was not reached when its monster leaves the game", () => {
  const { studio, frame, play } = open(withMod(HOUND.replace("return found", "self:remove() return found")));
  const { id } = houndIn(frame);
  play(1);
  expect(askings(studio, id)?.[3]).toEqual(["m:idle", "unasked", "", 16]);
});

test("the console reads without a step, and a change is a step that replays", () => {
  const { studio, play } = open();
  play(4);
  const run = (source: string) => studio.evaluate({ mod: "m", source });
  const read = run("world.turn, { a = 1 }");
  expect(read.values.map(({ text }) => text)).toEqual(["4", "{ a = 1 }"]);
  expect(run("1 +").error).toBeDefined();
  expect(run("while true do end").error).toMatch(/ran too long/);
  expect(run("local x = 1").frame.timeline.last.step).toBe(4);
  expect(run("x = 7 state.loot = { x }").frame.timeline.last.step).toBe(5);
  expect(run("x").values).toMatchObject([{ text: "7" }]);
  play(1);
  const loot = () => studio.inspect({ state: true }, []).find(({ name }) => name === "m")?.text;
  studio.seek(4);
  expect(run("print(state.loot)").frame.console.map(({ text }) => text)).toEqual(["nil"]);
  expect(studio.seek(5).timeline.last.step).toBe(6);
  expect(loot()).toBe("{ loot = { 7 } }");
});

test("the inspector opens an entity's memory and fields", () => {
  const { studio, frame, play } = open();
  play(4);
  const nodes = studio.inspect({ entity: houndIn(frame).id }, ["memory", "memory\nm:count", "fields"]);
  const find = (name: string) => nodes.find((node) => node.name === name);
  expect(find("memory")?.children).toMatchObject([{ name: "m:count", children: [{ name: "goes", text: "4" }] }]);
  expect(find("fields")?.children).toContainEqual(expect.objectContaining({ name: "glyph", text: '"h"' }));
  expect(find("x")?.text).toBe("12");
});

test("overlays give a monster's sight, target and path", () => {
  const { studio, frame, play } = open();
  play(10);
  const { id } = houndIn(frame);
  const { aims, sight } = studio.overlays({ sight: true, paths: true, selected: id });
  expect(aims).toEqual([{ id, target: { x: 1, y: 1 }, path: [4, 3, 2, 1].map((x) => ({ x, y: 1 })) }]);
  expect(sight?.[14 + 1]).toBe(1);
});

test("the profile names the hook that spends most, against its budget", () => {
  const { studio, play } = open(withMod(HOUND.replace("memory.goes =", "for _ = 1, 50000 do end memory.goes =")));
  play(4);
  const { hooks, mods, turns, worstTurn } = studio.profile();
  expect(hooks[0]).toMatchObject({ name: "m:count think", calls: 4, budget: 6_000_000, origin: { line: 6 } });
  expect(hooks[0].total / 4).toBeCloseTo(50_000, -3);
  expect([mods[0].mod, turns]).toEqual(["m", 4]);
  expect(worstTurn.total).toBeGreaterThan(hooks[0].most);
});

test("a stage and its commands become a test that passes, and fails once the monster is changed", () => {
  const stage = {
    rows: ["############", "#@!....k..h#", "############"],
    legend: { h: { id: "m:hound", values: { hp: 2 } }, k: { id: "base:kobold" }, "!": { id: "base:gold" } },
  };
  const { studio, frame, play } = open(undefined, { seed: "s", stage });
  studio.command({ type: "travel", x: 3, y: 1 });
  studio.evaluate({ mod: "m", source: "self.hp = 1", self: houndIn(frame).id });
  studio.evaluate({ mod: "m", source: "level:spawn('base:gold', player)" });
  studio.command({ type: "run", id: "base:drop", answers: [{ type: "choice", index: 0 }] });
  play(2);
  play(6, "bot");
  const { lua = "" } = studio.writeTest("the hound waits");
  const problems = (init: string) =>
    runModTests(withMod({ "init.lua": init, "tests/a.lua": lua }), ["m"]).results.map(({ problem }) =>
      lines(problem ? [problem] : []),
    );
  expect(lua).toContain("for _ = 1, 6 do\n    scene:bot_move()");
  expect(problems(HOUND)).toEqual([[]]);
  expect(problems(HOUND.replace('"count", "rest"', '"count"'))).toEqual([
    [expect.stringContaining("assertion failed")],
  ]);
});

test("a game with no map has a cast, Why? and a timeline, and an edit to its figures shows where it parts", () => {
  const mods = (init: string) => ({ mods: [...bundled("void"), mod("m", init, needs("void"))] });
  const { studio, play } = open(mods(""), { seed: "1" });
  play(6);
  const rival = studio.entities().find(({ id }) => studio.why(id)?.goes.length);
  const research = studio.why(rival!.id)?.goes[0].askings.find(({ behaviour }) => behaviour === "void:research");
  expect(research?.origin.file).toBe("minds/economy.lua");
  studio.pin(2);
  expect(studio.reload(mods("-- A note.")).frame?.timeline.replay).toEqual({});
  const counted = studio.reload(mods(`on("turn", function() state.late = world.turn > 3 or nil end)`));
  expect(counted.frame?.timeline.replay?.differs?.turn).toBe(4);
});
