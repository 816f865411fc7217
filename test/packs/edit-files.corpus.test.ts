import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { runBot } from "../../src/lab/bot-run.ts";
import { hasErrors } from "../../src/protocol/problem.ts";
import { base, load, mod, needs } from "../support/mods.ts";

const bytes = readFileSync(`${process.env["TALLOW_CORPUS"]}/monsters/kharne/monster.dat`);
const { files } = mod(
  "kharne",
  `on("start", function()
    for _, def in ipairs(defs.all("monster")) do
      if def.mod == "kharne" then world.player.location:spawn(def, world.player, { asleep = false }) end
    end
  end)
  on("attack", function(event) if event.target.is_player then print(event.attacker.name) end end, { priority = 1 })`,
  needs("base"),
);
const mods = base({ name: "kharne", files: new Map([...files, ["monsters/monster.dat", bytes]]) });

test("Kharne's own file gives three monsters, the Kobold a brown k", () => {
  const { mods: loaded, fields } = load(mods);
  expect(loaded.at(-1)?.adds).toHaveLength(3);
  expect(fields("monster", "kharne:kobold")).toMatchObject({ glyph: "k", colour: "#804000" });
});

test("they fight", () => {
  const { report, problems, console } = runBot(mods, { start: { seed: "1" } }, { turns: 20, verify: false });
  expect(hasErrors([...report.problems, ...problems])).toBe(false);
  expect(console).not.toEqual([]);
});
