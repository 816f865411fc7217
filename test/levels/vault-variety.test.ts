import { describe, expect, test } from "vitest";
import { readVariation, writeVariation } from "../../src/formats/vault/variation.ts";
import { parseVault, writeVault } from "../../src/formats/vault/vault.ts";
import { Random } from "../../src/grid/random.ts";
import { drawingOf } from "../../src/levels/geometry/drawn.ts";
import { countsOf, VAULT } from "../../src/levels/kinds/vault.ts";
import { brokenGuarantees } from "./checker.ts";
import { mod, said, seeds, world } from "./world.ts";

const LEGEND = "a = altar\nb = bones\nc = candles\nd = dirt\n";
const ROOM = "map\n###\n#.D\n###";
const LEVEL = "layoutstyle rogue; xsize 40; ysize 30";

describe("a drawing that varies", () => {
  const cases: [lines: string, row: string, outcomes: string[]][] = [
    ["substitute ? with a or b", "??", ["aa", "ab", "ba", "bb"]],
    ["substitute ? ! alike with a or b", "??!", ["aaa", "bbb"]],
    ["substitute 2 of ? with a\nsubstitute ? with b", "???", ["aab", "aba", "baa"]],
    ["substitute 2 of . alike with a b", "...", [".aa", ".bb", "a.a", "aa.", "b.b", "bb."]],
    ["substitute 5 of ? with a", "??", ["aa"]],
    ["Substitute ? with space or a", ".?", [". ", ".a"]],
    ["shuffle abc", "aabc", ["aabc", "aacb", "bbac", "bbca", "ccab", "ccba"]],
    ["shuffle ab cd", "abcd", ["abcd", "cdab"]],
  ];
  const files = cases.map(([lines, row], index) => [`vaults/v${index}.vault`, `${LEGEND}${lines}\nmap\n${row}`]);
  const { content, report, level } = world(
    mod("varied", {
      ...Object.fromEntries(files),
      "vaults/odds.vault": `${LEGEND}substitute ? with a:9 or b\nmap\n${"?".repeat(1000)}`,
      "init.lua": `define.vault("lua", { rows = { "<???>" }, legend = { a = "altar" }, vary = { "substitute 1 of ? with a", "substitute ? with ." } })`,
    }),
  );
  const drawn = (id: string, seed: string) => drawingOf(content.get(VAULT, id), Random.fromSeed(seed, ""))[0].join("");

  test.each(cases.map((each, index) => [...each, index] as const))("%j on %j", (_, __, outcomes, index) => {
    expect(new Set(seeds(80).map((seed) => drawn(`varied:v${index}`, seed)))).toEqual(new Set(outcomes));
    const { possible } = countsOf(content.get(VAULT, `varied:v${index}`));
    expect(new Set(possible)).toEqual(new Set(outcomes.join("")));
  });

  test("goes by weight, and needs no entry for a character that never stays", () => {
    expect(drawn("varied:odds", "1").replaceAll("b", "").length).toBeCloseTo(900, -2);
    expect(said(report.problems)).toEqual([]);
  });

  test("varies with the level's seed, from Lua and as a whole map", () => {
    const altar = (seed: string) => {
      const { terrain, palette } = level("fixed_map lua; decorstyle none", seed).plan;
      return terrain.indexOf(palette.indexOf("base:altar"));
    };
    expect(new Set(seeds(20).map(altar)).size).toBe(3);
    expect(seeds(5).map(altar)).toEqual(seeds(5).map(altar));
  });

  test("reads back as it was written", () => {
    const lines = ["substitute 2 of : 1 alike with ::0.5 or space or |", "shuffle =# ab"];
    expect(lines.map((line) => writeVariation(readVariation(line)))).toEqual(lines);
    const vault = { tags: ["a", "b"], once: "boss", connect: true, vary: lines, legend: {}, rows: ["."] };
    expect(parseVault(writeVault(vault))).toMatchObject({ vault, problems: [] });
  });

  test.each([
    ["substitute ? with floor\nmap\n?", '1: "floor" is not one character'],
    ["substitute ? a\nmap\n?", "1: say what becomes what"],
    ["substitute ? with .:x\nmap\n?", "1: the weight"],
    ["shuffle ab c\nmap\n.", "1: the groups to shuffle must be of one length"],
    ["substitute . with .\nsubstitute . with z\nmap\n.", '2: "z" is not in the legend'],
    ["substitute 1 of ? with .\nmap\n??", '3: "?" is not in the legend'],
    ["\nsubstitute z with .\nmap\n.", '2: the drawing of vault "bad:a" has no "z"'],
    ["substitue ? with .\nmap\n.", 'Did you mean "substitute"?'],
    ["k = key a\nL = door, lock a\nsubstitute ? with k or .\nmap\n.###\n?L.#\n.###", "only by chance"],
    ["substitute ? with # or #:9 or D\nmap\n###\n#.?\n###", "no way in"],
  ])("%j is reported", (text, words) => {
    expect(said(world(mod("bad", { "vaults/a.vault": text })).report.problems)).toEqual([
      expect.stringContaining(words),
    ]);
  });
});

test("connect digs to treasure and along a diagonal, and fills a monster's case", () => {
  const rows = ["#########", "#$#...#k#", "####.####", "###.#####", "#########"].join("\n");
  const text = `tags dug\nconnect yes\n$ = item apple\nk = monster lich\nmap\n${rows}`;
  const { content, report, level } = world(mod("dug", { "vaults/a.vault": text }));
  expect(said(report.problems)).toEqual([]);
  for (const seed of seeds(5)) {
    const { plan, floorplan } = level(`${LEVEL}; vault_tags dug; treasurestyle none; monsterstyle none`, seed);
    expect(floorplan.vaults).toEqual(["dug:a"]);
    expect(plan.things.map(({ id }) => id)).toEqual(["base:apple"]);
    expect(brokenGuarantees(content, plan)).toEqual([]);
  }
});

describe("tags", () => {
  const { content, attempt, level, lab } = world(
    mod("tagged", {
      "vaults/dry.vault": `tags Crypt\n${ROOM}`,
      "vaults/wet.vault": `tags crypt, flooded\n${ROOM}`,
      "vaults/shop.vault": `tags market\n${ROOM}`,
      "vaults/relic.vault": `tags relic\nonce yes\n${ROOM}`,
      "init.lua": `
        define.recipe("listed", { layoutstyle = "rogue", xsize = 40, ysize = 30, vault_tags = { "crypt", "-flooded" } })
        define.layout("old", { params = { vault_tags = { type = "integer", default = 1 } }, generate = function(grid, params)
          grid:fill("floor", { x = 2, y = 2, width = params.vault_tags, height = 3 })
        end })
        define.layout("plots", { params = { ask = { type = "string" } }, generate = function(grid, params)
          grid:fill("floor", { x = 2, y = 2, width = 5, height = 5 })
          for _, x in ipairs({ 10, 20 }) do
            local placed = grid:vault(params.ask, { x = x, y = 10, width = 5, height = 5 })
            assert(not placed or placed.rect.x == x + 1 and placed.rect.y == 11 and placed.rect.width == 3)
          end
          assert(grid:vault("crypt", { x = 30, y = 10, width = 4, height = 9 }) == nil)
        end })`,
    }),
  );
  const found = (keys: string) =>
    [...new Set(seeds(8).flatMap((seed) => level(`${LEVEL}; ${keys}`, seed).floorplan.vaults))].toSorted();

  test("a recipe asks for any of them, and can bar one", () => {
    expect(found("vaults 2; vault_tags crypt")).toEqual(["tagged:dry", "tagged:wet"]);
    expect(found("vaults 2; vault_tags CRYPT market, -flooded")).toEqual(["tagged:dry", "tagged:shop"]);
    expect(found("vaults 6; vault_tags !crypt").filter((id) => /dry|wet|shop/.test(id))).toEqual(["tagged:shop"]);
    expect(lab.generate({ source: { type: "recipe", id: "tagged:listed" }, seed: "1" })).toMatchObject({
      map: { vaults: ["tagged:dry"] },
      recipeText: expect.stringContaining("vault_tags crypt, -flooded"),
    });
  });

  test("one that no vault has is a warning", () => {
    expect(said(attempt("vault_tags cript").problems)).toEqual([
      '1: no vault has the tag "cript". Did you mean "crypt"?',
    ]);
  });

  test("a layout's own param called vault_tags keeps its meaning", () => {
    const { floorplan, problems } = level("layoutstyle old; xsize 20; ysize 20; vault_tags 7");
    expect([floorplan.sketch.cells.filter(Boolean).length, floorplan.vaults, problems]).toEqual([21, [], []]);
  });

  test("a layout places vaults by tag, and repair joins them up", () => {
    const { plan, floorplan } = level("layoutstyle plots; xsize 40; ysize 30; ask crypt");
    expect(floorplan.vaults.toSorted()).toEqual(["tagged:dry", "tagged:wet"]);
    expect(brokenGuarantees(content, plan)).toEqual([]);
  });

  test("a layout gets a once-vault once, if the recipe names its tag", () => {
    const plots = "layoutstyle plots; xsize 40; ysize 30; ask relic";
    expect(level(`${plots}; vault_tags relic; vaults 3`).floorplan.vaults).toEqual(["tagged:relic"]);
    expect(level(`${plots}; vault_tags relic; vaults 0`).floorplan.vaults).toEqual(["tagged:relic"]);
    expect(level(`${plots}; vault_tags relic; vaults 0; symmetry 2; xsize 80`).floorplan.vaults).toEqual([]);
    expect(said(level(plots).problems).join()).toContain("Name its tag in the recipe's vault_tags");
  });

  test("a mod that declared these fields for itself keeps them", () => {
    const lua = `declare.field("vault", "tags", { type = "integer", default = 0 })
      declare.field("vault", "once", { type = "integer", default = 0 })
      define.vault("own", { rows = { "." }, tags = 3, once = 2, weight = 1e9 })`;
    const old = world(mod("old", { "init.lua": lua }));
    expect(said(old.report.problems)).toEqual([]);
    for (const depth of [1, 2])
      expect(old.level(`${LEVEL}; vaults 1; dungeon_depth 2`, "1", depth).floorplan.vaults).toEqual(["old:own"]);
  });
});

describe("once", () => {
  const recipe = "layoutstyle rogue\nxsize 40\nysize 30\nvaults 5\nvault_tags rare\ndungeon_depth 3\n";
  const source = mod("rare", {
    "vaults/crown.vault": `tags rare\nonce yes\n${ROOM}`,
    "vaults/deep.vault": `tags rare\nonce yes\ndepth 3\nbranches east\n${ROOM}`,
    "vaults/king.vault": `tags rare\nonce ruler\n${ROOM}`,
    "vaults/queen.vault": `tags rare\nonce ruler\n${ROOM}`,
    "levels/halls.recipe": recipe,
    "levels/fixed.recipe": `${recipe}random_seed always`,
    "init.lua": `for name, recipe in pairs({ east = "halls", west = "halls", still = "fixed" }) do
      define.branch(name, { recipes = { recipe } })
    end`,
  });
  const { branch, level } = world(source);
  const places = ["east", "west", "still"].flatMap((name) =>
    [1, 2, 3].map((depth) => [`rare:${name}`, depth] as const),
  );
  const games = seeds(50).map((seed) => places.map(([id, depth]) => branch(id, depth, seed).floorplan.vaults));

  test("gives each game one, and one of those that share a name", () => {
    expect(new Set(games.map((game) => game.flat().toSorted().join()))).toEqual(
      new Set(["rare:crown,rare:deep,rare:king", "rare:crown,rare:deep,rare:queen"]),
    );
  });

  test("spreads it over the levels where it could go, but for those with a seed of their own", () => {
    const homes = (id: string) => new Set(games.map((game) => game.findIndex((vaults) => vaults.includes(id))));
    expect(homes("rare:crown")).toEqual(new Set([0, 1, 2, 3, 4, 5]));
    expect(homes("rare:deep")).toEqual(new Set([2]));
  });

  test("does not depend on the levels that were made before", () => {
    const again = world(source);
    const backwards = places.toReversed().map(([id, depth]) => again.branch(id, depth, "1").floorplan.vaults);
    expect(backwards.toReversed()).toEqual(games[0]);
  });

  test("counts a recipe by itself as a game", () => {
    const all = [1, 2, 3].flatMap((depth) => level(recipe, "1", depth).floorplan.vaults);
    expect(all.filter((id) => id === "rare:crown")).toHaveLength(1);
  });
});
