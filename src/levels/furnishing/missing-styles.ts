import { type Problem, problemAt } from "../../protocol/problem.ts";
import type { Content, Kind } from "../../schema/definition.ts";
import { TERRAIN } from "../../sim/kinds/terrain.ts";
import { EXIT_STYLE, FLOOR_STYLE, WALL_STYLE } from "../kinds/styles.ts";
import { isNone } from "../recipe-fields.ts";
import type { LevelOutline } from "../level-outline.ts";

/** A style that a level cannot do without, and an example of each of its terrains by the field that holds it. */
interface RequiredStyle {
  readonly kind: Kind<unknown>;
  readonly terrains: Readonly<Record<string, readonly [name: string, glyph: string]>>;
}

const FLOOR: RequiredStyle = { kind: FLOOR_STYLE, terrains: { choices: ["floor", "."] } };
const WALL: RequiredStyle = { kind: WALL_STYLE, terrains: { choices: ["wall", "#"] } };
const EXITS: RequiredStyle = { kind: EXIT_STYLE, terrains: { up: ["stairs_up", "<"], down: ["stairs_down", ">"] } };

/** Whether the level has a way back or onward that its exit style draws. */
export function hasOwnExits({ recipe, back, onward }: LevelOutline): boolean {
  return !isNone(recipe.fields.exitstyle) && (back ?? onward) !== undefined;
}

/** An error for each style that the level needs and no loaded mod has, with the Lua that would add it. */
export function missingStyles(content: Content, outline: LevelOutline): Problem[] {
  const needs = [FLOOR, WALL, ...(hasOwnExits(outline) || outline.sides.length > 0 ? [EXITS] : [])];
  return needs
    .filter(({ kind }) => content.all(kind).length === 0)
    .map((need) => {
      const advice = `Depend on a game such as "base", or add: ${example(content, need)}`;
      return problemAt(outline.recipe.origin, `no loaded mod defines any ${need.kind.name}. ${advice}`);
    });
}

function example(content: Content, need: RequiredStyle): string {
  const isWall = need === WALL;
  const fitting = content.all(TERRAIN).filter(({ fields }) => fields.solid === isWall && fields.opens_to === undefined);
  const lua: string[] = [];
  const lists = Object.entries(need.terrains).map(([field, [name, glyph]]) => {
    const existing = fitting.find(({ id, fields }) => fields.glyph === glyph || id.endsWith(`:${name}`));
    const fields = `name = "${name.replace("_", " ")}", glyph = "${glyph}"${isWall ? ", solid = true, opaque = true" : ""}`;
    if (existing === undefined) lua.push(`define.terrain("${name}", { ${fields} })`);
    return `${field} = { "${existing?.id ?? name}" }`;
  });
  return [...lua, `define.${need.kind.name}("plain", { ${lists.join(", ")} })`].join(" ");
}
