import { gridOf } from "../../formats/picture/sheet-grid.ts";
import type { TileView } from "../../protocol/look.ts";
import { memo } from "../../protocol/memo.ts";
import type { Content, Definition } from "../../schema/definition.ts";
import type { Changes } from "../../schema/types.ts";
import type { Entity } from "../entity.ts";
import { SHEET, type Tile } from "../kinds/sheet.ts";
import { FLAG, STATUS } from "../kinds/status.ts";
import type { Terrain } from "../kinds/terrain.ts";
import { operationsOn } from "../life/fields.ts";

/** `tile` is the definition's own, or what an entity of it has now. A PNG is a file of the mod that named it. */
export function tileView(content: Content, definition: Definition, tile: Tile | undefined): TileView | undefined {
  if (tile === undefined) return undefined;
  const source = tile === definition.fields["tile"] ? {} : { setInPlay: true as const };
  if (typeof tile === "string") return { mod: definition.originOf("tile").mod, path: tile, ...source };
  const sheet = content.find(SHEET, tile.sheet);
  if (!sheet) return undefined;
  const { column, row, frames, frame_time: frameTime, variants, tinted: isTinted } = tile;
  const isJoined = Boolean(tile.joins);
  const cells = { grid: gridOf(sheet.fields), column, row, frames, frameTime, variants, isJoined, isTinted };
  return { mod: sheet.originOf("file").mod, path: sheet.fields.file, cells, ...source };
}

/** The tile that an entity has now. A PNG that is lent to it is a file of the mod that wrote the `modifies`. */
export function entityTileView(content: Content, entity: Entity): TileView | undefined {
  const { definition, fields } = entity;
  if (typeof fields.tile === "string") {
    const lender = lenderOfTile(content, entity);
    if (lender) return { mod: lender.originOf("modifies").mod, path: fields.tile };
  }
  return definition && tileView(content, definition, fields.tile);
}

/** The flag, item or status whose `modifies` has the last word on an entity's tile. */
function lenderOfTile(content: Content, entity: Entity): Definition | undefined {
  const last = operationsOn(content, entity, "tile").at(-1);
  if (!last) return undefined;
  const lenders: (Definition<{ readonly modifies?: Changes | undefined }> | undefined)[] = [
    ...entity.fields.flags.map((id) => content.find(FLAG, id)),
    ...entity.contents.equipped.map(({ definition }) => definition),
    ...[...(entity.statuses?.keys() ?? [])].map((id) => content.find(STATUS, id)),
  ];
  return lenders.findLast((lender) => lender?.fields.modifies?.["tile"] === last);
}

/** Whether a terrain's tile runs on into a neighbour. It goes by terrain alone, so a hidden door joins as its wall. */
export function isJoinedTo(terrain: Terrain, other: Terrain): boolean {
  const [own, theirs] = [terrain.fields, other.fields];
  if (terrain === other) return true;
  if (typeof own.tile !== "object") return false;
  const { sheet, column, row, joins } = own.tile;
  const cell = typeof theirs.tile === "object" ? theirs.tile : undefined;
  if (cell?.sheet === sheet && cell.column === column && cell.row === row) return true;
  if (typeof joins === "object") return joins.includes(other.id);
  const isDoor = (theirs.opens_to ?? theirs.closes_to) !== undefined;
  // The glyph tells masonry from trees, which are solid and opaque too.
  return own.solid && own.opaque && (isDoor || (theirs.solid && theirs.opaque && theirs.glyph === own.glyph));
}

/** Whether the mods bring pictures that they want seen: a sheet that says so, or a PNG of one definition. */
export const prefersTiles = memo(
  (content: Content): boolean =>
    content.all(SHEET).some(({ fields }) => fields.turns_tiles_on) ||
    ["monster", "item", "corpse", "terrain"].some((name) => {
      const kind = content.kind(name);
      return kind !== undefined && content.all(kind).some(({ fields }) => typeof fields["tile"] === "string");
    }),
);
