import { expect, test } from "vitest";
import { hoverAt } from "../../editor/code/language/hover.ts";
import { markdownOf } from "../../editor/code/language/markdown.ts";
import { signatureAt } from "../../editor/code/language/signature.ts";
import { at, known } from "./declarations.ts";

test.each([
  ["helm.st¦eer(x)", "helm.steer(to: Ship, speed?: integer)", "About helm.steer."],
  ["flagship:ne¦arest({})", "Ship:nearest(query: table): Ship", "About nearest."],
  ["flagship.esc¦ort", "escort: Ship", "Who guards it."],
  ['define.hull("x", { r¦ig = 1 })', 'rig: "sloop" | "ketch"', "Its sails."],
  ['helm.launch("c¦og")', 'hull "sea:cog"', "Cog\n\nDefined at sea/init.lua:4."],
  ['on("su¦nk", f)', 'event "sea:sunk" { wreck }', "A ship went down."],
])("hovering says what a thing is: %s", async (marked, heading, doc) => {
  expect((await hoverAt(known, ...at(marked)))?.description).toMatchObject({ heading, doc });
});

test("hovering over what the API does not know says nothing", async () => {
  expect(await hoverAt(known, ...at("local helm = {} helm.st¦eer()"))).toBeUndefined();
});

test("signature help follows the argument, past commas that belong to others", () => {
  const signature = signatureAt(known, ...at('helm.steer(f(1, "a,b", { 2, 3 }), (1 + ¦'));
  expect(signature?.active).toBe(1);
  expect(signature?.params[1]).toEqual({ label: "speed?: integer", doc: "Knots. At least 1. Default: 3." });
});

test("signature help stays away inside a definition's table and after the call", () => {
  expect(signatureAt(known, ...at('define.hull("x", { rig = ¦'))).toBeUndefined();
  expect(signatureAt(known, ...at("helm.steer(a)¦"))).toBeUndefined();
});

test("a mod's documentation cannot become a link or leave its code block", () => {
  const markdown = markdownOf({ heading: "x", doc: "[go](page) <b> `a_b`", example: "```\n# out" });
  expect(markdown).toBe("```lua\nx\n```\n\n\\[go\\]\\(page\\) \\<b\\> `a_b`\n\n````lua\n```\n# out\n````");
});
