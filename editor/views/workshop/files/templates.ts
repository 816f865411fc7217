import { fileRole, type FileRole } from "../../../../src/formats/mod/mod-paths.ts";

interface FileKind {
  /** What Tallow does with such a file. */
  readonly about: string;
  readonly text: string;
}

/** A new file starts as the smallest one of its kind that works. */
const KINDS: Readonly<Record<FileRole, FileKind>> = {
  manifest: { about: "The mod's id, version and dependencies.", text: '{ "id": "my_mod", "version": "0.1.0" }\n' },
  lua: { about: "Lua. init.lua runs when the mod loads, and can require the others.", text: "" },
  test: {
    about: "Tests, which `tallow test` runs.",
    text: `test("a wall stops the player", function()
  local scene = scenario([[
    #####
    #..@#
    #####
  ]])
  scene:move(1, 0)
  assert(scene.player.x == 4)
end)
`,
  },
  monsters: {
    about: "Monsters, in the edit file format.",
    text: `# N: number : name : plural        G: glyph : colour
# I: hit dice : armour : evasion : speed
N: 1 : Cellar Toad : Cellar Toads
L: 1 : Common : No
G: t : #8fb86a
I: 1 : 0 : 8 : 10
B: HIT : HURT : 1d2
F: DROP_CORPSE
D: "It has been down here a good while."
`,
  },
  recipe: {
    about: "A level recipe. The preview shows it while it is open.",
    text: "layoutstyle cave\nxsize 40\nysize 26\n",
  },
  vault: { about: "A drawn room, for levels to include.", text: "map\n#######\n#.....#\n#.#.#.#\n#.....#\n###.###\n" },
  other: { about: "Tallow keeps this file in the mod, and does not read it.", text: "" },
};

export const SUGGESTED_PATHS = [
  { label: "Lua", path: "module.lua" },
  { label: "Monsters", path: "monsters/monsters.txt" },
  { label: "Recipe", path: "levels/level.recipe" },
  { label: "Vault", path: "vaults/room.vault" },
  { label: "Test", path: "tests/rules.lua" },
];

export function kindOfFile(path: string): FileKind {
  return KINDS[fileRole(path)];
}
