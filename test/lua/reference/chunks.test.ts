import { expect, test } from "vitest";
import { show } from "../world.ts";

/** Each chunk with what lua5.3 gives, so that these run where it is not installed. */
const CHUNKS = [
  ["return 2000000000 + 500000000", "2500000000"],
  ["return 100000 * 100000", "10000000000"],
  ["return 0xFFFFFFFF", "4294967295"],
  [
    "return math.maxinteger, math.mininteger, math.maxinteger + 1 == math.mininteger",
    "9223372036854775807 -9223372036854775808 true",
  ],
  ["return (7 << 32) | 9", "30064771081"],
  [
    'local h = 0x811c9dc5 for _, b in ipairs({ ("kobold"):byte(1, -1) }) do h = ((h ~ b) * 16777619) & 0xffffffff end return h',
    "1737363208",
  ],
  ["local x = 88172645463325252 x = x ~ (x << 13) x = x ~ (x >> 7) return x ~ (x << 17)", "8748534153485358512"],
  ["local s = 42 for _ = 1, 5 do s = s * 16807 % 2147483647 end return s", "807934826"],
  [
    'return tonumber("ffffffff", 16), math.tointeger(2 ^ 40), math.type(3000000000)',
    "4294967295 1099511627776 integer",
  ],
  ['return ("%d %x"):format(3000000000, -1)', "3000000000 ffffffffffffffff"],
  ['return string.unpack("<i8", string.pack("<i8", 1 << 40))', "1099511627776 9"],
  ['return select("#", (function(...) return table.unpack({ ... }) end)(1, nil, nil, 4))', "4"],
  [
    'local t, o = { "a", "b", "c" }, {} t[1] = nil t[1] = "z" for _, v in pairs(t) do o[#o + 1] = v end return table.concat(o)',
    "zbc",
  ],
  ["return (pcall(math.random, 1, 1 << 40))", "true"],
];

test.each(CHUNKS)("%s", (chunk, expected) => {
  expect(show(`(function() ${chunk} end)()`)).toBe(expected);
});
