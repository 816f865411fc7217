import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { runBot } from "../../src/lab/bot-run.ts";
import type { Command } from "../../src/protocol/command.ts";
import { base, bundled, Game, mod, needs } from "../support/mods.ts";

const CANDLE = bundled("layouts", "candle");
const CANDLE_SEED = "3";
const RECORDING = `${import.meta.dirname}/candle-win.txt`;

/** Prints each of the player's actions, as a line of the recording. */
const SCRIBE = `patch.each("action", function(def)
  local name, perform = def.id:match(":(.*)"), def.perform
  def.perform = function(actor, params)
    if actor.is_player then print(name, params.dx or "", params.dy or "", params.scroll and params.scroll.id or "") end
    perform(actor, params)
  end
end)
on("move", function(event) print("walk", event.dx, event.dy) end, { only_players = true })
on("arrive", function() if world.turn > 0 then print("climb") end end, { only_players = true })`;

function commandOf(line: string): Command {
  const [name, ...figures] = line.split(" ");
  const [dx = 0, dy = 0, id = 0] = figures.map(Number);
  if (name === "walk") return { type: "move", dx, dy };
  if (name !== "read") return { type: "run", id: `candle:${name}` };
  const answers = [{ type: "entity", id } as const, { type: "direction", dx, dy } as const];
  return { type: "run", id: "candle:read_healthy", answers };
}

// After a change of rules, find a winning seed with `tallow soak`, and record it again with `vitest -u`.
test("the recording of Last of the Candle is what its bot plays", async () => {
  const mods = { mods: [...CANDLE, mod("scribe", SCRIBE, needs("candle"))] };
  const { console } = runBot(mods, { start: { seed: CANDLE_SEED } }, { turns: 5000, verify: false });
  await expect(console.map(({ text }) => text.replaceAll("\t", " ").trim()).join(";")).toMatchFileSnapshot(RECORDING);
});

test("replayed as a player's commands, it wins", () => {
  const game = new Game({ mods: CANDLE }, CANDLE_SEED);
  for (const line of readFileSync(RECORDING, "utf8").split(";"))
    expect(game.send(commandOf(line)).refusal).toBeUndefined();
  expect([game.frame.outcome, game.problems]).toEqual(["won", []]);
});

test("Last of the Candle plays the same when it is reloaded on every turn", () => {
  const { problems, end } = runBot({ mods: CANDLE }, { start: { seed: CANDLE_SEED } }, { turns: 100, verify: true });
  expect([problems, end?.turn]).toEqual([[], 100]);
});

test("The Last Light is won from the town to the Snuffer", () => {
  const start = { seed: "83", choices: { race: "human", class: "mage" } };
  const { problems, end } = runBot(base(), { start }, { turns: 20_000, verify: false });
  expect([problems, end?.outcome]).toEqual([[], "won"]);
});
