import type { Json } from "../../protocol/schema.ts";
import { writeLuaLiteral } from "../lua/lua-writer.ts";
import { PACK_LIMITS } from "../mod/mod-paths.ts";
import { setRecipeKey } from "../recipe/recipe.ts";
import { type VaultData, writeVault } from "../vault/vault.ts";

/** The recipe that shows the vaults which go into other levels. */
export const GALLERY = "gallery";
/** Leaves the mod room for files of its user's. */
const MOST_FILES = PACK_LIMITS.modFiles - 200;
const MOST_ON_A_LEVEL = 12;

type RecipeKeys = Readonly<Record<string, string | number>>;

/** A file for each vault, and recipes that show them all. What a mod has no room for as files goes in `init.lua`. */
export function vaultFiles(
  vaults: ReadonlyMap<string, VaultData>,
  wholeMaps: readonly string[],
  tag: string,
  layout: string | undefined,
): { files: Map<string, string>; recipe: string } {
  const files = new Map<string, string>();
  const lua: string[] = [];
  const add = (kind: string, name: string, path: string, text: string, fields: Json): void => {
    if (files.size < MOST_FILES) files.set(path, text);
    else lua.push(`define.${kind}("${name}", ${writeLuaLiteral(fields)})\n`);
  };
  const addRecipe = (name: string, keys: RecipeKeys): void => {
    const text = Object.entries(keys).reduce((sofar, [key, value]) => setRecipeKey(sofar, key, value), "");
    add("recipe", name, `levels/${name}.recipe`, text, keys);
  };
  const rooms = [...vaults.values()].filter(({ weight }) => weight !== 0);
  const [firstMap] = wholeMaps;
  const hasGallery = rooms.length > 0 || firstMap === undefined;
  if (hasGallery) addRecipe(GALLERY, { ...(layout && { layoutstyle: layout }), ...galleryOf(rooms), vault_tags: tag });
  for (const [name, vault] of vaults) add("vault", name, `vaults/${name}.vault`, writeVault(vault), vault);
  // An exit needs a level to lead to, so a map that has one repeats.
  for (const name of wholeMaps)
    addRecipe(name, { fixed_map: name, ...(hasExit(vaults.get(name)) && { dungeon_depth: 2 }) });
  if (lua.length > 0) files.set("init.lua", `-- A mod has no room for these as files.\n\n${lua.join("")}`);
  return { files, recipe: hasGallery ? GALLERY : firstMap };
}

function hasExit(vault: VaultData | undefined): boolean {
  return Object.values(vault?.legend ?? {}).some(({ mark }) => mark === "exit");
}

/** Levels that are large enough for any of the vaults, through the fewest depths that give each a place. */
function galleryOf(rooms: readonly VaultData[]): RecipeKeys {
  const greatest = (of: (vault: VaultData) => number): number => rooms.reduce((most, it) => Math.max(most, of(it)), 1);
  const widthOf = ({ rows }: VaultData): number => Math.max(...rows.map((row) => row.length));
  const side = greatest((vault) => Math.max(widthOf(vault), vault.rows.length));
  // Vaults may take 30% of a level, and the largest must still fit when it is not the first.
  const area = 6 * greatest((vault) => widthOf(vault) * vault.rows.length);
  const ysize = Math.max(50, side + 20, Math.ceil(Math.sqrt(area / 1.5)));
  const last = greatest(({ min_depth = 1 }) => min_depth);
  return {
    xsize: Math.max(80, ysize, Math.ceil(area / ysize)),
    ysize,
    symmetry: 1,
    dungeon_level: rooms.reduce((least, { max_depth = last }) => Math.min(least, max_depth), last),
    dungeon_depth: last,
    vaults: Math.min(MOST_ON_A_LEVEL, rooms.length),
  };
}
