import { expect, test } from "vitest";
import fc from "fast-check";
import type { Answer } from "../../src/protocol/command.ts";
import { choosablesIn, type PromptView } from "../../src/protocol/panel.ts";
import { bundled, Game, mod, needs } from "../support/mods.ts";

/** Two empires know everything, and have one of everything at the first one's home, where they get in each other's way. */
const MELEE = `
  local empires, objects = require("void:rules.empires"), require("void:rules.objects")
  on("start", function()
    local home = empires.having(empires.of(world.player), "world")[1]
    for _, player in ipairs(world.players) do
      local empire = empires.of(player)
      for index, technology in ipairs(defs.all("technology")) do
        if index < #defs.all("technology") then empires.learn(empire, technology) end
      end
      for _, class in ipairs(defs.all("object_class")) do
        if class.technology and not class.natural then objects.make(class, home, empire.index) end
      end
      empire.viewing = home.point
    end
    require("void:rules.sight").refresh()
  end, { priority = -1 })`;

const MODS = { mods: [...bundled("void", "void_ideas"), mod("m", MELEE, needs("void", "void_ideas"))] };
const SCREENS = ["research", "fleets", "alliances", "empire"];

function answerTo(prompt: PromptView, roll: number): Answer {
  if (prompt.type === "choice") return prompt.options[roll % prompt.options.length].answer;
  return { type: "value", value: prompt.type === "text" ? `{The} %d ${roll}` : roll % 100 };
}

test("two people who click at random meet no script error", { timeout: 60_000 }, () => {
  const game = new Game(MODS, { seed: "1", seats: ["person", "person"], choices: { victory: "none" } });
  const given = new Set<string>();
  const steps = fc.sample(fc.tuple(fc.nat(1), fc.nat(19), fc.nat(9999), fc.nat(9999)), {
    seed: 1,
    numRuns: 400,
    unbiased: true,
  });
  for (const [player, sort, pick, roll] of steps) {
    if (sort < 2) {
      for (const seat of [0, 1]) game.send({ type: "end_turn", player: seat });
      continue;
    }
    const screen = sort < 4 ? { command: `void:show_${SCREENS[pick % SCREENS.length]}`, answers: [] } : undefined;
    const frame = game.simulation.view({ player, screen });
    game.problems.push(...frame.problems.map(({ file, line, message }) => `${file}:${line}: ${message}`));
    const rows = (frame.screen ? [frame.screen.panel] : frame.panels).flatMap(({ widgets }) => choosablesIn(widgets));
    // The tree has many more rows than there are orders.
    const selects = sort >= 13;
    const open = rows.filter(
      ({ order, disabled }) =>
        !disabled && order?.command !== "void:view" && (order?.command === "void:select") === selects,
    );
    const order = open[pick % open.length]?.order;
    if (order === undefined || order.command === "void:wait_for_news") continue;
    let reply = game.send({ type: "run", id: order.command, answers: order.answers, player }, { player });
    for (let asked = 1; reply.prompt; asked++) {
      const answers = [...reply.prompt.answers, answerTo(reply.prompt, Math.floor(roll / asked))];
      reply = game.send({ type: "run", id: order.command, answers, player }, { player });
    }
    if (reply.refusal === undefined) given.add(order.command);
  }
  expect(game.problems).toEqual([]);
  expect(given.size).toBeGreaterThan(15);
});
