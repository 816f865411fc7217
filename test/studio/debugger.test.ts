import { expect, test } from "vitest";
import { createStudio } from "../../src/lab/studio/studio.ts";
import type { DebugMove, Studio } from "../../src/protocol/studio.ts";
import { at, CORRIDOR, HOUND, houndIn, open, VIEW, withMod } from "./studio.ts";

const variables = (studio: Studio, frame = 0) =>
  Object.fromEntries(
    studio
      .inspect({ frame }, ["Upvalues"])
      .flatMap((node) => (node.name === "Upvalues" ? (node.children ?? []) : node))
      .map(({ name, text }) => [name, text]),
  );

function stepper(studio: Studio) {
  return (move: DebugMove) => {
    const { pause } = studio.debug(move);
    return pause && `${pause.stack[0].origin.line}${pause.returns ? ` returns ${pause.returns.join()}` : ""}`;
  };
}

test("a breakpoint stops when its condition holds, with the stack, locals and upvalues", () => {
  const { studio, play } = open();
  studio.setBreakpoints([at(4, "self.x == 11 and found.is_player")]);
  const frames = play(6);
  expect(frames.map(({ pause }) => pause?.step)).toEqual([undefined, undefined, undefined, undefined, undefined, 6]);
  expect(frames[5].pause?.stack.map(({ name, origin }) => `${name} ${origin.line}`)).toEqual([
    "quarry 4",
    "m:hunt think 10",
  ]);
  expect(houndIn(frames[5]).x, "the world is shown in the middle of the turn").toBe(10);
  expect(Object.keys(variables(studio))).toEqual(["self", "found"]);
  expect(variables(studio, 1)).toMatchObject({ PATIENCE: "3", quarry: "function" });
  studio.why(houndIn(frames[5]).id);
  expect(studio.evaluate({ mod: "m", source: "PATIENCE + self.x", frame: 1 }).values[0].text).toBe("14");
});

test("it steps over, into, out and backwards, across turns too", () => {
  const { studio, play } = open();
  play(3);
  studio.setBreakpoints([at(10)]);
  play(1);
  const move = stepper(studio);
  expect((["into", "over", "out", "over", "over"] as const).map(move)).toEqual([
    "3",
    "4",
    "11",
    "12",
    "12 returns act.move_towards",
  ]);
  expect((["back", "back", "back"] as const).map(move)).toEqual(["12", "11", "10"]);
  expect(variables(studio)).not.toHaveProperty("prey");
  expect(studio.debug("reverse").pause?.step).toBe(3);
  expect(studio.debug("continue").pause?.step).toBe(4);
  expect(studio.debug("continue").pause).toBeUndefined();
});

test("going back finds a breakpoint many snapshots ago, and says when there is none", () => {
  const { studio, play } = open();
  play(40);
  studio.setBreakpoints([at(11, "world.turn == 1")]);
  expect(studio.debug("reverse").pause?.step).toBe(2);
  const again = studio.debug("reverse");
  expect([again.pause?.step, again.refusal]).toEqual([2, "No earlier breakpoint is on the timeline."]);
});

test("a condition that fails stops and says why", () => {
  const { studio, play } = open();
  studio.setBreakpoints([at(11, "prey.helth > 1")]);
  expect(play(1)[0].pause?.conditionError).toContain('no "helth"');
});

test("it stops inside pcall and inside a coroutine", () => {
  const wrapped = HOUND.replace(
    "local prey = quarry(self)",
    "local _, prey = pcall(coroutine.wrap(function() return (quarry(self)) end))",
  );
  const { studio, play } = open(withMod(wrapped));
  studio.setBreakpoints([at(4)]);
  const [first, second] = play(2);
  expect(first.pause?.stack.map(({ origin }) => origin.line)).toEqual([4, 10, 10]);
  expect([second.pause?.step, second.problems]).toEqual([2, []]);
});

test("it stops in a corpse effect", () => {
  const effect = `define.corpse_effect("sour", { on_eat = function(corpse, eater)
  local loss = 2
  eater:damage(loss)
end })
define.corpse("lump", { name = "lump", glyph = "%", corpse_effects = { "sour" } })`;
  const stage = { rows: ["####", "#@%#", "####"], legend: { "%": { id: "m:lump" } } };
  const { studio } = open(withMod(effect), { seed: "1", stage });
  studio.setBreakpoints([at(3)]);
  studio.command({ type: "move", dx: 1, dy: 0 });
  const asked = studio.command({ type: "run", id: "base:eat" });
  const { pause } = asked.prompt
    ? studio.command({ type: "run", id: "base:eat", answers: [{ type: "choice", index: 0 }] })
    : asked;
  expect(pause?.stack[0].name).toBe("m:sour on_eat");
  expect(variables(studio).loss).toBe("2");
});

test("it stops in what a line of the console sets off", () => {
  const { studio, frame } = open(
    withMod(`${HOUND}on("damage", function(event)\n  local name = event.target.name\nend)`),
  );
  studio.setBreakpoints([at(19)]);
  const enter = (source: string) => studio.evaluate({ mod: "m", source, self: houndIn(frame).id }).frame.pause;
  expect(enter("self.hp")).toBeUndefined();
  expect(enter("self:damage(1)")).toMatchObject({ step: 1, stack: [{ origin: { line: 19 } }, { name: "function" }] });
  const after = studio.debug("continue", VIEW);
  expect([after.pause, houndIn(after).health?.hp]).toEqual([undefined, houndIn(frame).health!.hp - 1]);
});

test("it stops in a layout, where the half-drawn grid can be read", () => {
  const files = {
    "init.lua": `define.layout("box", { generate = function(grid)
  for y = 2, grid.height - 1 do
    for x = 2, grid.width - 1 do
      grid:set(x, y, "floor")
    end
  end
end })`,
    "levels/box.recipe": "layoutstyle box\nxsize 12\nysize 12\n",
  };
  const studio = createStudio();
  studio.setBreakpoints([at(4, "x == 3 and y == 4")]);
  const { frame } = studio.start(withMod(files), { seed: "1", at: { kind: "recipe", id: "m:box" }, ...VIEW });
  expect(frame?.pause).toMatchObject({ step: 0, stack: [{ name: "m:box generate" }] });
  const { values } = studio.evaluate({ mod: "m", source: "grid:get(2, 4), grid:get(3, 4)" });
  expect(values.map(({ text }) => text)).toEqual(['"floor"', '"wall"']);
  expect(stepper(studio)("back")).toBe("3");
  expect(studio.start(withMod(), CORRIDOR).frame?.pause?.step).toBeUndefined();
});
