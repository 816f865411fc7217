import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { encodeText } from "../../src/formats/text/text.ts";
import { runModTests } from "../../src/lab/mod-tests.ts";
import { checked } from "../check/checking.ts";
import { base, lines, mod, needs } from "../support/mods.ts";

const PAGE = readFileSync("docs/packs.md", "utf8");
/** The examples that begin with a comment which names their mod and file. */
const FILES = [...PAGE.matchAll(/^```\w+\n((?:--|\/\/) (\w+)\/(\S+)\n[^]*?)^```/gm)];
const filesOf = (id: string) => FILES.flatMap(([, text, owner, path]) => (owner === id ? [[path, text] as const] : []));

const FIGHT = `test("it scorches", function()
  local scene = scenario("@k", { k = { "base:kobold", accuracy = 99, behaviours = { "smoulder", "melee" } } })
  scene:wait(3)
  assert(state.scorched, "nothing burnt")
end)`;
const WATCH = `on("hurt", function(event) state.scorched = state.scorched or event.cause == "embers" end)`;

function modsOfPage(edit = (lua: string) => lua) {
  const ember = { name: "ember", files: new Map(filesOf("ember").map(([path, text]) => [path, encodeText(text)])) };
  const init = edit(Object.fromEntries(filesOf("forge"))["init.lua"]) + WATCH;
  return base(ember, mod("forge", { "init.lua": init, "tests/fight.lua": FIGHT }, needs("ember")));
}

const failures = (mods = modsOfPage()) =>
  runModTests(mods, ["ember", "forge"]).results.map(({ problem }) => problem && lines([problem])[0]);

test("the two mods of the how-to pass the check and their tests", () => {
  expect(FILES.filter(([block]) => block.startsWith("```lua"))).toHaveLength(PAGE.match(/```lua/g)!.length);
  expect(checked(modsOfPage(), "ember", "forge")).toEqual([]);
  expect(failures()).toEqual([undefined, undefined]);
});

test.each([
  ["a misspelt argument", (lua: string) => lua.replace('"hot"', '"hto"')],
  [
    "a misspelt id",
    (lua: string) => lua.replace(/fire\.scorch.*/, 'require("base:rules.offspring").spawn(self, "giant_ratt")'),
  ],
])("%s gives the error that the how-to shows", (_, edit) => {
  const [error, ...others] = failures(modsOfPage(edit)).filter((each) => each !== undefined);
  expect(others).toEqual([]);
  const anyInnerLine = (text = "") => text.replace(/(offspring\.lua):\d+/, "$1");
  expect(anyInnerLine(PAGE).split("\n")).toContain(anyInnerLine(error));
});
