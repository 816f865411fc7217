import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { runBot } from "../../src/lab/bot-run.ts";
import { runModTests } from "../../src/lab/mod-tests.ts";
import { GAME_TEMPLATE } from "../../src/templates/list.ts";
import { modTexts } from "../../src/templates/new-mod.ts";
import { checked } from "../check/checking.ts";
import { bundled, lines, mod, needs } from "../support/mods.ts";
import { png } from "../support/pictures.ts";

/** The reference's examples are run in `test/api/examples.test.ts`, and those of two mods in `modules.test.ts`. */
const RUN_ELSEWHERE = ["docs/api.md", "docs/packs.md"];
const PAGES = ["README.md", ...readdirSync("docs").map((name) => `docs/${name}`)].filter(
  (page) => page.endsWith(".md") && !RUN_ELSEWHERE.includes(page) && readFileSync(page, "utf8").includes("```lua"),
);

/** What a page builds on, if that is not `base`. */
const GAMES: Record<string, string[]> = {
  "docs/candle.md": ["layouts", "candle"],
  "docs/clocks.md": [],
  "docs/making-a-game.md": ["layouts"],
  "docs/void.md": ["void"],
};

/** What a page's examples name without defining it. */
const PROPS: Record<string, Record<string, string | Uint8Array>> = {
  "docs/sprites.md": { "tiles/sheet.png": png(256, 64), "tiles/wolf.png": png(32, 32) },
  "docs/levels.md": {
    "init.lua": `define.terrain("ice_wall", { extends = "wall" }) define.terrain("skulls", { extends = "floor" })`,
    "levels/shafts.recipe": "layoutstyle maze\nwallstyle ice\nmonsterstyle haunted",
    "levels/lode.recipe": "layoutstyle cave",
  },
  "docs/making-a-game.md": Object.fromEntries(modTexts(GAME_TEMPLATE, "crown", "Crown")),
  "docs/layouts.md": { "levels/start.recipe": "layoutstyle hamlet\nxsize 40\nysize 30" },
};

function blocks(page: string, tag: string) {
  return [...readFileSync(page, "utf8").matchAll(/^ *```(.*)\n([^]*?)^ *```/gm)].flatMap(([, found, code = ""]) =>
    found === tag ? code : [],
  );
}

function modsOf(page: string, files: Record<string, string> = {}, edit = (lua: string) => lua) {
  const [game = ["layouts", "base"], props = {}] = [GAMES[page], PROPS[page]];
  const init = edit([props["init.lua"], ...blocks(page, "lua")].join("\n"));
  const tests = blocks(page, "lua test").join("\n");
  const manual = mod("manual", { ...props, "init.lua": init, "tests/manual.lua": tests, ...files }, needs(...game));
  return { mods: [...bundled(...game), manual] };
}

test.each(PAGES)("the Lua in %s makes a mod that loads and plays, and its tests pass", (page) => {
  const mods = modsOf(page);
  const at = PROPS[page]?.["levels/start.recipe"] ? ({ kind: "recipe", id: "manual:start" } as const) : undefined;
  const { report, problems, end } = runBot(mods, { start: { seed: "manual", at } }, { turns: 60, verify: false });
  expect(lines([...report.problems, ...problems])).toEqual([]);
  expect(end?.turn).toBeGreaterThan(0);

  const { results } = runModTests(mods, ["manual"]);
  expect(lines(results.flatMap(({ problem }) => problem ?? []))).toEqual([]);
  const own = results.filter(({ file }) => file === "tests/manual.lua");
  expect(own).toHaveLength(blocks(page, "lua test").length);
  const all = readFileSync(page, "utf8").match(/```lua/g)?.length;
  expect(blocks(page, "lua").length + own.length, "examples that were run").toBe(all);
});

test("the game that the guide makes has no warning", () => {
  expect(checked(modsOf("docs/making-a-game.md"), "manual")).toEqual([]);
});

test("the tutorial's thief has its bug, and the edit that it names mends it", () => {
  const heist = `test("it gets away", function()
    local scene = scenario("@..t..>", { t = "thief" })
    scene:wait(12)
    assert(scene:said("snatches"), "no theft")
    assert(scene:said("slips away"), "no escape")
  end)`;
  const outcome = (edit?: (lua: string) => string) =>
    runModTests(modsOf("docs/tutorial.md", { "tests/manual.lua": heist }, edit), ["manual"]).results[0].problem
      ?.message;
  expect(outcome()).toBe("no escape");
  expect(outcome((lua) => lua.replace("memory.loot", "self.data.loot"))).toBeUndefined();
});
