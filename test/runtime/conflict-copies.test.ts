import { expect, test } from "vitest";
import { carriedMod } from "../../src/formats/mod/carried-files.ts";
import { runBot } from "../../src/lab/bot-run.ts";
import type { ModSource } from "../../src/protocol/mods.ts";
import { modOf } from "../formats/fixtures.ts";
import { bundled } from "../support/mods.ts";

test("a game whose hook has failed goes on the same without the conflict copies that its save leaves out", () => {
  const files = { "init.lua": 'on("turn", function() error("slip") end)', "conflicts/1/init.lua": "" };
  const draft = modOf("fen", { dependencies: { base: "*" } }, files);
  const play = (mod: ModSource, from: Parameters<typeof runBot>[1]) =>
    runBot({ mods: [...bundled("layouts", "base"), mod] }, from, { turns: 2, verify: false }).end!;
  const { snapshot } = play(draft, { start: { seed: "1" } });
  expect(play(carriedMod(draft), { snapshot }).hash).toBe(play(draft, { snapshot }).hash);
});
