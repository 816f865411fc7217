import { expect, test } from "vitest";
import type { DebugMove, StudioFrame } from "../../src/protocol/studio.ts";
import { lines } from "../support/mods.ts";
import { PATROL } from "../support/patrol.ts";
import { at, open, withMod } from "./studio.ts";

/** Two guards run one script. The tests follow the second, which starts at x = 9. */
function guards(source = PATROL) {
  const stage = { rows: ["##########", "#@...g..g#", "##########"], legend: { g: { id: "m:guard" } } };
  const opened = open(withMod(source), { seed: "1", stage });
  const { studio, frame } = opened;
  const { id } = frame.map!.entities.find(({ x }) => x === 8)!;
  const value = (lua: string, depth = 0) => studio.evaluate({ mod: "m", source: lua, frame: depth }).values[0]?.text;
  const move = (way: DebugMove) => {
    const { pause } = studio.debug(way);
    expect(pause?.owner).toBe(`Guard #${id}`);
    return `${pause?.stack[0].origin.line} in ${pause?.step}`;
  };
  const stopOn = (line: number, condition = `self.id == ${id}`) => {
    studio.setBreakpoints([at(line, condition)]);
    for (let step = 0; step < 20 && !studio.view().pause; step++) opened.play(1);
    return stackOf(studio.view());
  };
  return { ...opened, id, value, move, stopOn, row: () => studio.why(id)!.goes[0].askings[1] };
}

const stackOf = ({ pause }: StudioFrame) => pause?.stack.map(({ name, origin }) => `${name} ${origin.line}`);

test("Why? gives the line at which a script waits, and what for", () => {
  const { play, row } = guards();
  const goes = Array.from({ length: 10 }, () => {
    play(1);
    const { verdict, origin, waits } = row();
    return `${verdict} ${origin.line} ${waits}`;
  });
  expect([...new Set(goes)]).toEqual([
    "chose 7 It is waiting for its next go.",
    "chose 8 It is walking to 7, 2.",
    "chose 3 It is waiting for its next go, unless it gives up.",
    "passed 15 It is waiting until a condition holds.",
    "chose 18 The script has ended, and will start again.",
  ]);
});

test("Why? tells of a script that is paused, refused or has not begun", () => {
  const { play, row, value } = guards(PATROL.replace("perform(act.wait())\n  walk", "perform(act.move(0, 1))\n  walk"));
  const startled = (is: boolean) => [value(`state.startled = ${is}`), play(1), row()].at(-1);
  expect(startled(true)).toMatchObject({ verdict: "unasked", origin: { line: 5 } });
  expect(startled(false)).toMatchObject({ verdict: "refused", origin: { line: 7 } });
  play(1);
  expect(startled(true)).toMatchObject({ verdict: "paused", origin: { line: 8 }, waits: "It is walking to 7, 2." });
});

test("a row opens the debugger where its script went on or, if it ran no Lua, where it waits", () => {
  const { studio, play, row, value } = guards();
  const debugRow = () => {
    const frame = studio.debug(row().began!);
    return [frame.pause?.step, stackOf(frame), value("home")];
  };
  play(1);
  expect(debugRow()).toEqual([1, ["m:patrol script 6"], "nil"]);
  studio.seek(1);
  play(1);
  expect(debugRow()).toEqual([2, ["m:patrol script 8"], "9"]);
  studio.seek(2);
  play(1);
  expect(debugRow()).toEqual([2, ["m:patrol script 8"], "9"]);
  studio.seek(3);
  value("state.startled = true");
  play(1);
  expect(debugRow()).toEqual([2, ["m:patrol script 8"], "9"]);
});

test("stepping keeps to one monster's script, past others' breakpoints, and plays the turns that it waits for", () => {
  const { studio, move, stopOn } = guards();
  expect(stopOn(7)).toEqual(["m:patrol script 7"]);
  studio.setBreakpoints([at(7), at(9), at(20)]);
  const forwards = ["8 in 2", "9 in 4", "10 in 4", "15 in 6", "18 in 10"];
  expect(forwards.map(() => move("over"))).toEqual(forwards);
  expect(studio.view().timeline.last.step).toBe(10);
  const backwards = ["15 in 6", "10 in 4", "9 in 4", "8 in 2", "7 in 1"];
  expect(backwards.map(() => move("back"))).toEqual(backwards);
  expect(move("over")).toBe("8 in 2");
});

test("the turns that a step plays reach the record from which a lost worker is brought back", () => {
  const { studio, stopOn } = guards();
  stopOn(8);
  expect(studio.debug("over").progress).toEqual({ snapshot: studio.snapshot().bytes });
});

test("a give_up_when body has the script under it, and stepping there passes its condition", () => {
  const { move, stopOn, value } = guards();
  expect(stopOn(11)).toEqual(["give_up_when body 11", "m:patrol script 10"]);
  expect([value("home", 1), value("self.x")]).toEqual(["9", "7"]);
  expect((["over", "over", "back", "into", "out", "out"] as const).map(move)).toEqual([
    "12 in 4",
    "13 in 6",
    "12 in 4",
    "3 in 4",
    "13 in 6",
    "15 in 6",
  ]);
});

test("a breakpoint in a condition shows the script that waits for it", () => {
  const { move, stopOn } = guards();
  expect(stopOn(16)).toEqual(["wait_until condition 16", "m:patrol script 15"]);
  expect(move("back")).toBe("15 in 6");
});

test.each([
  ["waits for ever", "false", /has not got there by turn 106/],
  ["loses its monster", "world.turn == 8 and self:remove()", /monster is gone/],
])("a step in a script that %s stays where it was, and says why", (_, condition, reason) => {
  const { studio, stopOn } = guards(PATROL.replace("world.turn >= 9", condition));
  stopOn(15);
  const frame = studio.debug("over");
  expect([frame.refusal, stackOf(frame), frame.timeline.shown.step]).toEqual([
    expect.stringMatching(reason),
    ["m:patrol script 15"],
    6,
  ]);
});

test.each([
  ["on a later line", "rounds = rounds + 1", "rounds = home == 9 and {} + 1", 9],
  ["on the line that waited", "y = self.y })", "y = self.y }) assert(home ~= 9)", 8],
  ["in a condition", "world.turn >= 9", "assert(home ~= 9)", 16],
])("the debugger stops on a script's error %s, in the monster that had it", (_, from, to, line) => {
  const { studio, play, value } = guards(PATROL.replace(from, to));
  const [error] = play(6).flatMap(({ problems }) => problems);
  expect(studio.debug(error).pause?.stack[0].origin.line).toBe(line);
  expect(value("home")).toBe("9");
});

test("the inspector shows where each script waits, with its locals, and the timers", () => {
  const { studio, play, id } = guards(`${PATROL}on("start", function() after(30, function() end) end)`);
  play(4);
  studio.evaluate({ mod: "m", source: "for n = 1, 2 do self:after(n, function() end, { n }) end", self: id });
  const opened = ["scripts", "scripts\nm:patrol", "scripts\nm:patrol\nm:patrol script", "timers"];
  const group = (name: string) => studio.inspect({ entity: id }, opened).find((node) => node.name === name)?.children;
  expect(group("scripts")).toMatchObject([
    {
      text: "waiting for its next go, unless it gives up",
      origin: { line: 3 },
      children: [
        { name: "rest", text: "goes, _" },
        { name: "give_up_when body", origin: { line: 12 } },
        {
          name: "m:patrol script",
          children: expect.arrayContaining([expect.objectContaining({ name: "home", text: "9" })]),
        },
      ],
    },
  ]);
  expect(group("timers")).toMatchObject([
    { name: "function", text: "due on turn 5", opens: true },
    { name: "function (2)", text: "due on turn 6" },
  ]);
  expect(studio.inspect({ timers: true }, [])).toMatchObject([{ text: "due on turn 30", origin: { line: 22 } }]);
});

test("a script and a timer's function are each one row of the profile, and the stack names the timer too", () => {
  const { studio, play, stopOn } = guards(`${PATROL}on("turn", function(event)
    after(1, function()
      return event and nil
    end)
  end)`);
  play(6);
  const rows = studio.profile().hooks.filter(({ origin }) => origin.mod === "m");
  expect(rows.map(({ name }) => name).sort()).toEqual([
    "m:patrol script",
    "m:startle think",
    'on "turn"',
    "timer function",
  ]);
  expect(stopOn(24, "")).toEqual(["timer function 24"]);
});

test("an edit inside a waiting script gives one note, on the script's new line", () => {
  const { studio, play } = guards();
  play(2);
  const problems = studio.reload(withMod(`\n${PATROL.replace("home - 2", "home - 1")}`)).frame?.problems ?? [];
  expect(lines(problems)).toEqual([expect.stringMatching(/^m\/init.lua:6: .* has been edited, so each script/)]);
  expect(problems[0].isNote).toBe(true);
});
