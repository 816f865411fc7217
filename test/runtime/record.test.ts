import fc from "fast-check";
import { expect, test } from "vitest";
import { readRecordFile, writeRecordFile } from "../../src/formats/record/record-file.ts";
import { replay } from "../../src/lab/replay.ts";
import { createStudio } from "../../src/lab/studio/studio.ts";
import type { Command } from "../../src/protocol/command.ts";
import { countSteps, type GameRecord, reportedParts } from "../../src/protocol/record.ts";
import { GAME_RECORD_LIMITS, Recording } from "../../src/protocol/recording.ts";
import { createSimulation } from "../../src/runtime/simulation.ts";
import { contentHash } from "../../src/formats/mod/content-hash.ts";
import { Game, mod, tiny } from "../support/mods.ts";

const WAIT: Command = { type: "run", id: "tiny:wait" };

/** The cache is emptied whenever the game is loaded, so a replay has to load where the game did. */
const counting = (by: number) =>
  tiny(`local seen, total = cache(), 0
    on("start", function() world.player.location:spawn("wolf", { x = 6, y = 2 }) end)
    on("turn", function() seen.n, total = (seen.n or 0) + ${by}, total + 1 state.sum = (state.sum or 0) + seen.n * math.random(total) end)`);

function throughFile(record: GameRecord): GameRecord {
  const read = readRecordFile(writeRecordFile({ record }));
  if ("error" in read) throw new Error(read.error);
  return read.record;
}

test("whatever a game went through, its record ends in the same world for every reader", () => {
  const axis = fc.integer({ min: -1, max: 1 });
  const event = fc.oneof(
    { weight: 6, arbitrary: fc.record({ type: fc.constant("move"), dx: axis, dy: axis }) },
    { weight: 3, arbitrary: fc.constantFrom<Command>(WAIT, { type: "bot" }, { type: "bot_turn" }) },
    fc.constantFrom("snapshot", "page reload", "edit"),
  );
  fc.assert(
    fc.property(fc.array(event, { minLength: 10, maxLength: 40 }), (events) => {
      let mods = counting(1);
      let game = new Game(mods);
      const limits = { ...GAME_RECORD_LIMITS, spacing: 4 };
      const recording = new Recording<Command>([{ mods, from: { start: { seed: "1" } }, steps: [] }], limits);
      for (const [index, each] of events.entries()) {
        if (typeof each !== "string") {
          game.send(each);
          recording.append(each);
          continue;
        }
        if (each === "edit") game.reload((mods = counting(index)));
        if (each === "page reload") game = new Game(mods, game.save);
        recording.addSnapshot(game.save, each === "snapshot" ? undefined : mods);
      }
      const record = throughFile(recording.record);
      expect(replay(record).end?.hash).toBe(game.hash);
      expect(replay(record, (same) => ({ ...same }))).toMatchObject({
        end: { hash: game.hash },
        difference: undefined,
      });
      for (const reader of [createSimulation(), createStudio()]) {
        reader.open(record);
        expect(contentHash(reader.snapshot().bytes)).toBe(game.hash);
      }
    }),
    { seed: 1, numRuns: 12 },
  );
});

test("any step of a record can be watched, in any order", () => {
  const mods = tiny(`on("start", function() world.player.location:spawn("wolf", { x = 6, y = 2 }) end)`);
  const game = new Game(mods);
  const limits = { ...GAME_RECORD_LIMITS, spacing: 7 };
  const recording = new Recording<Command>([{ mods, from: { start: { seed: "1" } }, steps: [] }], limits);
  const frames = [game.frame];
  for (let step = 1; step <= 30; step++) {
    frames.push(game.send({ type: "bot" }));
    recording.append({ type: "bot" });
    if (recording.isSnapshotDue) recording.addSnapshot(game.save, step === 14 ? mods : undefined);
  }
  const watcher = createSimulation();
  expect(watcher.open(recording.record, { step: 0 }).frame).toEqual(frames[0]);
  for (const step of [...frames.keys(), 3, 29, 15, 16, 0, 22]) expect(watcher.seek(step)).toEqual(frames[step]);
  expect(frames.some(({ effects }) => effects.length > 0)).toBe(true);
});

test("a game is the same when it is watched a second time, at any speed, though a mod counts in a local", () => {
  const mods = counting(1);
  const game = new Game(mods);
  const recording = new Recording<Command>([{ mods, from: { start: { seed: "1" } }, steps: [] }]);
  for (let step = 1; step <= 20; step++) {
    game.send(WAIT);
    recording.append(WAIT);
    if (step === 10) recording.addSnapshot(game.save);
  }
  const watcher = createSimulation();
  watcher.open(recording.record, { step: 0 });
  for (const steps of [[20], [0, 4, 8, 12, 16, 20]]) {
    for (const step of steps) watcher.seek(step);
    expect(contentHash(watcher.snapshot().bytes)).toBe(game.hash);
  }
});

test("recent loads stay in a record that is short of room", () => {
  const mods = { mods: [] };
  const recording = new Recording<Command>([{ mods, from: { start: { seed: "1" } }, steps: [] }], GAME_RECORD_LIMITS);
  for (let step = 1; step <= 3000; step++) {
    recording.append(WAIT);
    if (step % 50 === 0) recording.addSnapshot(new Uint8Array(1 << 20), mods);
  }
  const lengths = recording.record.map(({ steps }) => steps.length);
  expect(lengths.slice(-20)).toEqual([...Array.from({ length: 19 }, () => 50), 0]);
  expect(lengths.length).toBeLessThan(25);
});

test("the Workshop lists the error that a long report reached back for", () => {
  const mods = tiny('on("turn", function() if world.turn == 100 then error("Early.") end end)');
  const game = new Game(mods);
  const record = [4000, 4000, 2000, 0].map((count, index) => {
    const from = index === 0 ? { start: { seed: "1" } } : { snapshot: game.save };
    game.wait(count);
    return { mods, from, steps: Array.from({ length: count }, () => WAIT), isSeamless: index > 0, hasError: !index };
  });
  expect(createStudio().open(reportedParts(record)).frame?.problems).toMatchObject([{ step: 100 }]);
});

function recorded(steps: number, snapshotBytes: number, errorAt?: number) {
  const mods = { mods: [] };
  const recording = new Recording<Command>([{ mods, from: { start: { seed: "1" } }, steps: [] }], GAME_RECORD_LIMITS);
  for (let step = 1; step <= steps; step++) {
    recording.append({ type: "time", now: step });
    if (step === errorAt) recording.markError();
    if (step % 100 === 0) recording.addSnapshot(new Uint8Array(snapshotBytes));
  }
  return recording.record;
}

test.each([
  ["a short game whole", 950, 10, undefined, [950, 950]],
  ["a long game's end", 20_050, 10, undefined, [1000, 2000]],
  ["an error that came before that", 20_050, 10, 15_500, [4550, 5550]],
  ["the end though each snapshot is past the limit", 3050, 20 << 20, undefined, [1000, 3050]],
])("a report holds %s", (_, steps, snapshotBytes, errorAt, [least, most]) => {
  const times = reportedParts(recorded(steps, snapshotBytes, errorAt)).flatMap((part) => part.steps);
  expect(times.length).toBeGreaterThanOrEqual(least);
  expect(times.length).toBeLessThanOrEqual(most);
  expect(times).toEqual(times.map((_, at) => ({ type: "time", now: steps - times.length + at + 1 })));
});

test("a record keeps a whole game in bounded room, and loses the start only of a very long one", () => {
  const record = recorded(40_000, 1 << 20);
  expect([record[0].from, countSteps(record)]).toEqual([{ start: { seed: "1" } }, 40_000]);
  expect(record.length).toBeLessThanOrEqual(17);
  expect(countSteps(recorded(110_000, 10))).toBeLessThan(100_000);
});

test.each([
  { type: "summon", monster: "tiny:wolf" },
  { type: "lua", mod: "tiny", source: "player.hp = 1" },
  { type: "reset", variable: "turns" },
  { type: "idle" },
])("Play refuses the Workshop's $type", (command) => {
  const game = new Game(tiny());
  const { hash } = game;
  expect([game.send(command as never).refusal, game.hash]).toEqual(["That is no command of this game.", hash]);
});

test.each([
  ["in a loop", "for _, n in ipairs({ 1, 2, false, 4 }) do\nstate.sum = 1 + n\nend", 4, "false"],
  ["in a function that it calls", "local function add(n)\nreturn n + 1\nend\nadd(1) add({})", 4, "{}"],
  ["that it raises", "local n = 7\nerror('no')", 4, "7"],
])("the debugger stops on the line of a recorded error %s", (_, body, line, value) => {
  const mods = tiny(mod("m", `on("turn", function()\nif world.turn < 20 then return end\n${body}\nend)`));
  const studio = createStudio();
  const steps = Array.from({ length: 50 }, () => WAIT);
  const { frame } = studio.open(throughFile([{ mods, from: { start: { seed: "1" } }, steps }]));
  const [error] = frame?.problems ?? [];
  expect([error, frame?.timeline.last]).toMatchObject([{ line, step: 20 }, { step: 50 }]);
  expect(studio.debug(error).pause).toMatchObject({ step: 20, stack: { 0: { origin: { mod: "m", line } } } });
  expect(studio.evaluate({ mod: "m", source: "n" }).values[0].text).toBe(value);

  const mended = studio.reload(tiny(mod("m", 'on("turn", function() message("Mended.") end)'))).frame;
  expect([mended?.problems, mended?.timeline]).toMatchObject([
    [],
    { last: { step: 50 }, replay: { differs: { step: 20 } } },
  ]);
  expect(studio.debug(error).refusal).toBe("That error is no longer on the timeline.");
});
