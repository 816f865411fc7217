import { describe, expect, test } from "vitest";
import { formatOf } from "../../../editor/code/language/data/features.ts";
import { knowing } from "../real.ts";
import { asking, starter } from "./asking.ts";

const know = knowing(starter);

describe("mod.json", () => {
  const { labels, accept, hover } = asking("mod.json", know);

  test.each([
    ['{ "id": "a", ¦ }', "title", '{ "id": "a", "title": "¦" }'],
    ['{ "dep¦" }', "dependencies", '{ "dependencies": { ¦ } }'],
    ["{\n  dep¦\n}", "dependencies", '{\n  "dependencies": { ¦ }\n}'],
    ['{ "na¦me": "A" }', "title", '{ "title": "A" }'],
    ['{ "dependencies": { "¦" } }', "base", '{ "dependencies": { "base": "^1.0.0" } }'],
    ['{ "conflicts": { ¦ } }', "wolves", '{ "conflicts": { "wolves": "*" } }'],
    ['{ "dependencies": { "base": ¦ } }', "^1.0.0", '{ "dependencies": { "base": "^1.0.0" } }'],
    ['{ "settings": { "a": { "type": "c¦" } } }', "colour", '{ "settings": { "a": { "type": "colour" } } }'],
  ])("%s takes %s", async (marked, label, wanted) => {
    expect(await accept(marked, label)).toBe(wanted);
  });

  test("offers no key twice, and no dependency on itself", async () => {
    expect(await labels('{ "id": "a", // its id\n ¦ }')).not.toContain("id");
    const mods = await labels('{ "dependencies": { "base": "*", ¦ } }');
    expect(["base", "starter", "candle"].filter((id) => mods.includes(id))).toEqual(["candle"]);
  });

  test("files offers what would be left out, and says what an entry does", async () => {
    const extra = ["docs/guide.md", "notes.txt", "README.md", "init.lua.bak"].map(
      (path) => [path, new Uint8Array()] as const,
    );
    const own = asking("mod.json", knowing({ ...starter, files: new Map([...starter.files, ...extra]) }));
    expect(await own.accept('{ "fil¦" }', "files")).toBe('{ "files": [¦] }');
    expect(await own.labels('{ "files": ["¦"] }')).toEqual(["docs/", "docs/guide.md", "notes.txt"]);
    expect(await own.accept('{ "files": ["a", ¦] }', "docs/")).toBe('{ "files": ["a", "docs/"] }');
    expect(await own.hover('{ "fi¦les": [] }')).toContain("Further files to carry");
    expect(await own.hover('{ "files": ["no¦tes.txt"] }')).toContain("This file goes into");
  });

  test("a setting's keys and default follow its type", async () => {
    const inSetting = (text: string) => labels(`{ "settings": { "a": { ${text} } } }`);
    expect(await inSetting('"type": "integer", ¦')).toEqual(["default", "doc", "min", "max"]);
    expect(await inSetting('"type": "choice", ¦')).toEqual(["default", "doc", "choices"]);
    expect(await inSetting('"type": "boolean", "default": ¦')).toEqual(["true", "false"]);
    expect(await inSetting('"default": "¦", "type": "choice", "choices": ["x", "y"]')).toEqual(["x", "y"]);
  });

  test.each(['{ "title": "A ¦" }', '{ "title": "A"¦ }', '{ "title": "A" ¦}', "{ // ¦\n}", `${"[".repeat(9000)}¦`])(
    "text, comments and nonsense are offered nothing (%#)",
    async (marked) => expect(await labels(marked)).toEqual([]),
  );

  test("explains keys and dependencies", async () => {
    expect(await hover('{ "conf¦licts": {} }')).toContain("left out");
    expect(await hover('{ "dependencies": { "ba¦se": "*" } }')).toContain('mod "base" 1.0.0');
  });
});

test("a stage is offered full ids, and the fields of what an entry names", async () => {
  const { labels } = asking("stages/duel.json", know);
  expect(await labels("{ ¦ }")).toEqual(["rows", "legend"]);
  expect(await labels('{ "legend": { "k": "¦" } }')).toEqual(expect.arrayContaining(["base:kobold", "base:gold"]));
  expect(await labels('{ "legend": { "k": { "terrain": "¦" } } }')).toContain("base:lava");
  expect(await labels('{ "legend": { "k": { "id": "base:kobold", ¦ } } }')).toContain("alertness");
  expect(await labels('{ "legend": { "k": { "id": "base:gold", ¦ } } }')).not.toContain("alertness");
});

test("other JSON is no manifest, though a conflict's copy of one is", () => {
  expect(formatOf("data/things.json")).toBeUndefined();
  expect(formatOf("conflicts/1/mod.json")).toBe(formatOf("mod.json"));
});
