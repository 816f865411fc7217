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
  side: [`branches grove\ndepth 5\n${ROOM}`],
  twice: [`weight 0\ndepth 90\n${ROOM}`, /weight is 0/, /at its depth/],
};
const files = Object.fromEntries(Object.entries(CASES).map(([name, [text]]) => [`vaults/${name}.vault`, text]));
const { session } = loadSession({ mods: [...BUNDLED, mod("mine", files)] });

test.each(Object.entries(CASES))("what keeps the vault %s out of levels is said", (name, [, ...reasons]) => {
  expect(vaultUses(session.content, `mine:${name}`)?.obstacles).toEqual(reasons.map((it) => expect.stringMatching(it)));
});

test("a game in which no recipe asks for vaults is said to be the reason", () => {
  const alone = { ...mod("mine", { "vaults/den.vault": ROOM, "mod.json": '{ "id": "mine", "version": "1.0.0" }' }) };
  const { content } = loadSession({ mods: [alone] }).session;
  expect(vaultUses(content, "mine:den")?.obstacles).toEqual([expect.stringMatching(/No recipe asks for vaults/)]);
});

test("a drawn map knows the recipes that name it", () => {
  expect(vaultUses(session.content, "base:briar_hollow")?.namings).toEqual([
    { recipe: "base:caverns", key: "final_map", isParam: false },
  ]);
});

test.each(["sound", "side"])("the vault %s is found in a level, where it is said to be", (name) => {
  const attempts = Array.from({ length: 200 }, (_, index) => index + 1);
  const { map, areas } = findVault(session.levelMaker, `mine:${name}`, attempts)!;
  const { x, y, width, height } = areas[0];
  const cells = map.rows.slice(y, y + height).flatMap((row) => row.slice(x, x + width).split(""));
  expect(map.vaults).toContain(`mine:${name}`);
  expect([cells.length, cells.filter((cell) => cell === "#").length]).toEqual([21, 15]);
});
