import { describe, expect, test } from "vitest";
import { convertDes } from "../../src/formats/crawl/crawl-import.ts";
import { depthsOf } from "../../src/formats/crawl/depths.ts";
import { importFile } from "../../src/formats/importing/import-file.ts";
import { decodeText } from "../../src/formats/text/text.ts";
import { readVariation } from "../../src/formats/vault/variation.ts";
import { parseVault } from "../../src/formats/vault/vault.ts";
import { Random } from "../../src/grid/random.ts";
import { vary } from "../../src/levels/geometry/varied.ts";
import { VAULT } from "../../src/levels/kinds/vault.ts";
import { DES } from "../fuzz/samples.ts";
import { brokenGuarantees } from "../levels/checker.ts";
import { said, seeds, world } from "../levels/world.ts";
import { BASE, desJob, imported } from "./crawl-fixtures.ts";
import { modOf } from "./fixtures.ts";

function vaultOf(header: string, drawing = ".", game = BASE) {
  const made = convertDes(desJob(`NAME: a\n${header}\nMAP\n${drawing}\nENDMAP`, game));
  if (!("files" in made)) throw new Error(JSON.stringify(made));
  return parseVault(String(made.files.get("vaults/a.vault"))).vault;
}

function outcomes(header: string, row: string) {
  const variations = (vaultOf(header, row).vary ?? []).map(readVariation);
  const varied = seeds(100).map((seed) => {
    const cells = row.split("");
    vary([cells], variations, Random.fromSeed(seed, ""));
    return cells.join("");
  });
  return [...new Set(varied)].toSorted();
}

test.each([
  ["SUBST: ? = xc", "??", ["cc", "cx", "xc", "xx"]],
  ["SUBST: ?! : x c:5", "?!", ["cc", "xx"]],
  ["SUBST: = = +:, : : x", "=", ["+", "x"]],
  ["SUBST: ? = x:0 c, \\\n   c = v", "?", ["v"]],
  ["NSUBST: ? = 1:x / *:.", "???", ["..x", ".x.", "x.."]],
  ["NSUBST: ? = x / c / .", "??", ["cx", "xc"]],
  ["NSUBST: 1 = 1:1 / 1:2 / *:.", "111", [".12", ".21", "1.2", "12.", "2.1", "21."]],
  ["NSUBST: AB = 1=x / * : cv", "AAB", ["ccx", "cxc", "vvx", "vxv", "xcc", "xvv"]],
  ["SHUFFLE: xc, 12/3w", "xc12", ["cx12", "cx3w", "xc12", "xc3w"]],
  ["SUBST: ? = x'\nCLEAR: '", ".?", [". ", ".x"]],
  [": if you.depth() > 2 then\nSUBST: ? = x\n: else\nSUBST: ? = c\n: end", "?", ["c"]],
  [": if you.in_branch('Abyss') then\nSUBST: x = l\n: end", "x", ["x"]],
  ["{{\nfunction f(e, to)\n  e.subst('? = ' .. to)\nend\n}}\n: f(_G, 'v')", "?", ["v"]],
  [": while true do end\n: os.exit()\nvalidate {{ return subst('? = l') }}\nSUBST: ? = x", "?", ["x"]],
  [": if then (\nSUBST: ? = x", "?", ["x"]],
])("%j varies %j", (header, row, expected) => {
  expect(outcomes(header, row)).toEqual(expected);
});

test.each([
  ["MONS: Kobold, orc knight w:5 band ; axe | club / nothing", "1", { monster: "kobold" }],
  [
    "MONS: a\nMONS: orc knight w:5 band ; axe | club / nothing",
    "2",
    { one_of: [{ random: "monster" }, { terrain: "floor", weight: 2 }] },
  ],
  ["MONS: kobold", "3", { random: "monster" }],
  ["KMONS: W = ogre mage, rat", "W", { monster: "ogre_mage" }],
  ["KMONS: p = plant", "p", { terrain: "fern" }],
  [
    "KMONS: z = rat\nKFEAT: z = W\nKITEM: z = dagger",
    "z",
    { terrain: "shallows", monster: "giant_rat", item: "dagger" },
  ],
  ["KMONS: z = kraken\nKFEAT: z = deep_water", "z", { monster: "kraken" }],
  ["ITEM: any, q:40 gold", "e", { item: "gold", fields: { count: 40 } }],
  ["KITEM: $ = gold dragon scales", "$", { random: "treasure" }],
  ["KFEAT: ^ = net trap / trap_zot", "^", { random: "trap" }],
  ["KFEAT: S = any shop name:Bob ; any wand | any ring", "S", { terrain: "floor" }],
  ["", "m", { terrain: "bars" }],
  ["", "#", { terrain: "floor" }],
  ["", "D", { terrain: "floor" }],
  ["", ">", { terrain: "floor" }],
  ["ORIENT: encompass", "{", { mark: "entry" }],
])("with %j, %j is %j", (header, glyph, entry) => {
  expect(vaultOf(header, glyph + ".".repeat(9)).legend[glyph]).toEqual(entry);
});

test("a K line with a colon makes one choice for all its cells", () => {
  const { legend } = vaultOf("KFEAT: AB : lava / floor", "AB");
  const terrains = outcomes("KFEAT: AB : lava / floor", "AB").map((row) =>
    row.split("").map((it) => legend[it].terrain),
  );
  expect(terrains).toEqual([
    ["lava", "lava"],
    ["floor", "floor"],
  ]);
});

test.each([
  ["", { once: true, tags: ["crawl"] }],
  ["TAGS: allow_dup decor\nTAGS: no_rotate no_vmirror", { tags: ["crawl", "decor"], rotate: false }],
  ["TAGS: allow_dup uniq_well no_hmirror", { once: "uniq_well", tags: ["crawl"], mirror: false }],
  ["TAGS: arrival\nWEIGHT: 90 (D:2, Lair), 5", { once: true, tags: ["crawl", "arrival"], weight: 0.5, max_depth: 1 }],
])("%j gives the keys %j", (header, keys) => {
  expect(vaultOf(header)).toEqual({ ...keys, connect: true, legend: {}, rows: ["."] });
});

test.each([
  ["D:2-5", { min_depth: 2, max_depth: 5 }],
  ["7", { min_depth: 7, max_depth: 7 }],
  ["D:4-, !D:$", { min_depth: 4 }],
  ["D, !D:1-3", { min_depth: 4 }],
  ["Lair, !Lair:$, D:8", { min_depth: 8, max_depth: 13 }],
  ["Pan", { min_depth: 20, max_depth: 28 }],
  ["", {}],
])("the depth %j is %j", (text, depths) => {
  expect(depthsOf(text, 20, () => expect.unreachable())).toEqual(depths);
});

test("a game with no import.json gets roles, and its own monsters", () => {
  const lua = `define.monster("beast", { abstract = true }) define.monster("hob", { name = "Hob Goblin" })`;
  const { legend } = vaultOf("MONS: hob goblin, beast", "12wT$", modOf("tiny", {}, { "init.lua": lua }));
  expect(legend).toEqual({
    1: { monster: "hob" },
    2: { random: "monster" },
    w: { terrain: "wall" },
    T: { random: "decor" },
    $: { random: "treasure" },
  });
});

describe("a file", async () => {
  const made = await imported(
    `${DES}\nNAME: by_lua\n: paint()\nNAME: cut\nMAP\nxx\nNAME: con\nSUBST: ?\nMAP\n.\nENDMAP`,
  );
  const { content, report, lab, level } = world(made.mod);

  test("makes a mod that loads with no problem, whose recipes show it", () => {
    expect(said(report.problems)).toEqual([]);
    expect(content.get(VAULT, "crawl:cider_press").fields).toMatchObject({
      min_depth: 3,
      weight: 2,
      tags: ["crawl", "cellar"],
    });
    const gallery = lab.generate({ source: { type: "recipe", id: `crawl:${made.recipe}` }, seed: "1" });
    expect(gallery.map?.vaults).toContain("crawl:cider_press");
    for (const seed of seeds(10)) {
      const { plan, problems } = level(gallery.recipeText ?? "", seed);
      expect([...said(problems), ...brokenGuarantees(content, plan)]).toEqual([]);
    }
    expect(lab.generate({ source: { type: "recipe", id: "crawl:orchard_floor" }, seed: "1" }).problems).toEqual([]);
  });

  test("draws a subvault into its parent, where it still varies", () => {
    const { rows, vary: lines } = content.get(VAULT, "crawl:cider_press").fields;
    expect(rows.join()).not.toContain("H");
    expect(lines[0]).toMatch(new RegExp(`^substitute ${rows[4][2]} with . or .$`));
  });

  test("says what was skipped, and what had no counterpart", () => {
    expect(made.skipped).toEqual([
      { name: "by_lua", reason: "it has no drawing" },
      { name: "cut", reason: expect.stringContaining("has no ENDMAP") },
    ]);
    expect(said(made.problems)).toEqual([
      expect.stringMatching(/^\d+: the MAP on line \d+ has no ENDMAP, so "cut" is skipped/),
      expect.stringMatching(/^\d+: "\?" has no = or :/),
    ]);
    expect(decodeText(made.mod.files.get("import-report.txt")!)).toContain("moon moth: in cider_press");
    expect([...made.mod.files.keys()]).not.toContain("vaults/con.vault");
  });

  test("gives the same with Windows line ends and spaces after its lines", async () => {
    expect((await imported(DES.replaceAll("\n", " \r\n"))).files).toEqual((await imported(DES)).files);
  });
});

test("vaults that a mod has no room for as files are defined in Lua", async () => {
  const text = Array.from({ length: 2100 }, () => 'NAME: twin\nSUBST: " = \\.\nMAP\n."\nENDMAP\n').join("");
  const { content, report } = world((await imported(text)).mod);
  expect(said(report.problems)).toEqual([]);
  expect(content.all(VAULT).filter(({ id }) => id.startsWith("crawl:"))).toHaveLength(2100);
});

test.each([
  ["NAME: a\nTAGS: b\n", "no vault could be read"],
  ["NAME: a\nMAP\n".repeat(10_001), "at most 10000 vaults"],
])("file %# is refused", async (text, words) => {
  expect(await importFile(desJob(text))).toMatchObject({ problems: [{ message: expect.stringContaining(words) }] });
});

test.each([
  ["", "x(.{.}.)x", "#..<.>..#"],
  ["", "x.[.(.).x", "#...<.>.#"],
  ["KFEAT: < = exit_sewer", "x..A.<..x", "#..<.>..#"],
])("with %j, the whole level %j is shown with its entry and its exit", async (header, row, shown) => {
  const made = await imported(`NAME: a\nORIENT: encompass\n${header}\nMAP\nxxxxxxxxx\n${row}\nxxxxxxxxx\nENDMAP`);
  const { plan } = world(made.mod).level(decodeText(made.mod.files.get("levels/a.recipe")!));
  expect([plan.entry.x, ...plan.exits.map(({ x }) => x)]).toEqual([shown.indexOf("<"), shown.indexOf(">")]);
});
