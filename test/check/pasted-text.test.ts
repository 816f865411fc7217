import { expect, test } from "vitest";
import { base, mod, needs } from "../support/mods.ts";
import { checked, found } from "./checking.ts";

const PAGE = '\n<!DOCTYPE html>\n<html lang="en">\n<head><title>init.lua</title></head>\n</html>';

test.each([
  ["local a = －12", "－ (U+FF0D) is a full-width character. Type - in its place."],
  ["print（1)", "（ (U+FF08) is a full-width character. Type ( in its place."],
  ["print('é', “a”)", '“ (U+201C) is a curly quote. Type " in its place.'],
  ['print("it’s a”)', '” (U+201D) is a curly quote. Type " in its place.'],
  ['print({ name = "Ork”, glyph = "o" })', '” (U+201D) is a curly quote. Type " in its place.'],
  ["print(‘a’)", "‘ (U+2018) is a curly quote. Type ' in its place."],
  ["local a = 3 – 1", "– (U+2013) is a typographic dash. Type - in its place."],
  ["local\u00A0a = 1", "U+00A0 is a no-break space. Type a plain space in its place."],
  ["\u3000print(1)", "U+3000 is a special space. Type a plain space in its place."],
  ["pri\u200Bnt(1)", "U+200B is a zero-width space. Delete it."],
  ["if 1 ≠ 2 then end", "≠ (U+2260) is a mathematical sign. Type ~= in its place."],
  [
    "local épée = 1",
    "é (U+00E9) cannot be in a name, which has only A to Z, a to z, digits and _. Type e in its place.",
  ],
  ["local sрeed = 1", expect.stringMatching(/^р \(U\+0440\) .* It is Cyrillic/)],
  ["local a = 🐀", "🐀 (U+1F400) can only be in a string or a comment."],
  ["```lua", "remove the ``` lines, which are Markdown's."],
  ["local a = = 'é' -- “", "unexpected symbol near '='"],
])("%s is explained", (line, message) => {
  for (const file of ["init.lua", "tests/a.lua"]) {
    const [problem = "", ...rest] = found({ [file]: `-- “é” [[\nlocal s = [[－\n]]\n${line}` });
    expect([problem.split(": ", 1)[0], ...rest]).toEqual([`m/${file}:4`]);
    // A file that has not run is read by another parser, which has words of its own.
    if (file === "init.lua" || !line.includes("= =")) expect(problem.slice(problem.indexOf(": ") + 2)).toEqual(message);
  }
});

test.each(["init.lua", "mod.json", "monsters/a.txt", "levels/a.recipe", "vaults/a.vault"])(
  "a web page saved as %s is one error",
  (file) => expect(found({ [file]: PAGE })).toEqual([expect.stringMatching(/^m\/.*: this file is a web page/)]),
);

test.each([
  ["monsters/a.txt", "N: 1 : Imp\nG: i : #ffffff\nI： 1 : 1 : 1 : 1", "： (U+FF1A)"],
  ["monsters/a.txt", "N: 1 : Imp\nG: i : #ffffff\nF: EV\u200BIL!", "U+200B"],
  ["levels/a.recipe", "xsize ２0", "２ (U+FF12)"],
  ["mod.json", '{ "id": "m"， "version": "1.0.0" }', "， (U+FF0C)"],
])("a look-alike in %s is named", (file, text, named) => {
  expect(checked(base(mod("m", { [file]: text }, needs("base"))), "m")).toEqual([expect.stringContaining(named)]);
});
