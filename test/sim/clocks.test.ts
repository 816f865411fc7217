import fc from "fast-check";
import { expect, test } from "vitest";
import { CLOCK_NAMES, type ClockName, type ClockOptions } from "../../src/protocol/clock.ts";
import type { Command } from "../../src/protocol/command.ts";
import { Game, tiny } from "../support/mods.ts";

const MODS = tiny(`
  patch.game("tiny:tiny", {
    clocks = { ${CLOCK_NAMES.map((name) => `"${name}"`).join(", ")} }, min_players = 1, max_players = 3,
    catch_up = 12, turn_cap = 3, bot = { set = false },
    tick = function(amount, player, scope, whole)
      print(string.format("%s%s %g%s", scope, player and " " .. player.data.seat or "", amount, whole and "" or " part"))
    end,
  })
  on("start", function() for seat, player in ipairs(world.players) do player.data.seat = seat end end)
  define.behaviour("plan", { think = function(self) print("plans " .. self.data.seat) end })
  patch.monster("tiny:hero", { behaviours = { "plan" } })
  define.command("build", { label = "Build", run = function() print("built") end })
  define.command("trade", { label = "Trade", interrupt = true, run = function() print("traded") end })`);

const [SECOND, MINUTE, HOUR] = [1000, 60_000, 3_600_000];

/** A game on a fake time source, which starts at noon. */
class Clocked extends Game {
  now = Date.UTC(2030, 0, 1, 12);

  constructor(clock: ClockName, options: ClockOptions = {}) {
    super(MODS, { seed: "1", clock, ...options });
    this.pass(0);
  }

  pass(milliseconds: number, resumed = false): string[] {
    return this.give({ type: "time", now: (this.now += milliseconds), resumed });
  }

  end(player = 0): string[] {
    return this.give({ type: "end_turn", player });
  }

  order(id: string, player = 0): string[] {
    return this.give({ type: "run", id: `m:${id}`, player });
  }

  /** What the command printed, or its refusal. */
  give(command: Command): string[] {
    const { refusal } = this.send(command);
    expect(this.problems).toEqual([]);
    return refusal === undefined ? this.printed.splice(0) : [refusal];
  }

  get awaited(): boolean[] {
    return this.frame.players.map(({ awaited }) => awaited);
  }
}

const TWO = { seats: ["person", "person"] } as const;
const NOT_YET = ["It is not your turn yet."];

test.each([
  ["slow_tick", HOUR],
  ["fast_tick", MINUTE],
  ["real_time", SECOND / 2],
] as const)("%s ticks once at each interval, and takes orders at any time", (clock, interval) => {
  const game = new Clocked(clock);
  expect(game.pass(interval - 1)).toEqual([]);
  expect(game.frame.clock.wait).toBe(1);
  expect([game.order("build"), game.order("build")]).toEqual([["built"], ["built"]]);
  expect(game.pass(1)).toEqual(["all 1"]);
  expect(game.frame.turn).toBe(1);
  expect(game.end()).toEqual(["This clock has no turns to end."]);
});

test("a tick clock catches up after an absence, in batches and up to the game's cap", () => {
  const game = new Clocked("slow_tick", { interval: 86_400 });
  game.pass(400 * 24 * HOUR + HOUR, true);
  expect([game.frame.turn, game.frame.clock.behind, game.frame.clock.wait]).toEqual([5, 7, 0]);
  expect(game.order("build")).toEqual(["The game is still catching up."]);
  while (game.frame.clock.behind > 0) game.pass(0);
  expect([game.frame.turn, game.frame.clock.wait]).toEqual([12, 23 * HOUR]);
  expect(game.order("build")).toEqual(["built"]);
});

test("a clock that is set back neither stalls the game nor, put right, pays twice", () => {
  const game = new Clocked("fast_tick");
  expect(game.pass(-24 * HOUR)).toEqual([]);
  expect(game.pass(MINUTE)).toEqual(["all 1"]);
  expect(game.pass(24 * HOUR - MINUTE)).toEqual([]);
  expect(game.pass(MINUTE)).toEqual(["all 1"]);
});

test("real time pauses, speeds up, slows down, and stands still while the game is closed", () => {
  const game = new Clocked("real_time");
  game.give({ type: "pace", pace: 0 });
  expect([game.pass(MINUTE), game.frame.clock.wait]).toEqual([[], undefined]);
  game.give({ type: "pace", pace: 4 });
  expect(game.pass(SECOND / 2)).toHaveLength(4);
  expect(game.pass(HOUR, true)).toEqual([]);
  expect([game.pass(HOUR).length, game.frame.clock.behind]).toEqual([5, 0]);
  game.give({ type: "pace", pace: 0.25 });
  expect([game.frame.clock.wait, game.pass(1999).length, game.pass(1).length]).toEqual([2 * SECOND, 0, 1]);
  expect(game.give({ type: "pace", pace: -1 })).toEqual(["This clock does not run at that speed."]);
});

test("the continuous clock ticks by fractions, which stop at each whole", () => {
  const game = new Clocked("continuous", { interval: 1 });
  expect(game.pass(250)).toEqual(["all 0.25 part"]);
  expect(game.pass(2000)).toEqual(["all 0.75", "all 1", "all 0.25 part"]);
  expect(game.frame.turn).toBe(2);
});

test("simultaneous turns tick when every person is ready, after the computers' orders", () => {
  const game = new Clocked("simultaneous", { seats: ["person", "computer", "person"] });
  expect([game.pass(HOUR), game.end(2), game.awaited]).toEqual([[], [], [true, false, false]]);
  expect(game.order("build", 2)).toEqual(NOT_YET);
  expect(game.end(0)).toEqual(["plans 2", "all 1"]);
  expect(game.awaited).toEqual([true, false, true]);
});

test("with a timeout they also tick when the time is up, and each round has its full time", () => {
  const game = new Clocked("simultaneous_timeout", TWO);
  expect([game.pass(50 * SECOND), game.end(0), game.end(1)]).toEqual([[], [], ["all 1"]]);
  expect([game.pass(59 * SECOND), game.pass(SECOND)]).toEqual([[], ["all 1"]]);
  expect([game.pass(HOUR, true), game.pass(HOUR)]).toEqual([[], ["all 1"]]);
});

test("sequential turns tick each player's own, and what is unowned once a round", () => {
  const game = new Clocked("sequential", { seats: ["person", "computer", "person"] });
  expect([game.end(2), game.order("trade", 2)]).toEqual([NOT_YET, NOT_YET]);
  expect(game.end(0)).toEqual(["player 1 1", "plans 2", "player 2 1"]);
  expect([game.frame.turn, game.awaited]).toEqual([0, [false, false, true]]);
  expect(game.end(2)).toEqual(["player 3 1", "unowned 1"]);
  expect([game.frame.turn, game.awaited]).toEqual([1, [true, false, false]]);
});

test("a computer in the first seat has its go as the game starts", () => {
  expect(new Clocked("sequential", { seats: ["computer", "person"] }).awaited).toEqual([false, true]);
});

test("with interrupts a waiting player may give the commands marked for it, and no others", () => {
  const game = new Clocked("sequential_interrupts", TWO);
  expect([game.order("trade", 1), game.order("build", 1)]).toEqual([["traded"], NOT_YET]);
  expect(game.awaited).toEqual([true, false]);
});

test("accumulated turns are earned up to a cap, and each ticks only its spender's own", () => {
  const game = new Clocked("accumulated", TWO);
  expect([game.end(1), game.end(1)]).toEqual([["player 2 1"], ["You have no turns left. Wait for the next."]]);
  expect(game.pass(30 * SECOND)).toEqual(["unowned 1"]);
  game.pass(HOUR, true);
  expect(game.frame.clock.turns).toEqual({ held: 3, cap: 3 });
  expect([game.end(0), game.end(0), game.end(0)].flat()).toEqual(Array(3).fill("player 1 1"));
  expect(game.frame.clock.turns?.held).toBe(0);
});

test("an action that takes time uses up the turn, so a dungeon plays on any clock", () => {
  const timed = new Clocked("real_time");
  expect([timed.wait().frame.refusal, timed.wait().frame.refusal]).toEqual([undefined, NOT_YET[0]]);
  expect(new Clocked("simultaneous").wait(3).frame.turn).toBe(3);
});

test("a game takes only the clocks and seats that it offers", () => {
  const start = (options: ClockOptions) => () => new Game(tiny(), { seed: "1", ...options });
  expect(start({ clock: "real_time" })).toThrow('Tiny has no clock "real_time". It offers speed.');
  expect(start({ interval: 3 })).toThrow('the clock "speed" has no interval.');
  expect(start(TWO)).toThrow("Tiny is for 1, not 2.");
  expect(start({ seats: ["computer"] })).toThrow("a game needs a seat for a person.");
});

test.each(CLOCK_NAMES)("on %s the bot plays on, and a game that is saved after each command is the same", (clock) => {
  const player = fc.constantFrom(0, 2);
  const command = fc.oneof(
    fc.record({ type: fc.constantFrom("end_turn", "bot"), player }),
    fc.record({ type: fc.constant("run"), id: fc.constantFrom("m:trade", "tiny:wait"), player }),
    fc.record({ type: fc.constant("time"), now: fc.nat(5 * HOUR), resumed: fc.boolean() }),
    fc.record({ type: fc.constant("pace"), pace: fc.constantFrom(0, 2) }),
  );
  const game = new Game(MODS, { seed: "1", clock, seats: ["person", "computer", "person"] });
  for (const each of fc.sample(command, { seed: 8, numRuns: 16 })) {
    const twin = new Game(MODS, game.save);
    expect([twin.send(each).refusal, twin.hash]).toEqual([game.send(each).refusal, game.hash]);
  }
  const { turn } = game.frame;
  for (const seat of [0, 2, 0, 2]) game.send({ type: "bot", player: seat });
  expect(game.frame.turn).toBeGreaterThan(turn);
  expect(game.problems).toEqual([]);
});
