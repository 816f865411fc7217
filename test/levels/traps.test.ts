import { expect, test } from "vitest";
import { runModTests } from "../../src/lab/mod-tests.ts";
import { BUNDLED, mod } from "./world.ts";

test("each of base's traps harms whoever steps on it", () => {
  const lua = `
    for _, trap in ipairs({ "dart_trap", "needle_trap", "pit_trap" }) do
      test(trap, function()
        local scene = scenario("@^", { ["^"] = { terrain = trap } })
        local player = scene:get("@")
        scene:move(1, 0)
        assert(player.hp < player.max_hp or player:has_status("poisoned"))
      end)
    end`;
  const { results } = runModTests({ mods: [...BUNDLED, mod("steps", { "tests/traps.lua": lua })] }, ["steps"]);
  expect(results.map(({ name, problem }) => [name, problem])).toEqual([
    ["dart_trap", undefined],
    ["needle_trap", undefined],
    ["pit_trap", undefined],
  ]);
});
