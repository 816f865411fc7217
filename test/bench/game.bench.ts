import assert from "node:assert/strict";
import { contentHash } from "../../src/formats/mod/content-hash.ts";
import { readSaveFile, writeSaveFile } from "../../src/formats/save/save-file.ts";
import type { ModSet } from "../../src/protocol/mods.ts";
import { createSimulation } from "../../src/runtime/simulation.ts";
import { BUNDLED, mod } from "../levels/world.ts";
import { race } from "./harness/race.ts";
import { peak, type Row, timed } from "./harness/row.ts";

const WAIT = { type: "run", id: "base:wait" } as const;

function modsWith(init: string, recipe = "xsize 80\nysize 50"): ModSet {
  const text = `layoutstyle cave\ncave_type 3\nmonsterstyle none\nvaults 0\n${recipe}`;
  const sturdy = `patch.monster("adventurer", { max_hp = 2000000000 })\n`;
  return { mods: [...BUNDLED, mod("bench", { "init.lua": sturdy + init, "levels/field.recipe": text })] };
}

function started(mods: ModSet) {
  const simulation = createSimulation();
  const { frame, report } = simulation.start(mods, { seed: "bench", at: { kind: "recipe", id: "bench:field" } });
  if (frame === undefined || frame.problems.length > 0)
    throw new Error(JSON.stringify([report.problems, frame?.problems]));
  return simulation;
}

/** Thirty of base's monsters start around the player and fight; any more are spread over the level. */
function crowd(awake: number, sleepers = 0) {
  return `
    local KINDS = { "goblin", "kobold", "hobgoblin", "giant_rat", "skeleton" }
    define.timer("fill", { run = function(data)
      local level = world.player.location
      for index = data.from, math.min(data.from + 999, ${awake + sleepers}) do
        local cell = index <= 30 and world.player or level:random_cell()
        local asleep = index > ${awake}
        while asleep and world.player:distance_to(cell) < 12 do cell = level:random_cell() end
        level:spawn(KINDS[index % #KINDS + 1], cell, { asleep = asleep, max_hp = 100000 }) -- No stray arrow thins them.
      end
      data.from = data.from + 1000
      if data.from <= ${awake + sleepers} then return 1 end
    end })
    on("start", function() after(1, "fill", { from = 1 }) end)`;
}

/** From the command to its frame, panels included. */
function turn(awake: number, side: string, sleepers = 0): () => number {
  const simulation = started(modsWith(crowd(awake, sleepers), side));
  for (let waits = 0; waits < 15; waits++) simulation.command(WAIT);
  const monsters = simulation.view({ reveal: true }).map?.entities.filter(({ hostile }) => hostile) ?? [];
  const counted = monsters.filter(({ asleep }) => !asleep).length;
  if (counted !== awake || monsters.length !== awake + sleepers)
    throw new Error(`${counted} of ${monsters.length} are awake.`);
  return () => {
    const frame = simulation.command(WAIT);
    const { problems, refusal } = frame;
    if (problems.length > 0 || refusal !== undefined) throw new Error(JSON.stringify([problems, refusal]));
    return frame.turn;
  };
}

/**
 * The crowd is made anew every hundred turns. Stray arrows slowly set those who cannot die on each other, so otherwise
 * a quicker machine would reach heavier turns.
 */
function turns(name: string, target: number, awake: number, side: string): Row {
  return timed({
    name,
    target,
    prepare() {
      let [next, left] = [(): number => 0, 0];
      return {
        before() {
          if (left-- === 0) [next, left] = [turn(awake, side), 99];
        },
        run: () => next(),
      };
    },
  });
}

/** How many times as long a turn takes in a larger crowd than with 1,000 awake. */
function growth(name: string, target: number, awake: number, sleepers: number): Row {
  return race<number>({
    name,
    target,
    atMost: true,
    peer: "larger",
    prepare: () => ({ "1,000 awake": turn(1000, LARGE), larger: turn(awake, LARGE, sleepers) }),
    check: (theirs, ours) => assert.equal(theirs, ours),
  });
}

function tenLevels() {
  const mods = modsWith(
    `patch.recipe("field", { monsterstyle = "humanoid" })
     patch.branch("base:fortress", { recipes = { "field" } })
     on("turn", function(event) if event.turn <= 10 then world.player:send_to("base:fortress", event.turn) end end)`,
    "xsize 80\nysize 50\ndungeon_depth 10",
  );
  const simulation = createSimulation();
  simulation.start(mods, { seed: "bench" });
  for (let turns = 0; turns < 10; turns++) simulation.command(WAIT);
  const summary = simulation.view();
  if (!summary.map?.key.endsWith("/10")) throw new Error("The player did not reach the tenth level.");
  const { bytes } = simulation.snapshot();
  const copy = createSimulation();
  copy.restore(mods, bytes);
  assert.deepEqual(copy.snapshot().bytes, bytes, "The game did not load as it was saved.");
  const toFile = () => writeSaveFile({ summary, mods: mods.mods, settings: {}, snapshot: simulation.snapshot().bytes });
  return { mods, simulation, bytes, toFile };
}

function runaway(
  name: string,
  target: number,
  init: string,
  reach: (mods: ModSet) => readonly { message: string }[],
): Row {
  return timed({
    name,
    target,
    prepare: () => () => {
      if (!reach(modsWith(init)).some(({ message }) => message.includes("instructions")))
        throw new Error("Nothing ran away.");
    },
  });
}

const LARGE = "xsize 200\nysize 200";
const LOOP = "function() while true do end end";

export const rows = [
  turns("turn of base, 30 awake monsters", 1, 30, "xsize 80\nysize 50"),
  turns("turn of base, 1,000 awake monsters", 16, 1000, LARGE),
  growth("turn of base, 2,000 awake beside 1,000", 2, 2000, 0),
  growth("turn of base, 1,000 awake with 10,000 asleep beside none", 1.1, 1000, 10_000),
  timed({
    name: "hot reload of base and an edited mod",
    target: 50,
    prepare() {
      const simulation = started(modsWith(crowd(30)));
      simulation.command(WAIT);
      let edit = 0;
      return () => {
        const { frame } = simulation.reload(modsWith(`${crowd(30)} -- ${edit++}`), { redraw: true, reveal: true });
        if (frame === undefined) throw new Error("The reload failed.");
      };
    },
  }),
  timed({
    name: "save of a ten-level game",
    target: 50,
    prepare() {
      const { simulation } = tenLevels();
      // As the app stores it: the mods are there already.
      return () => contentHash(simulation.snapshot().bytes);
    },
  }),
  timed({ name: "save of a ten-level game, to a file with its mods", target: 50, prepare: () => tenLevels().toFile }),
  timed({
    name: "load of a ten-level game",
    target: 50,
    prepare() {
      const { mods, simulation, bytes } = tenLevels();
      return () => assert.ok(simulation.restore(mods, bytes).frame, "The load failed.");
    },
  }),
  timed({
    name: "load of a ten-level game, from a file with its mods",
    target: 50,
    prepare() {
      const { simulation, toFile } = tenLevels();
      const file = toFile();
      return () => {
        const read = readSaveFile(file);
        assert.ok("save" in read && simulation.restore(read.save, read.save.snapshot).frame, "The load failed.");
      };
    },
  }),
  runaway("start, then a runaway hook", 300, `on("turn", ${LOOP})`, (mods) => started(mods).command(WAIT).problems),
  runaway("runaway load", 3000, "while true do end", (mods) => createSimulation().check(mods).problems),
  runaway("runaway layout", 3000, `patch.layout("layouts:cave", { generate = ${LOOP} })`, (mods) => {
    return createSimulation().start(mods, { seed: "bench", at: { kind: "recipe", id: "bench:field" } }).report.problems;
  }),
  peak({
    name: "process with a mod that hoards on every turn",
    target: 1000,
    prepare: () => () => {
      const hoard = `local kept = {} on("turn", function() for _ = 1, 20000 do kept[#kept + 1] = {} end end)`;
      const simulation = started(modsWith(hoard));
      for (let turns = 0; turns < 1000; turns++) if (simulation.command(WAIT).problems.length > 0) return;
      throw new Error("The hoard was never stopped.");
    },
  }),
];
