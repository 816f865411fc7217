import { expect, test } from "vitest";
import { looksLikeEditFile, parseEditFile } from "../../src/formats/edit-file/edit-file.ts";
import { EDIT_FILE, MANIFEST } from "./fixtures.ts";

const idsOf = (...lines: string[]) => parseEditFile(lines.join("\n")).records.map(({ id }) => id);
const withoutLines = (text: string) =>
  JSON.stringify(parseEditFile(text), (key, value) => (key === "line" ? 0 : value));

test("a record gives its names, its id, its lines and its extras", () => {
  const { records, problems } = parseEditFile(EDIT_FILE);
  expect(problems).toEqual([]);
  expect(records[0]).toMatchObject({ line: 3, number: 7, name: "Bog Lurcher", id: "bog_lurcher" });
  expect(records[1]).toEqual({
    line: 17,
    number: 8,
    name: "Will-o'-the-Wisp",
    plural: "Wisps",
    id: "wisp",
    isIdGiven: true,
    lines: [
      { key: "L", line: 18, cells: ["3", "Rare", "Yes"] },
      { key: "G", line: 19, cells: [":", "#c0ffee"] },
      { key: "I", line: 20, cells: ["1", "0", "15", "20"] },
    ],
    extras: [{ field: "faction", value: 2, line: 22 }],
  });
});

test.each([
  ["G:#:$0000FF", ["#", "$0000FF"]],
  ["G: # : #ff0000 # red", ["#", "#ff0000"]],
  ["G:::$0000FF", [":", "$0000FF"]],
  ['G: " : $0000FF', ['"', "$0000FF"]],
  ['G: ":" : "$0000FF"', [":", "$0000FF"]],
  ["G: 🜂 : $0000FF", ["🜂", "$0000FF"]],
  ["G: k", ["k"]],
  ['S: 5 : "a: b | c # d"', ["5", "a: b | c # d"]],
  ["S: 5 : Halt: who goes # there", ["5", "Halt: who goes # there"]],
  ['A: 5 : "says "boo": twice"', ["5", 'says "boo": twice']],
  ['A: "waits: a while"', ["waits: a while"]],
  ["D: One: two | three", ["One: two | three"]],
  ['D: "Run," it says.', ['"Run," it says.']],
  ['D: "a \\"b\\"" # note', ['a "b"']],
  ['D: ""', [""]],
  ["D:", [""]],
  ['F: A | | "B | C" | D |', ["A", "B | C", "D"]],
  ["M: frost:bolt | HEAL # later: more", ["frost:bolt", "HEAL"]],
  ['B: HIT : "frost:chill" : 1d4', ["HIT", "frost:chill", "1d4"]],
  ["B: HIT :: 1d4 :", ["HIT", "", "1d4"]],
  ["Q: 1 : two", ["1", "two"]],
])("the line %s has its cells", (line, cells) => {
  expect(parseEditFile(`N: 1 : Imp\n${line}`).records[0]?.lines).toEqual([{ key: line[0], line: 2, cells }]);
});

test.each<[string, (text: string) => string]>([
  ["blank lines", (text) => text.replaceAll("\n", "\n \n")],
  ["indentation and padding", (text) => text.replace(/^(\w):(.*)$/gm, "\t$1 :\u00a0$2  ")],
  ["lower-case keys", (text) => text.replace(/^\w:/gm, (key) => key.toLowerCase())],
  ["curly quotes", (text) => text.replace(/"(.*)"/g, "“$1”")],
  ["a BOM and CRLF", (text) => `\ufeff${text.replaceAll("\n", "\r\n")}`],
])("%s make no difference", (_, change) => {
  expect(withoutLines(change(EDIT_FILE))).toBe(withoutLines(EDIT_FILE));
});

test("an id is the name in snake case", () => {
  const names = ["N: 1 : Miller's Façade", 'N: 2 : "Ur: the Große"', 'N: "Lucky" Jim : Jims', "N: 4 : Леший"];
  expect(idsOf(...names)).toEqual(["millers_facade", "ur_the_grosse", "lucky_jim", "monster_4"]);
});

test("a later twin takes its number, even while the first is broken", () => {
  expect(idsOf("N: 1 : Imp", "N: 9 : IMP")).toEqual(["imp", "imp_9"]);
  expect(idsOf("N: 1 : Imp", "oops", "N: 9 : Imp")).toEqual(["imp_9"]);
});

test("an id from an X line outranks one from a name", () => {
  expect(idsOf("N: 1 : Imp", "N: 2 : Devil", 'X: id = "imp"')).toEqual(["imp_1", "imp"]);
});

test.each([
  ["N: 2 : Bad\nwrapped text", 3, "expected a letter and a colon"],
  ['N: 2 : Bad\nD: "open', 3, "never closed"],
  ['N: 2 : Bad\nB: "HIT : HURT', 3, "never closed"],
  ["N: 2 : Bad\nX: faction 2", 3, "sets a field"],
  ["N: 2 : Bad\nX: tag = fen", 3, "needs quotes"],
  ['N: 2 : Bad\nX: id = "Bad One"', 3, "lower-case"],
  ["N: 2 : Bad\nX: a = 1\nX: a = 2", 4, "already set on line 3"],
  [`N: 2 : Bad\nD: ${"a".repeat(5000)}`, 3, "at most 4000"],
  ["N: 2\nL: 1", 2, "needs a name"],
  ["N: two : Bad : Bads", 2, "whole number"],
  ["N: 2 : Ur : the Bad : Urs", 2, "in quotes"],
  ["N: First", 2, "on line 1"],
])("a bad record is reported on its line, and the others load (%#)", (record, line, message) => {
  const { records, problems } = parseEditFile(`N: 1 : First\n${record}\nN: 3 : Last`);
  expect(records.map(({ id }) => id)).toEqual(["first", "last"]);
  expect(problems).toEqual([{ severity: "error", line, message: expect.stringContaining(message) }]);
});

test("text before the first record is one error", () => {
  const { records, problems } = parseEditFile("My monsters\nL: 1\nN: 1 : Imp");
  expect(records).toHaveLength(1);
  expect(problems).toMatchObject([{ line: 1, message: expect.stringContaining("belongs to no record") }]);
});

test("an empty file, as a failed export leaves, is a warning", () => {
  expect(parseEditFile(" \n").problems).toMatchObject([{ severity: "warning", line: 1 }]);
});

test("a flood of errors is cut short and counted", () => {
  const { problems } = parseEditFile(`N: 1 : Imp\n${"?\n".repeat(500)}`);
  expect(problems).toHaveLength(101);
  expect(problems.at(-1)).toMatchObject({ line: 102, message: expect.stringContaining("400 more") });
});

test("files past the limits on lines and records say so", () => {
  expect(parseEditFile("#\n".repeat(200_000)).problems).toEqual([]);
  expect(parseEditFile("\n".repeat(200_001)).problems[0]?.message).toContain("at most 200000 lines");
  const crowd = parseEditFile(Array.from({ length: 10_001 }, (_, number) => `N: ${number} : Imp`).join("\n"));
  expect(crowd.records).toHaveLength(10_000);
  expect(crowd.problems).toMatchObject([{ line: 10_001 }]);
});

test.each(["V:3.0.0\nN:1:Fen rat\nG:r:u\nI:110:4:8:6:30\nW:1:1:0:2\n", "name:fen rat\nbase:rodent\ncolor:u\n"])(
  "a file of the Angband family gets one error (%#)",
  (record) => {
    expect(looksLikeEditFile(record)).toBe(true);
    expect(parseEditFile(record.repeat(50))).toMatchObject({
      records: [],
      problems: [{ message: expect.stringContaining("Angband") }],
    });
  },
);

test("only monsters look like an edit file", () => {
  expect(looksLikeEditFile(EDIT_FILE)).toBe(true);
  expect(
    [MANIFEST, "xsize 20\nlayoutstyle maze", "name: Well\n###", "N: a note", ""].filter(looksLikeEditFile),
  ).toEqual([]);
});
