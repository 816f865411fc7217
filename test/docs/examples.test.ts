import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { runBot } from "../../src/lab/bot-run.ts";
import { runModTests } from "../../src/lab/mod-tests.ts";
import { BUNDLED, mod } from "../levels/world.ts";

function blocks(page: string, tag: string) {
  return [...readFileSync(page, "utf8").matchAll(/^```(.*)\n([^]*?)^```/gm)].flatMap(([, found, code = ""]) =>
    found === tag ? code : [],
  );
}

test.each(["README.md", "docs/modding.md", "docs/base-library.md", "docs/screens.md"])(
  "the Lua in %s makes a mod that loads and plays",
  (page) => {
    const examples = blocks(page, "lua");
    const mods = [...BUNDLED, mod("manual", { "init.lua": examples.join("\n") })];
    const { report, problems, end } = runBot({ mods }, { start: { seed: "manual" } }, { turns: 150, verify: false });
    expect(examples.length).toBeGreaterThan(0);
    expect([...report.problems, ...problems]).toEqual([]);
    expect(end?.turn).toBeGreaterThan(0);
  },
);

test("the manual's example test passes", () => {
  const mods = [...BUNDLED, mod("manual", { "tests/manual.lua": blocks("docs/modding.md", "lua test").join("\n") })];
  expect(runModTests({ mods }, ["manual"]).results.map(({ name, problem }) => [name, problem])).toEqual([
    ["a cornered coward turns and fights", undefined],
  ]);
});
