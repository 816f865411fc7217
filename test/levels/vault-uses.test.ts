import { expect, test } from "vitest";
import { findVault, vaultUses } from "../../src/lab/maps/vault-uses.ts";
import { loadSession } from "../../src/runtime/load.ts";
import { BUNDLED, mod } from "./world.ts";

const ROOM = "map\n#######\nD.....#\n#######\n";
const hall = (width: number, height: number) => `map\n${`${".".repeat(width)}\n`.repeat(height)}`;

const CASES: Record<string, [text: string, ...reasons: RegExp[]]> = {
  sound: [ROOM],
  shut: [ROOM.replace("D", "#"), /no way in/],
  keyed: ["L = door, lock a\nk = key a\nmap\n#####\nL.k.#\n#####\n", /key to its lock "a" cannot be had/],
  weightless: [`weight 0\n${ROOM}`, /weight is 0/],
  whole: [ROOM.replace("..", "<>"), /an entry \(<\) and an exit \(>\)/],
  large: [hall(50, 50), /At 50×50 it is too large/],
  long: [hall(200, 1), /At 200×1 it is too large/],
  deep: [`depth 90\n${ROOM}`, /The nearest that does is level \d+\./],
  urban: [`branches town\n${ROOM}`, /No level of base:town asks/],
  misplaced: [`branches fortress\ndepth 15\n${ROOM}`, /No level in its branches at its depth/],
  side: [`branches grove\ndepth 5\nweight 20\n${ROOM}`],
  twice: [`weight 0\ndepth 90\n${ROOM}`, /weight is 0/, /at its depth/],
};
const files = Object.fromEntries(Object.entries(CASES).map(([name, [text]]) => [`vaults/${name}.vault`, text]));
const mods = [...BUNDLED, mod("mine", files)];
const { session } = loadSession({ mods });

test.each(Object.entries(CASES))("what keeps the vault %s out of levels is said", (name, [, ...reasons]) => {
  expect(vaultUses(session.content, mods, `mine:${name}`)?.obstacles).toEqual(
    reasons.map((it) => expect.stringMatching(it)),
  );
});

const ASKING = 'define.layout("asking", { generate = function(grid) grid:fill("floor") grid:vault() end })';

test.each([
  ["layoutstyle cave", [/No recipe asks for vaults/]],
  ["layoutstyle cave\nvaults 2\nwallstyle none", [/No recipe asks for vaults/]],
  ["layoutstyle cave\nvault_tags crypt", [/No recipe's vault_tags/]],
  ["layoutstyle cave\nvault_tags lair", []],
  ["layoutstyle asking", []],
])("in a game whose only recipe is %j, the reasons are %s", (recipe, reasons) => {
  const manifest = JSON.stringify({ id: "mine", version: "1.0.0", dependencies: { layouts: "*" } });
  const texts = { "vaults/den.vault": `tags lair\n${ROOM}`, "levels/only.recipe": recipe, "init.lua": ASKING };
  const alone = [BUNDLED[0], mod("mine", { ...texts, "mod.json": manifest })];
  const { content } = loadSession({ mods: alone }).session;
  expect(vaultUses(content, alone, "mine:den")?.obstacles).toEqual(reasons.map((it) => expect.stringMatching(it)));
});

test("a drawn map knows the recipes that name it", () => {
  expect(vaultUses(session.content, mods, "base:briar_hollow")?.namings).toEqual([
    { recipe: "base:caverns", key: "final_map", isParam: false },
  ]);
});

test.each(["sound", "side"])("the vault %s is found in a level, where it is said to be", (name) => {
  const attempts = Array.from({ length: 200 }, (_, index) => index + 1);
  const { map, areas } = findVault(session.levelMaker, mods, `mine:${name}`, attempts)!;
  const { x, y, width, height } = areas[0];
  const cells = map.rows.slice(y, y + height).flatMap((row) => row.slice(x, x + width).split(""));
  expect(map.vaults).toContain(`mine:${name}`);
  expect([cells.length, cells.filter((cell) => cell === "#").length]).toEqual([21, 15]);
});
