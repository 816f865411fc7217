import type { Json } from "../../protocol/schema.ts";
import { writeLuaLiteral } from "../lua/lua-writer.ts";
import { writePng } from "../picture/png.ts";
import { RECIPE_KEYS } from "../recipe/recipe-keys.ts";
import { readValue } from "../recipe/recipe-values.ts";
import { printable } from "../text/wording.ts";
import { MOST_LINES, type VaultData, writeVault } from "../vault/vault.ts";
import { drawVault } from "./draw-vault.ts";
import { isWall } from "./game.ts";
import { type Look, type Looks, meanColour } from "./looks.ts";
import { mosaic } from "./pictures.ts";
import type { Site } from "./site.ts";

const COLUMNS = 16;
/** The map's properties that are keys of its recipe. */
export const RECIPE_PROPERTIES = ["difficulty", "darkness", "outdoor"] as const;
/** The lines of a vault's file besides its legend and its rows. */
const HEAD_LINES = 10;

/** The files of the mod. Its vault, recipe, sheet and styles are all called `name`. */
export function writeMod(site: Site, { looks, ofCell }: Looks, name: string): Map<string, string | Uint8Array> {
  const files = new Map<string, string | Uint8Array>();
  const lua: string[] = [];
  const define = (kind: string, id: string, fields: Json): unknown =>
    lua.push(`define.${kind}("${id}", ${writeLuaLiteral(fields)})`);
  const idOf = (look: Look, index: number): string => `${look.isWall ? "wall" : "floor"}_${index + 1}`;

  const size = looks[0]?.image;
  if (size !== undefined) {
    const file = `tiles/${name}.png`;
    files.set(
      file,
      writePng(
        mosaic(
          size,
          Math.min(COLUMNS, looks.length),
          Math.ceil(looks.length / COLUMNS),
          (index) => looks[index]?.image,
        ),
      ),
    );
    define("sheet", name, { file, width: size.width, height: size.height });
  }
  for (const [index, look] of looks.entries()) {
    const tile = { sheet: name, column: (index % COLUMNS) + 1, row: Math.floor(index / COLUMNS) + 1 };
    define("terrain", idOf(look, index), { ...terrainOf(look), tile });
  }

  const drawnIds = looks.map(idOf);
  const { names, indices, counts } = tally(site.walls.length, (cell) => {
    const terrain = site.terrain[cell];
    if (terrain !== undefined) return terrain === "door" ? terrain : terrain.id;
    return drawnIds[ofCell[cell] ?? -1] ?? (site.walls[cell] === 1 ? "wall" : "floor");
  });
  const recipe = [`fixed_map ${name}`];
  // The styles give the wall round an open edge, the ground behind a door, and what a secret looks like.
  for (const [role, terrain] of Object.entries(usualTerrains(site, names, drawnIds))) {
    if (terrain === undefined) continue;
    define(`${role}_style`, name, { choices: [terrain], frequency: 0 });
    recipe.push(`${role}style ${name}`);
  }
  const [up, down] = [site.hasWayBack ? site.entry : undefined, site.exit].map((cell) => {
    const terrain = cell === undefined ? undefined : site.terrain[cell];
    if (cell === undefined || typeof terrain !== "object" || terrain.fields["solid"] === true) return undefined;
    // An exit that was moved in Tiled stands on plain floor.
    return terrain.fields["glyph"] === "<" || terrain.fields["glyph"] === ">" || (counts[indices[cell] ?? 0] ?? 0) <= 2
      ? terrain.id
      : undefined;
  });
  const stairs = { up: up ?? site.game.terrainDrawnAs("<") ?? down, down: down ?? site.game.terrainDrawnAs(">") ?? up };
  if ((up ?? down) !== undefined && stairs.up && stairs.down) {
    define("exit_style", name, { up: [stairs.up], down: [stairs.down], frequency: 0 });
    recipe.push(`exitstyle ${name}`);
  }
  recipe.push("orientation 1", ...recipeKeys(site));
  const levels = 1 + Number(site.hasWayBack) + Number(site.exit !== undefined);
  if (levels > 1)
    recipe.push(
      "# An exit needs a level to lead to, so the map repeats. In a branch, remove the next line.",
      `dungeon_depth ${levels}`,
    );
  files.set(`levels/${name}.recipe`, `${recipe.join("\n")}\n`);

  const title = printable(site.map.properties.get("name") ?? site.map.properties.get("title") ?? "").trim();
  const vault: VaultData = { ...(title !== "" && { name: title }), weight: 0, ...drawVault(site, names, indices) };
  if (fitsFile(vault)) files.set(`vaults/${name}.vault`, writeVault(vault));
  else lua.push(`define.vault("${name}", ${writeLuaLiteral(vault).replaceAll(/(?<=\}), (?=\["|\w = \{)/g, ",\n  ")})`);
  if (lua.length > 0)
    files.set("init.lua", `-- The terrain and the styles of a map from Tiled.\n\n${lua.join("\n")}\n`);
  return files;
}

/** A vault's file has a limit on its lines, and no way to write a double quote or a line break within a value. */
function fitsFile({ rows, legend }: VaultData): boolean {
  const texts = Object.values(legend).flatMap(({ fields = {}, lock, key, anchor }) => [
    lock,
    key,
    anchor,
    ...Object.values(fields),
  ]);
  return (
    rows.length + Object.keys(legend).length + HEAD_LINES <= MOST_LINES &&
    !texts.some((it) => typeof it === "string" && /["\n\r]|^$/.test(it))
  );
}

function recipeKeys({ map, skipped }: Site): string[] {
  return RECIPE_PROPERTIES.flatMap((key) => {
    const [text, schema] = [map.properties.get(key), RECIPE_KEYS[key]];
    const reading = text === undefined || schema === undefined ? undefined : readValue(text, schema);
    if (reading && "expected" in reading)
      skipped.push({ name: key, reason: `this property of the map must be ${reading.expected}` });
    return reading && "value" in reading ? `${key} ${reading.value}` : [];
  });
}

/** An export's tileset starts with the level's floor and wall. In any other map they are the commonest. */
function usualTerrains(
  { map, game }: Site,
  used: readonly string[],
  drawn: readonly string[],
): Record<"floor" | "wall", string | undefined> {
  const exported = [...map.tiles.values()].flatMap(({ class: kind, properties }) => {
    const terrain = kind === "terrain" ? game.find("terrain", properties.get("id") ?? "") : undefined;
    return terrain && used.includes(terrain.id) ? terrain : [];
  });
  return {
    floor: exported.find(({ fields }) => fields["solid"] !== true)?.id ?? drawn.find((id) => id.startsWith("floor")),
    wall: exported.find(isWall)?.id ?? drawn.find((id) => id.startsWith("wall")),
  };
}

/** Numbers each cell's name, with the commonest first. */
function tally(
  cells: number,
  nameAt: (cell: number) => string,
): { names: string[]; counts: number[]; indices: Uint16Array } {
  const counts = new Map<string, number>();
  for (let cell = 0; cell < cells; cell++) counts.set(nameAt(cell), (counts.get(nameAt(cell)) ?? 0) + 1);
  const sorted = [...counts].sort(([, one], [, other]) => other - one);
  const numbers = new Map(sorted.map(([name], index) => [name, index]));
  const indices = new Uint16Array(cells);
  for (let cell = 0; cell < cells; cell++) indices[cell] = numbers.get(nameAt(cell)) ?? 0;
  return { names: sorted.map(([name]) => name), counts: sorted.map(([, count]) => count), indices };
}

/** For where glyphs are shown: a wall is brighter than a floor of the same colour, and no glyph is too dark to see. */
function terrainOf(look: Look): Record<string, Json> {
  const shade = (share: number, added: number): string =>
    `#${meanColour(look)
      .map((part) =>
        Math.min(255, Math.round(part * share + added))
          .toString(16)
          .padStart(2, "0"),
      )
      .join("")}`;
  return look.isWall
    ? { name: "wall", glyph: "#", colour: shade(0.8, 60), background: shade(0.65, 0), solid: true, opaque: true }
    : { name: "floor", glyph: "·", colour: shade(0.7, 40), background: shade(0.3, 0) };
}
