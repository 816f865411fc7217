import { expect } from "@playwright/test";
import { strToU8, zipSync } from "fflate";
import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { formatOrigin, type Problem } from "../../src/protocol/problem.ts";
import { test } from "../support/workshop.ts";

const MANIFEST = '{ "id": "ember", "version": "1.0.0", "dependencies": { "base": "*" } }';
const zipOf = (files: Record<string, string>) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([path, text]) => [path, strToU8(text)])));

test("the Workshop lists what tallow check finds, until it is mended", async ({ workshop, page }, info) => {
  const zip = zipOf({
    "mod.json": MANIFEST,
    "init.lua": `local ringing = true
on("turn", function() if ringnig then message("A bell rings.") end end)
define.command("grab", { label = "Grab", keys = { "g" }, run = act.wait })
on("start", function() error("too cold") end)
require("late")`,
    "late.lua": "return { hp = 1, hp = 2, f = function() return UNSET end }",
    "monsters/bog.txt": "N: 1 : Bog Lurcher\nG: l : #406020\nI: 2 : 10 : 8 : 9\nI: 9 : 10 : 8 : 9",
    "marsh.txt": "N: 1 : Eel\nG: e : #406020",
    "levels/fen.recipe.txt": "xsize 20",
    "notes.txt": "More eels.",
  });
  writeFileSync(info.outputPath("ember.zip"), zip);
  const { stdout } = spawnSync("node", ["dist/cli/tallow.js", "check", "--json", info.outputPath("ember.zip")]);
  const problems: Problem[] = JSON.parse(String(stdout)).problems;
  expect(problems).toHaveLength(8);

  await workshop.open();
  await workshop.drop({ "ember.zip": zip });
  const rows = workshop.problems.locator("li.problem");
  const listed = async () => (await rows.allInnerTexts()).map((text) => text.trim()).sort();
  await expect.poll(listed).toEqual(problems.map((each) => `${formatOrigin(each)} ${each.message}`).sort());
  for (let step = 0; step < 12; step++)
    await page.getByRole("separator", { name: "Height of the tools" }).press("ArrowUp");
  await workshop.shoot("workshop-check");

  await workshop.replace("ringnig", "ringing");
  await workshop.replace('"g"', '"W"');
  await workshop.replace('error("too cold")', "");
  await expect(rows).toHaveCount(5);
  await expect(workshop.problems).not.toContainText("init.lua");
});

test("a layout's print shows in the console and in Maps, and tests are isolated", async ({ workshop, page }) => {
  await workshop.open();
  await workshop.drop({
    "ember.zip": zipOf({
      "mod.json": MANIFEST,
      "init.lua": `define.layout("hall", { generate = function(grid) print("the layout speaks") grid:fill("floor", grid.interior) end })`,
      "levels/hall.recipe": "layoutstyle hall\nxsize 12\nysize 12",
      "tests/leak.lua": 'test("sets", function() LEAKED = 1 end)\ntest("looks", function() assert(not LEAKED) end)',
    }),
  });
  await page.getByRole("tab", { name: "Console" }).click();
  await expect(page.getByRole("tabpanel", { name: "Console" })).toContainText("the layout speaks");
  await workshop.file("init.lua").click();
  await workshop.replace("speaks", "sings");
  await expect(page.getByRole("tabpanel", { name: "Console" })).toContainText("the layout sings");
  await page.getByRole("tab", { name: "Tests" }).click();
  await expect(page.getByRole("tabpanel", { name: "Tests" })).toContainText("2 passed");

  await page.goto("./#/maps?recipe=ember:hall");
  await expect(page.getByRole("log", { name: "Printed" })).toHaveText("the layout sings");
  await workshop.shoot("maps-printed");
});

test("a dropped folder's misplaced files are pointed out, as its draft will not have them", async ({ workshop }) => {
  await workshop.open();
  await workshop.drop({ "mod.json": MANIFEST, "init.lua.txt": "", "marsh.txt": "N: 1 : Eel\nG: e : #406020" });
  await expect(workshop.notices).toContainText('Move it to "monsters/marsh.txt"');
  await expect(workshop.notices).toContainText('Rename it to "init.lua"');
});
