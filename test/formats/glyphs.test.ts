import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { paint, readDrawing } from "../../editor/views/maps/vault/drawing.ts";
import { boardOf, stageOf } from "../../editor/views/workshop/stage/board.ts";
import { splitCells } from "../../src/formats/edit-file/edit-cells.ts";
import { writeLine } from "../../src/formats/edit-file/edit-writer.ts";
import { readTyped } from "../../src/formats/editing/typed-value.ts";
import { parseStage, writeStage } from "../../src/formats/stage/stage-file.ts";
import { glyphsOf, isGlyph, rowReader } from "../../src/protocol/glyphs.ts";
import { base, enact, Game, load, mod, needs, tiny } from "../support/mods.ts";

const SCOTLAND = "🏴\u{e0067}\u{e0062}\u{e0073}\u{e0063}\u{e0074}\u{e007f}";
const GLYPHS = ["☠️", "q\u0303", "👩‍👩‍👧", "🇫🇷", "👍🏽", "#️⃣", "1️⃣", "कि", SCOTLAND, "🐉"];

/** The cells of the rats in a game whose first level is this vault. */
function ratsIn(vault: string): string[] {
  const game = new Game(
    tiny(mod("m", { "vaults/it.vault": vault, "init.lua": `patch.recipe("upper", { fixed_map = "it" })` })),
  );
  expect(game.problems).toEqual([]);
  return game.all("tiny:rat").map(({ x, y }) => `${x} ${y}`);
}

describe.each(GLYPHS)("%s is one glyph", (glyph) => {
  test("in Lua, an edit file and a form", () => {
    const files = {
      "init.lua": `define.monster("lua", { name = "It", glyph = "${glyph}" })`,
      "monsters/it.txt": `N: 1 : Bare\nG: ${glyph} : #ff0000\n\nN: 2 : Quoted\nG: "${glyph}" : #ff0000\n`,
    };
    const { problems, fields } = load(base(mod("m", files, needs("base"))));
    expect(problems).toEqual([]);
    expect(["lua", "bare", "quoted"].map((id) => fields("monster", `m:${id}`)?.["glyph"])).toEqual([
      glyph,
      glyph,
      glyph,
    ]);
    expect(splitCells("G", writeLine("G", [glyph, "#ff0000"]).slice(3))).toEqual([glyph, "#ff0000"]);
    expect(readTyped({ type: "glyph" }, glyph)).toEqual({ value: glyph });
  });

  test("in a vault, and to the painter", () => {
    const vault = `${glyph} = monster rat\n\nmap\n######\n#<${glyph}${glyph}>#\n######\n`;
    expect(ratsIn(vault)).toEqual(["2 1", "3 1"]);
    const floor = { entry: { terrain: "floor" }, glyph: "." };
    expect(paint(readDrawing(vault)!, [{ x: 3, y: 1 }], floor, () => false)).toBe(vault.replace(`${glyph}>`, ".>"));
  });

  test("in a scenario and a stage", () => {
    const script = `print(scenario("@${glyph}${glyph}.", { ["${glyph}"] = "rat" }):get("${glyph}", 2).x)`;
    expect(enact("", script)).toEqual(["3"]);
    const stage = { rows: [`@${glyph.repeat(79)}`], legend: { [glyph]: { id: "tiny:rat", values: {} } } };
    expect(parseStage(writeStage(stage), { mod: "m", file: "" }).stage).toMatchObject(stage);
    const grounds = { ".": "tiny:floor" };
    expect(stageOf(boardOf(stage, grounds), grounds, () => glyph)).toEqual(stage);
  });

  test("in a layout's drawing", () => {
    const init = `define.layout("it", { generate = function(grid)
        grid:stamp(2, 2, "<${glyph}.${glyph}>", { legend = { ["${glyph}"] = { monster = "rat" } } })
      end })
      patch.recipe("upper", { fixed_map = false, layoutstyle = "it" })`;
    const [first, second] = new Game(tiny(init)).all("tiny:rat");
    expect(Math.abs(first!.x - second!.x) + Math.abs(first!.y - second!.y)).toBe(2);
  });
});

test.each(["", "ab", "☠️☠️", "🇫🇷🇩🇪", "\u200d", "\r\n", "\x1b", "a\u202e", "\ud83d", `a${"\u0301".repeat(40)}`])(
  "%j is no glyph",
  (text) => expect(isGlyph(text)).toBe(false),
);

test("a legend may give each code point of a grapheme a meaning of its own", () => {
  expect(ratsIn("🇦 = monster rat\n🇧 = floor\nmap\n######\n#<🇧🇦>#\n######")).toEqual(["3 1"]);
  expect(rowReader([".", "\u0301", "☠️"])(".\u0301☠️")).toEqual([".", "\u0301", "☠️"]);
});

test("a drawing finds a key that only looks the same", () => {
  expect(ratsIn("☠ = monster rat\né = floor\nmap\n######\n#<e\u0301☠️>#\n######")).toEqual(["3 1"]);
});

test("a character that the legend lacks is named whole", () => {
  const { problems } = load(tiny(`define.vault("it", { rows = { "#👩‍🚀#" } })`));
  expect(problems).toEqual([expect.stringContaining('"👩‍🚀" is not in the legend')]);
});

test("a long text is cut into the glyphs that it was made of", () => {
  const texts = fc.array(fc.constantFrom(...GLYPHS, "a"), { minLength: 200, maxLength: 400 });
  fc.assert(
    fc.property(texts, (glyphs) => void expect(glyphsOf(glyphs.join(""))).toEqual(glyphs)),
    { numRuns: 20 },
  );
});
