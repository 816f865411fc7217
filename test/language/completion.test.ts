import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { completionsAt } from "../../editor/code/language/completion.ts";
import { hoverAt } from "../../editor/code/language/hover.ts";
import { signatureAt } from "../../editor/code/language/signature.ts";
import { at, known } from "./declarations.ts";

const METHODS = ["hail", "nearest"];

async function offered(marked: string) {
  return (await completionsAt(known, ...at(marked))).items.map(({ label }) => label);
}

test("a bare name may be a global, a keyword, or a local that is in scope", async () => {
  const names = await offered("local near = 1\ndo local gone = 2 end\nlocal function f(arg) return ¦ end");
  expect(names).toEqual(expect.arrayContaining(["helm", "on", "flagship", "while", "near", "f", "arg"]));
  expect(names).not.toContain("gone");
  expect(names).not.toContain("helm.steer");
});

test("a namespace offers its functions, and each kind gives one to define and patch", async () => {
  expect(await offered("helm.¦")).toEqual(["steer", "fleet", "launch"]);
  expect(await offered("define.h¦")).toEqual(["hull", "order"]);
  expect(await offered("patch.¦")).toEqual(["hull", "order", "each"]);
});

describe("an object offers its methods after a colon", () => {
  test.each([
    ["as a global", "flagship:¦"],
    ["as a hook's argument, whatever it is called", 'define.order("x", { obey = function(me) if true then me:¦'],
    ["through a chain", "helm.launch('cog').escort:nearest({ within = 2 }):ha¦"],
    ["through a local", "local other = flagship:nearest({})\nprint(1)\nother:¦"],
    ["through a local with a fallback", "local other = flagship.escort or flagship\nother:¦"],
    ["as a loop's variable", "for _, boat in ipairs(helm.fleet()) do boat:¦ end"],
    ["as an item of a list", "helm.fleet()[1]:¦"],
    ["as a field of an event", 'on("sunk", function(event) event.wreck:¦ end)'],
    ["as an annotated parameter", "---@param boat Ship\nlocal function greet(boat) boat:¦ end"],
    ["after blocks that have ended", "local a = flagship if a then local a = 1 elseif b then repeat until c end a:¦"],
  ])("%s", async (_, marked) => expect(await offered(marked)).toEqual(METHODS));
});

test.each([
  "local flagship = 3\nflagship:¦",
  "local same = flagship == nil\nsame:¦",
  "constructor:¦",
  "helm.constructor.¦",
  "-- flagship:¦",
  "--[[ helm.¦ ]]",
  "local fla¦",
  "print('helm.¦')",
])("nothing is offered where nothing is known: %j", async (marked) => expect(await offered(marked)).toEqual([]));

test("an object offers its properties and its kind's fields after a dot", async () => {
  expect(await offered("flagship.¦")).toEqual(["escort", "rig", "orders"]);
});

test("a definition offers the fields that it lacks", async () => {
  expect(await offered('define.hull("x", { ¦ })')).toEqual(["rig", "orders", "extends"]);
  expect(await offered('patch.hull("x", {\n  orders = { "a", "b" }, -- }\n  r¦')).toEqual(["rig"]);
  expect(await offered('patch.each("hull", function(def) return def.¦')).toEqual(["rig", "orders"]);
});

test("a record argument offers its keys", async () => {
  expect(await offered("flagship:nearest({ ¦")).toEqual(["within"]);
  expect(await offered("flagship:nearest { ¦")).toEqual(["within"]);
});

test("a hook is completed with its parameters, unless it has a value already", async () => {
  const snippet = async (marked: string) => (await completionsAt(known, ...at(marked))).items.at(1)?.snippet;
  expect(await snippet('define.order("x", { ob¦ })')).toBe("obey = function(self, params)\n\t$0\nend,");
  expect(await snippet('define.order("x", { ob¦ = f })')).toBeUndefined();
});

test("params are offered inside their definition's hooks, and in an entry that names it", async () => {
  const own = 'define.order("x", { params = { leeway = { type = "integer" } }, obey = function(_, p) return p.¦';
  expect(await offered(own)).toEqual(["leeway"]);
  expect(await offered('define.hull("x", { orders = { { "patrol", ¦ } } })')).toEqual(["range"]);
});

test.each([
  ['helm.launch("¦")', ["sea:cog", "sea:dhow"]],
  ['define.hull("x", { extends = "sea:¦', ["sea:cog", "sea:dhow"]],
  ["define.hull('x', { rig = '¦' })", ["sloop", "ketch"]],
  ['define.hull("x", { orders = { "a", "¦" } })', ["sea:patrol"]],
  ['define.hull("x", { orders = { add = { { "¦" } } } })', ["sea:patrol"]],
  ['on("¦")', ["sea:sunk"]],
  ['patch.each("¦")', ["hull", "order"]],
])("a string offers what its place may hold: %s", async (marked, ids) => expect(await offered(marked)).toEqual(ids));

async function replaced(marked: string) {
  const { span } = await completionsAt(known, ...at(marked));
  return at(marked)[0].slice(span.start, span.end);
}

test("an id replaces all that is between the quotes, but no code after an unclosed one", async () => {
  expect(await replaced('helm.launch("sea:c¦xx")')).toBe("sea:cxx");
  expect(await replaced('helm.launch("sea:c¦) print(1)')).toBe("sea:c");
});

test("no text and no cursor make any feature throw", async () => {
  const pieces = String.raw`( ) { } [ ] [[ ]] , . : = " ' \ -- end function local for in do helm flagship on define.hull 1`;
  const texts = fc.array(fc.constantFrom(...pieces.split(" "), " ", "\n"), { maxLength: 40, size: "max" });
  const property = fc.asyncProperty(texts, fc.nat(), async (words, place) => {
    const source = words.join("");
    const offset = place % (source.length + 1);
    const { span } = await completionsAt(known, source, offset);
    expect(span.end).toBeLessThanOrEqual(source.length);
    await hoverAt(known, source, offset);
    signatureAt(known, source, offset);
  });
  await fc.assert(property, { seed: 1, numRuns: 1500 });
});

test.each([
  ["h¦flagship:hail()", "h"],
  ["helm.¦flagship", ""],
  ["helm.st¦eeer()", "steeer"],
])("a completion in %s replaces %j, and never the word that it is typed before", async (marked, text) => {
  expect(await replaced(marked)).toBe(text);
});
