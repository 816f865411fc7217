import { describe, expect, test } from "vitest";
import { parseVault, writeVault } from "../../src/formats/vault/vault.ts";
import { BRANCH } from "../../src/levels/kinds/branch.ts";
import { VAULT } from "../../src/levels/kinds/vault.ts";
import { brokenGuarantees } from "./checker.ts";
import { mod, said, seeds, world } from "./world.ts";

const TEXT = `# ===== A cell =====
Depth: 2-5
weight 0.5
rotate no
branches base:fortress, grove

# = oak
k = monster kobold, hp 3, name "Jailer, retired", key cell
? = floor, weight 3 | item gold, count 7

map
 ####
#k?.D
`;

describe("a vault file", () => {
  test("gives keys, a legend and rows", () => {
    expect(parseVault(TEXT)).toMatchObject({ problems: [] });
    expect(parseVault(TEXT).vault).toEqual({
      min_depth: 2,
      max_depth: 5,
      weight: 0.5,
      rotate: false,
      branches: ["base:fortress", "grove"],
      legend: {
        "#": { terrain: "oak" },
        k: { monster: "kobold", key: "cell", fields: { hp: 3, name: "Jailer, retired" } },
        "?": {
          one_of: [
            { terrain: "floor", weight: 3 },
            { item: "gold", fields: { count: 7 } },
          ],
        },
      },
      rows: [" ####", "#k?.D"],
    });
  });

  test("reads back as it was written, also with Windows line ends", () => {
    const { vault } = parseVault(TEXT);
    expect(parseVault(writeVault(vault).replaceAll("\n", "\r\n")).vault).toEqual(vault);
  });

  test.each([
    ["k = monster\nmap\nk", 1, "needs a value"],
    ["depth 5-2\nmap\n.", 1, "must be like"],
    ["weight 2\n###", 1, "no drawing"],
    ["map\n.\n.x", 3, '"x" is not in the legend'],
    ["\nk = item chest, trappd yes\nmap\nk", 2, 'Did you mean "trapped"?'],
    ["a = floor\nk = monster warlrd\nmap\nk", 2, 'Did you mean "base:warlord"?'],
    ["a = floor\nk = lavva\nmap\nk", 2, 'Did you mean "base:lava"?'],
    ["k = wall, item gold\nmap\nk", 1, "which is solid"],
  ])("%j is an error on line %i", (text, line, words) => {
    const { problems } = world(mod("bad", { "vaults/bad.vault": text })).report;
    expect(problems[0]).toMatchObject({
      severity: "error",
      file: "vaults/bad.vault",
      line,
      message: expect.stringContaining(words),
    });
  });
});

describe("fitting", () => {
  const legend = "weight 1000000\nA = altar\nF = fountain\n";
  const { content, level, branch } = world(
    mod("rooms", {
      "vaults/free.vault": `depth 10\n${legend}map\n####\n#AF#\n#..D\n####`,
      "vaults/upright.vault": `depth 11\nrotate no\nmirror no\n${legend}map\n####\n#AF#\n#..D\n####`,
      "vaults/long.vault": `depth 12\n${legend}map\n${"#".repeat(24)}\nD${".".repeat(22)}#\n${"#".repeat(24)}`,
      "vaults/sealed.vault": `depth 13\n${legend}map\n###\n#A#\n###`,
      "vaults/locked_in.vault": `depth 14\nL = door, lock a\nk = key a\n${legend}map\n###\n#kL\n###`,
      "vaults/wild.vault": `branches grove\n${legend}map\nA`,
    }),
  );
  const at = (depth: number, seed: string, layout = "rogue") =>
    level(`layoutstyle ${layout}; xsize 28; ysize 28; vaults 1; decorstyle none; dungeon_level ${depth}`, seed);
  const bearings = (depth: number) =>
    new Set(
      seeds(30).map((seed) => {
        const { terrain, palette } = at(depth, seed).plan;
        return terrain.indexOf(palette.indexOf("base:fountain")) - terrain.indexOf(palette.indexOf("base:altar"));
      }),
    );

  test("turns and mirrors a vault only if it may", () => {
    expect(bearings(10)).toEqual(new Set([1, -1, 28, -28]));
    expect(bearings(11)).toEqual(new Set([1]));
  });

  test("keeps to depths and branches", () => {
    expect(at(10, "1").floorplan.vaults).toEqual(["rooms:free"]);
    expect(at(9, "1").floorplan.vaults.join()).not.toContain("rooms:");
    expect(branch("base:grove", 1).floorplan.vaults).toEqual(["rooms:wild"]);
  });

  test("never cuts a level apart, even with a wall right across it", () => {
    const levels = ["snake", "maze", "spiral"].flatMap((layout) => seeds(10).map((seed) => at(12, seed, layout)));
    expect(levels.filter(({ floorplan }) => floorplan.vaults.includes("rooms:long")).length).toBeGreaterThan(20);
    for (const { plan } of levels) expect(brokenGuarantees(content, plan)).toEqual([]);
  });

  test.each([
    ["map\n###\n#.#\n###", "no way in"],
    ["$ = random treasure\nmap\n#####\nD.#$#\n#####", "treasure at 4,2"],
    ["$ = random treasure\nL = door, lock a\nmap\n####\nL.$#\n####", "treasure at 3,2"],
  ])("warns at load of %j", (text, warning) => {
    expect(said(world(mod("flawed", { "vaults/a.vault": text })).report.problems)).toEqual([
      expect.stringContaining(warning),
    ]);
  });

  test("leaves out a vault that would break a guarantee, and says why", () => {
    expect(said(at(13, "1").problems).join()).toContain("no way in");
    expect(said(at(14, "1").problems).join()).toContain("cannot be had before");
  });
});

test("each of base's vaults turns up, and none is flawed", () => {
  const { content, branch } = world();
  const places = content
    .all(BRANCH)
    .filter(({ id }) => id !== "base:town")
    .flatMap(({ id }) => (id === "base:grove" ? [1] : [1, 2, 3, 4]).map((depth) => [id, depth] as const));
  const levels = seeds(10).flatMap((seed) => places.map(([id, depth]) => branch(id, depth, seed)));
  const drawn = content.all(VAULT).filter(({ fields }) => fields.weight > 0);
  expect(drawn.length).toBeGreaterThanOrEqual(12);
  expect(new Set(levels.flatMap(({ floorplan }) => floorplan.vaults))).toEqual(new Set(drawn.map(({ id }) => id)));
  expect(levels.flatMap(({ plan, problems }) => [...said(problems), ...brokenGuarantees(content, plan)])).toEqual([]);
});
