import { describe, expect, test } from "vitest";
import { parseManifest, withApiVersion } from "../../src/formats/mod/manifest.ts";
import { checkSetting } from "../../src/formats/mod/settings.ts";
import type { Schema } from "../../src/protocol/schema.ts";
import { MANIFEST } from "./fixtures.ts";

/** A manifest with the given text on line 4. */
const withLine = (line: string) => `{\n"id": "marsh",\n"version": "1.0.0",\n${line}\n}`;
const withSetting = (setting: string) => withLine(`"settings": { "s": ${setting} }`);

test("a manifest needs only an id and a version", () => {
  expect(parseManifest('{"id":"a-1_b","version":"0.1.0-beta.2"}')).toMatchObject({
    problems: [],
    manifest: { id: "a-1_b", version: "0.1.0-beta.2", title: "a-1_b", api: 1, dependencies: {}, settings: {} },
  });
});

test("a manifest with comments and trailing commas gives every field and its line", () => {
  const { manifest, problems, lines } = parseManifest(MANIFEST);
  expect(problems).toEqual([]);
  expect(manifest).toEqual({
    id: "marsh",
    files: [],
    version: "1.2.0",
    title: "Marsh Lights",
    description: "",
    api: 1,
    dependencies: { base: "^1.0.0" },
    optionalDependencies: { frost: ">=0.2" },
    conflicts: { drought: "*" },
    settings: {
      hard: { type: "boolean", default: false, doc: "Wisps hunt in pairs." },
      wisps: { type: "integer", default: 3, min: 0, max: 9 },
      mist: { type: "choice", default: "thin", choices: ["thin", "thick"] },
    },
  });
  expect(lines).toMatchObject({ id: 3, "dependencies.base": 7, "conflicts.drought": 10, "settings.mist": 14 });
});

test("no-break spaces from a web page are spaces, except inside text", () => {
  expect(parseManifest(withLine('\u00a0\u00a0"title":\u00a0"a\u00a0b"')).manifest?.title).toBe("a\u00a0b");
});

test.each([
  [withLine('"title": "a" "api": 1'), 'a comma is missing before "api"'],
  [withLine("'title': 'a'"), "straight double quotes"],
  [withLine("“title”: “a”"), "straight double quotes"],
  [withLine('title: "a"'), "double quotes"],
  [withLine("```"), "Markdown"],
  [withLine("# note"), 'a comment starts with "//"'],
  [withLine('"title": "a'), "never closed"],
  [withLine('"title": 3'), '"title" must be text'],
  [withLine('"id": "other"'), "already given on line 2"],
  [withLine('"api": 2, "novelty": 1, "title": {}'), "needs a newer Tallow"],
  [withLine('"api": "1"'), "whole number"],
  [withLine('"api": 0'), "whole number"],
  [withLine('"dependencies": ["base"]'), '{ "base": "^1.0.0" }'],
  [withLine('"dependencies": { "base": "newest" }'), 'not "newest"'],
  [withLine('"dependencies": { "Base": "*" }'), 'such as "base"'],
  [withLine('"dependencies": { "__proto__": "*" }'), "not a valid id"],
  [withLine('"conflicts": { "marsh": "*" }'), "its own"],
  [withLine(`"title": ${"[".repeat(30_000)}`), "nested more than"],
  [withLine(`"title": ${"[}".repeat(30_000)}`), "nested more than"],
  ['{\n"version": "1.0.0",\n\n"id": "Marsh Lights" }', 'such as "marsh_lights"'],
  ['{\n"id": "a",\n\n"version": "2.1" }', 'such as "2.1.0"'],
  ['{\n"id": "a",\n\n"version": 2 }', 'such as "2.0.0"'],
  ['{\n"id": "a",\n\n"version": "1.0.0"\n\n', 'Add "}"'],
  [withSetting("true"), "must be like"],
  [withSetting('{ "type": "color", "default": "#fff" }'), 'Did you mean "colour"?'],
  [withSetting('{ "type": "boolean" }'), 'needs a "default"'],
  [withSetting('{ "type": "integer", "default": 5, "max": 4 }'), "at most 4"],
  [withSetting('{ "type": "integer", "default": 5, "min": 6, "max": 4 }'), '"min" above'],
  [withSetting('{ "type": "number", "default": 1e999 }'), "must be a number"],
  [withSetting('{ "type": "choice", "default": "a", "choices": [] }'), 'needs "choices"'],
])("a mistake is one error on its line (%#)", (text, message) => {
  const { manifest, problems } = parseManifest(text);
  expect(manifest).toBeUndefined();
  expect(problems).toEqual([{ severity: "error", line: 4, message: expect.stringContaining(message) }]);
});

test.each(["", "// nothing", "[]", "null"])("%j is not a manifest", (text) => {
  expect(parseManifest(text).problems).toMatchObject([
    { line: 1, message: expect.stringContaining("one JSON object") },
  ]);
});

test("an oversized manifest is refused unread", () => {
  expect(parseManifest(MANIFEST + " ".repeat(70_000)).problems[0]?.message).toContain("at most 65536");
});

test("an unknown key is a warning that names the nearest key, and an author is welcome", () => {
  const { manifest, problems } = parseManifest(withLine('"dependancies": {}, "author": "Ada"'));
  expect(manifest?.id).toBe("marsh");
  expect(problems).toEqual([
    { severity: "warning", line: 4, message: 'unknown key "dependancies". Did you mean "dependencies"?' },
  ]);
});

test("a broken manifest still gives its id", () => {
  expect(parseManifest('{ "id": "marsh" }').id).toBe("marsh");
});

test("a message passes no control character on to a terminal", () => {
  expect(parseManifest(withLine('"\\u001b[2J": 1')).problems[0]?.message).toBe('unknown key "\ufffd[2J".');
});

describe("checkSetting", () => {
  const count: Schema = { type: "integer", min: 1, max: 9 };
  const mist: Schema = { type: "choice", choices: ["Thin", "thick"] };

  test.each<[Schema, unknown, unknown]>([
    [{ type: "boolean" }, false, false],
    [{ type: "boolean" }, "Yes", true],
    [{ type: "boolean" }, "off", false],
    [count, " 9 ", 9],
    [{ type: "number" }, "-.5", -0.5],
    [{ type: "string" }, " 12 ", " 12 "],
    [{ type: "colour" }, "#F73", "#ff7733"],
    [{ type: "colour" }, "FF7A30", "#ff7a30"],
    [mist, "thin", "Thin"],
  ])("%j takes %j as %j", (schema, given, value) => {
    expect(checkSetting(schema, given)).toEqual({ value });
  });

  test.each<[Schema, unknown, string]>([
    [{ type: "boolean" }, "maybe", 'must be true or false, not "maybe".'],
    [count, "", 'must be a whole number, not "".'],
    [count, 1.5, "must be a whole number, not 1.5."],
    [count, "10", 'must be from 1 to 9, not "10".'],
    [{ type: "integer" }, 2 ** 53, "must be at most 9007199254740991, not 9007199254740992."],
    [{ type: "number" }, "1,5", 'must be a number, not "1,5".'],
    [{ type: "string" }, 12, "must be text, not 12."],
    [mist, "thicc", 'must be one of "Thin", "thick", not "thicc". Did you mean "thick"?'],
  ])("%j refuses %j", (schema, given, error) => {
    expect(checkSetting(schema, given)).toEqual({ error });
  });
});

describe("withApiVersion", () => {
  test("writes api after the version, keeping comments and layout", () => {
    expect(withApiVersion(MANIFEST)).toBe(MANIFEST.replace('"1.2.0",\n', '"1.2.0",\n  "api": 1,\n'));
    expect(withApiVersion('{ "id": "a", "version": "1.0.0" }')).toBe('{ "id": "a", "version": "1.0.0", "api": 1 }');
    expect(withApiVersion('{\n"version": "1.0.0" // why\n}')).toBe('{\n"version": "1.0.0", "api": 1 // why\n}');
  });

  test.each([withLine('"api": 7'), '{ "id": ', "[]"])("leaves %j alone", (text) => {
    expect(withApiVersion(text)).toBe(text);
  });
});
