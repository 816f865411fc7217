import { expect, test } from "vitest";
import { parseLua } from "../../src/formats/lua/lua-parser.ts";
import { tokenise } from "../../src/formats/lua/lua-tokens.ts";
import { calleeOf } from "../../src/formats/lua/lua-tree.ts";
import { decodeText } from "../../src/formats/text/text.ts";
import { problem, World } from "../lua/world.ts";
import { bundled } from "../support/mods.ts";

/** What Fengari says of a file that is compiled and not run, without its place. */
function compilerSays(source: string): string | undefined {
  const world = new World();
  const init = `local _, message = load([=====[\n${source}]=====], "=m") if message then error(message, 0) end`;
  const result = world.load("m", { "init.lua": init });
  return result === undefined ? undefined : problem(result).replace(/^(m\/init.lua:\d+: )?m:\d+: /, "");
}

/** Fengari quotes a bad string only as far as it had read it. */
const complaint = (message: string | undefined) => message?.replace(/ near ('["'[][^]+|<eof>)$/, "");

function expectAgreement(source: string): boolean {
  const said = compilerSays(source);
  expect([source, complaint(parseLua(source).error?.message)]).toEqual([source, complaint(said)]);
  return said === undefined;
}

test.each(
  [
    ["x = 0x.8p-1 + 3. + .5e+2 // 0xA << ~1", "if 1then end", "x = 1d6", "x = 1..2", "x = 0x", "x = 1e"],
    [
      "x = 'a\\z\n  b\\\nc\\u{10FFFF}\\255'",
      "x = '\\q'",
      "x = '\\256'",
      "x = '\\xg'",
      "x = '\\u{110000}'",
      "x = 'a\nb'",
    ],
    ["x = [==[ ]] ]==]", "x = [[", "--[[", "--[=x", "(f)()", "(f())", "(a) = 1", "a, f() = 1", "a:b", "a:b.c()"],
    ["return;", "return;;", "return 1 x()", "for a, b = 1, 2 do end", "for a do end", "local a <const> = 1"],
    ["function f(..., a) end", "function f() return ... end", "function a:b.c() end", "x = {,}", "f(1,)"],
    ["break", "while x do f(function() break end) end", "goto a", "::a:: ::a::", "::a:: do ::a:: end"],
    ["do goto a end local x ::a:: ;", "goto a local x ::a:: f()", "repeat goto a local x ::a:: until x"],
    ["if x then else else end", "do\nif x then\nend", "end", ";;", ""],
  ].flat(),
)("the parser and Fengari agree on %j", (source) => void expectAgreement(source));

test("the parser and Fengari agree on damaged copies of a game's files", () => {
  const sources = [...bundled("candle")[0]!.files].flatMap(([path, bytes]) =>
    path.endsWith(".lua") ? decodeText(bytes) : [],
  );
  let seed = 1;
  const pick = <Item>(items: readonly Item[]): Item => items[(seed = (seed * 48271) % 0x7fffffff) % items.length]!;
  const accepted = Array.from({ length: 300 }, () => {
    const source = pick(sources).replace(/\P{ASCII}/gu, "");
    const tokens = tokenise(source);
    const [cut, other] = [pick(tokens), pick(tokens)];
    const put = pick(["", source.slice(other.start, other.end)]);
    return expectAgreement(`${source.slice(0, cut.start)} ${put} ${source.slice(cut.end)}`);
  });
  expect(new Set(accepted)).toEqual(new Set([true, false]));
});

test("what follows a syntax error is still read", () => {
  const { nodes, error } = parseLua("a(1,\nlocal x = = 2\nif x b{ k = 1 j = c() } end end d.e(");
  expect(error).toMatchObject({ start: 5, end: 10, message: "unexpected symbol near 'local'" });
  expect(nodes.map(calleeOf).filter(Boolean)).toEqual(["a", "c", "b", "d.e"]);
});

test.each(["(", "{", "f(", "- ", "a .. ", "function() return ", "function() do x = "])(
  "%j may be nested only as deeply as Lua allows",
  (opening) => {
    expect(parseLua(`x = ${opening.repeat(20_000)}`).error?.message).toMatch(/^too many C levels/);
  },
);

test("the deepest nesting that Fengari compiles is read", () => {
  const nested = (depth: number) => `x = ${"(".repeat(depth)}1${")".repeat(depth)}`;
  expect([198, 199].map((depth) => parseLua(nested(depth)).error === undefined)).toEqual([true, false]);
});
