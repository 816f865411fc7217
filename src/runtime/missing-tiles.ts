import { type MediaSource, whyMissing } from "../formats/mod/missing-media.ts";
import { isPicturePath } from "../formats/mod/mod-paths.ts";
import type { PngOutline } from "../formats/picture/png-chunks.ts";
import { cellsProblem, gridOf, gridSize } from "../formats/picture/sheet-grid.ts";
import { checkPicture } from "../formats/picture/tile.ts";
import type { Catalogue } from "../packs/catalogue.ts";
import { formatOrigin, type Origin, type Problem, problemAt } from "../protocol/problem.ts";
import type { Definition, Kind } from "../schema/definition.ts";
import type { Changes } from "../schema/types.ts";
import { SHEET, type Tile } from "../sim/kinds/sheet.ts";
import { tileView } from "../sim/view/tiles.ts";

/** Warns of each sheet and each `tile` that cannot be drawn. No pixel is unpacked for this. */
export function missingTiles(catalogue: Catalogue, sourceOf: (mod: string) => MediaSource): Problem[] {
  // Children inherit a tile with its line, which is to be marked once.
  const warnings = new Map<string, Problem>();
  const warn = (origin: Origin, message: string): undefined =>
    void warnings.set(`${formatOrigin(origin)} ${message}`, problemAt(origin, message, "warning"));

  function pictureAt(origin: Origin, path: string, use: "tile" | "sheet"): PngOutline | undefined {
    const source = sourceOf(origin.mod);
    const bytes = isPicturePath(path) ? source.files.get(path) : undefined;
    if (!bytes) return warn(origin, whyMissing("picture", path, source));
    const picture = checkPicture(bytes, use);
    return "problem" in picture ? warn(origin, `"${path}" ${picture.problem}`) : picture;
  }

  const sheets = new Map<string, PngOutline>();
  for (const sheet of catalogue.all(SHEET)) {
    const [{ file }, grid] = [sheet.fields, gridOf(sheet.fields)];
    const picture = pictureAt(sheet.originOf("file"), file, "sheet");
    if (!picture) continue;
    const { column, row } = gridSize(grid, picture);
    const sizes = `${picture.width}×${picture.height}, which holds no cell of ${grid.width}×${grid.height}`;
    if (column * row === 0) warn(sheet.originOf("size"), `"${file}" is ${sizes}.`);
    else sheets.set(sheet.id, picture);
  }

  function checkTile(definition: Definition, tile: Tile, origin: Origin): void {
    if (typeof tile === "string") return void pictureAt(origin, tile, "tile");
    if (tile.joins && definition.kind !== "terrain") warn(origin, '"joins" works only on terrain.');
    const [picture, cells] = [sheets.get(tile.sheet), tileView(catalogue, definition, tile)?.cells];
    const problem = picture && cells && cellsProblem(cells, picture);
    if (problem !== undefined) warn(origin, `the sheet "${tile.sheet}" ${problem}`);
  }

  for (const { kind, list } of catalogue.byKind.values()) {
    for (const definition of list) {
      for (const [field, tile] of tilesOf(kind, definition))
        if (tile) checkTile(definition, tile, definition.originOf(field));
    }
  }
  return [...warnings.values()];
}

/** A definition's own tile, and the one that it lends as a status or an item does, by the field that gives each. */
function tilesOf(kind: Kind, { fields }: Definition): [field: string, tile: Tile | false | undefined][] {
  const { modifies } = kind.fields;
  const isDrawn = kind.entity || kind.name === "terrain";
  const lends = modifies?.type === "changes" && modifies.kind === "monster";
  // The casts are safe: loading has held both fields to these schemas.
  return [
    ["tile", isDrawn && (fields["tile"] as Tile | undefined)],
    ["modifies", lends && ((fields["modifies"] as Changes | undefined)?.["tile"]?.set as Tile | false | undefined)],
  ];
}
