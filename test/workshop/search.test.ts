import { expect, test } from "vitest";
import { matchesIn, replacedIn } from "../../editor/views/workshop/search/matches.ts";

const files = new Map([
  ["b.lua", Buffer.from("\ufeffrat\r\n  a.b(Rat, crate)\r\n")],
  ["a.txt", Buffer.from("N:1:rat\n")],
  ["tile.png", Buffer.from("\x89PNG\0\0\0rat", "latin1")],
]);
const query = (text: string, options = {}) => ({ text, matchCase: false, wholeWord: false, ...options });
const places = (text: string, options = {}, most = 100) =>
  matchesIn(files, query(text, options), most).flatMap(({ path, matches }) =>
    matches.map(({ line, column }) => `${path}:${line}:${column}`),
  );

test("matches come by path and place, from text files only", () => {
  expect(places("rat")).toEqual(["a.txt:1:5", "b.lua:1:1", "b.lua:2:7", "b.lua:2:13"]);
  expect(places("rat", {}, 2)).toEqual(["a.txt:1:5", "b.lua:1:1"]);
});

test("case and whole words narrow a search", () => {
  expect(places("Rat", { matchCase: true })).toEqual(["b.lua:2:7"]);
  expect(places("rat", { wholeWord: true })).not.toContain("b.lua:2:13");
});

test("what is typed is plain text, in the search and in its replacement", () => {
  expect([places("a.b("), places("r.t"), places("")]).toEqual([["b.lua:2:3"], [], []]);
  const changed = replacedIn(files, query("a.b"), "$&");
  expect([...changed].map(([path, bytes]) => [path, Buffer.from(bytes).toString()])).toEqual([
    ["b.lua", "rat\n  $&(Rat, crate)\n"],
  ]);
});
