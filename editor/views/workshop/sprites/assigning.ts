import { ENTRY_FILE, fieldState } from "../../../../src/formats/editing/field-site.ts";
import { sameJson } from "../../../../src/formats/editing/json.ts";
import { writeField, writeStatement } from "../../../../src/formats/editing/write-field.ts";
import { writeLuaLiteral } from "../../../../src/formats/lua/lua-writer.ts";
import { nameOfFile } from "../../../../src/formats/mod/mod-paths.ts";
import { bareName } from "../../../../src/protocol/ids.ts";
import type { SheetGrid } from "../../../../src/protocol/look.ts";
import type { ModFiles } from "../../../../src/protocol/mods.ts";
import { Mistake } from "../../../../src/protocol/problem.ts";
import { sameFile } from "../../../project/drafts/file-address.ts";
import { firstFree } from "../../../ui/first-free.ts";
import { notify } from "../../../ui/notices.tsx";
import { loadCatalogue } from "../bestiary/catalogue.ts";
import { dependenciesFor } from "../bestiary/form-edits.ts";
import { refuse, type SheetEditing } from "./sheet-editing.ts";
import { fieldsFor, presentOptions, type SheetUse, type TileOptions } from "./tile-options.ts";

/**
 * Writes the chosen cell as a definition's `tile`, and `define.sheet` if need be, as one action that can be undone.
 * All but the `changed` options stay as they are. True if it wrote.
 */
export async function assignTile(
  editing: SheetEditing,
  kind: string,
  id: string,
  changed: Partial<TileOptions>,
  use: SheetUse,
): Promise<boolean | undefined> {
  const { workshop } = editing;
  const { project, preview } = workshop;
  const [file, grid, place] = [editing.file.peek(), editing.grid.peek(), editing.place.peek()];
  // Otherwise a sheet that was defined a moment ago would be defined again.
  await workshop.catchUp();
  const [catalogue] = await Promise.all([loadCatalogue(preview, kind, id), editing.refresh()]);
  const [draft, subject, schema] = [project.workspace.draft.peek(), catalogue?.subject, catalogue?.kind.fields["tile"]];
  if (!draft || !file || !place) return false;
  if (workshop.isBroken.peek() || !catalogue?.loaded) return refuse("The draft has an error. Mend that first.");
  if (!subject || !schema) return refuse(`There is no longer a ${kind} "${id}".`);

  const sheets = editing.sheets.peek();
  const known = sheets.find((sheet) => sameFile(sheet.file, file) && sameJson({ ...sheet.grid }, { ...grid }));
  if (!known && file.source !== draft.key)
    return refuse(`${file.path} is another mod's, and no loaded sheet cuts it this way. Drop a copy on your draft.`);
  // A name that a dependency has is left to it, as the draft may use that one by its bare name.
  const name = firstFree(nameOfFile(file.path), (wanted) => sheets.some((sheet) => bareName(sheet.id) === wanted));
  const { site, below } = fieldState(subject, "tile", schema);
  const present = subject.definition.fields["tile"];
  const wanted = {
    sheet: known?.id ?? `${draft.name}:${name}`,
    ...place,
    ...fieldsFor(present, { ...presentOptions(present, use), ...changed }),
  };

  let changes: ModFiles;
  try {
    const defined = known ? new Map() : writeStatement(draft.files, sheetStatement(name, file.path, grid));
    const files = new Map([...draft.files, ...defined]);
    changes = new Map([...defined, ...writeField(files, subject, site, { field: "tile", schema, wanted, below })]);
  } catch (error) {
    if (!(error instanceof Mistake)) throw error;
    return refuse(error.message);
  }
  workshop.tiles.areShown.value = true;
  if (changes.size === 0) return void notify({ topic: "sprites", text: `${bareName(id)} has that tile already.` });
  const where = "file" in site ? site.file : ENTRY_FILE;
  const all = new Map([...changes, ...dependenciesFor(project, preview, draft, [id, wanted])]);
  return project.actions.changeFiles(`Gave ${bareName(id)} a tile, in ${where}.`, draft.key, all);
}

function sheetStatement(name: string, file: string, { width, height, margin, spacing }: SheetGrid): string {
  const sides = width === height ? { size: width } : { width, height };
  const fields = Object.entries({ file, ...sides, margin, spacing }).filter(([, value]) => value !== 0);
  return `define.sheet(${writeLuaLiteral(name)}, ${writeLuaLiteral(Object.fromEntries(fields))})`;
}
