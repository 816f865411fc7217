import { expect, test } from "vitest";
import { load, mod, tiny } from "../support/mods.ts";

const ROOM = "map\n#####\nD.k.#\n#####";
const CELL = "map\n######\nD.kL.#\n######";
const NO_KEY = `L = door, lock cell\nk = floor\n${CELL}`;

function warnings(files: Record<string, string>): string[] {
  return load(tiny(mod("m", files))).problems;
}

test("a lock with no key is a warning on the line of its legend entry", () => {
  expect(warnings({ "vaults/a.vault": `k = floor\nL = door, lock cell\n${CELL}` })).toEqual([
    'm/vaults/a.vault:2: the lock "cell" of vault "m:a" has no key. Add "key cell" to an entry of the legend, and draw that before the lock.',
  ]);
});

test("so it is in a Lua vault, even beside one that has a key of its own", () => {
  const init = `local rows = { "######", "D.kL.#", "######" }
    define.vault("good", { rows = rows, legend = { k = { key = "cell" }, L = { lock = "cell" } } })
    define.vault("bad", { rows = rows,
      legend = { k = "floor", L = { lock = "cell" } } })`;
  expect(warnings({ "init.lua": init })).toEqual([
    expect.stringMatching(/^m\/init.lua:4: the lock "cell" of vault "m:bad" has no key. Add key = "cell" /),
  ]);
});

test.each([
  ["a misspelt key", `L = door, lock cell\nk = key cel\n${CELL}`, 'Did you mean "cel"?'],
  ["a key that is not drawn", `K = key cell\n${NO_KEY}`, '"K" is not in the drawing'],
  ["a key by chance", `L = door, lock cell\nk = key cell | floor\n${CELL}`, "only by chance"],
  ["a chest", `k = item box, lock cell\n${ROOM}`, "has no key"],
  ["a whole map", "L = door, lock cell\nmap\n######\n#<>L.#\n######", "has no key"],
  ["a key behind its lock", "L = door, lock a\nk = key a\nmap\n#####\nD.Lk#\n#####", "cannot be had before"],
  ["the same in a whole map", "L = door, lock a\nk = key a\nmap\n######\n#<>Lk#\n######", "cannot be had before"],
  [
    "two keys behind each other's locks",
    "A = door, lock a\nB = door, lock b\na = key a\nb = key b\nmap\n#######\n#bA<Ba#\n###>###",
    "cannot be had before",
  ],
])("%s is a warning", (_, vault, warning) => {
  expect(warnings({ "vaults/a.vault": vault })).toEqual([expect.stringContaining(warning)]);
});

test("an item's own lock counts, and so does a key that is shut inside it", () => {
  const init = 'define.item("safe", { extends = "box", lock = "safe" })';
  expect(warnings({ "init.lua": init, "vaults/a.vault": `k = item safe\n${ROOM}` })).toEqual([
    expect.stringContaining('the lock "safe" of vault "m:a" has no key'),
  ]);
  const key = 'define.item("key", { extends = "box", unlocks = "safe" })';
  expect(warnings({ "init.lua": `${init} ${key}`, "vaults/a.vault": `k = item safe, contents key\n${ROOM}` })).toEqual([
    expect.stringContaining("cannot be had before"),
  ]);
});

test.each([
  ["an item", { "init.lua": 'define.item("key", { extends = "box", unlocks = "cell" })' }],
  ["another vault", { "vaults/b.vault": `k = key cell\n${ROOM}` }],
  [
    "a layout",
    { "init.lua": 'define.layout("l", { generate = function(grid) grid:place(2, 2, { key = "cell" }) end })' },
  ],
  ["a script", { "init.lua": 'on("start", function() world.player:give("box", { unlocks = "cell" }) end)' }],
  ["a computed name", { "init.lua": 'on("start", function() world.player:give("box", { unlocks = state.lock }) end)' }],
  ["a lever", { "init.lua": 'on("start", function() world.player.location:set_lock({ x = 2, y = 2 }) end)' }],
])("a lock that %s opens is no warning, whatever is behind it", (_, files) => {
  const vault = "L = door, lock cell\n$ = item coin\nmap\n#####\nD.L$#\n#####";
  expect(warnings({ "vaults/a.vault": vault, ...files })).toEqual([]);
});

test("a comment or a test gives no key", () => {
  const files = {
    "init.lua": '-- unlocks = "cell"',
    "tests/it.lua": 'test("it", function() return { key = "cell" } end)',
  };
  expect(warnings({ "vaults/a.vault": NO_KEY, ...files })).toEqual([expect.stringContaining("has no key")]);
});
