import { withDependency } from "../../../../src/formats/editing/dependency.ts";
import { fieldState, type Subject } from "../../../../src/formats/editing/field-site.ts";
import { writeField, writeStatement } from "../../../../src/formats/editing/write-field.ts";
import { writeLuaLiteral } from "../../../../src/formats/lua/lua-writer.ts";
import { MANIFEST_PATH } from "../../../../src/formats/mod/mod-paths.ts";
import { encodeText } from "../../../../src/formats/text/text.ts";
import { modOf } from "../../../../src/protocol/ids.ts";
import type { ModFiles } from "../../../../src/protocol/mods.ts";
import { Mistake } from "../../../../src/protocol/problem.ts";
import type { Schemas } from "../../../../src/protocol/schema.ts";
import { fileText } from "../../../project/drafts/sources.ts";
import { notify } from "../../../ui/notices.tsx";
import type { Workshop } from "../state/workshop.ts";
import type { Values } from "./sound-list.ts";

/** The files that change when several fields do: the draft's own definition is edited, and another mod's patched. */
export function writeFields(files: ModFiles, subject: Subject, schemas: Schemas, values: Values): ModFiles {
  let written: ModFiles = new Map();
  for (const [field, schema] of Object.entries(schemas)) {
    const wanted = values[field];
    if (wanted === undefined) continue;
    const { site, below } = fieldState(subject, field, schema);
    const changed = writeField(new Map([...files, ...written]), subject, site, { field, schema, wanted, below });
    written = new Map([...written, ...changed]);
  }
  return written;
}

/** Leaves out the fields that have their defaults. */
export function writeDefinition(files: ModFiles, name: string, schemas: Schemas, values: Values): ModFiles {
  const lines = Object.entries(schemas).flatMap(([field, schema]) => {
    const value = values[field];
    return value === undefined || value === schema.default ? [] : `  ${field} = ${writeLuaLiteral(value)},\n`;
  });
  return writeStatement(files, `define.sound(${writeLuaLiteral(name)}, {\n${lines.join("")}})`);
}

/** Changes the draft in one step that Undo takes back, and has it depend on the mod of `id`. False if refused. */
export function saveSound(workshop: Workshop, id: string, write: (files: ModFiles) => ModFiles): boolean {
  const { project, preview } = workshop;
  const draft = project.workspace.draft.peek();
  if (!draft) return false;
  try {
    const changes = new Map(write(draft.files));
    const mods = preview.running.peek()?.mods ?? [];
    const owner = mods.find(({ name }) => name === modOf(id));
    const before = fileText(draft, MANIFEST_PATH);
    const manifest = withDependency(draft.name, before, owner, mods);
    if (manifest !== before) changes.set(MANIFEST_PATH, encodeText(manifest));
    if (changes.size === 0) return true;
    return project.actions.changeFiles(`Saved ${id} in ${[...changes.keys()].join(" and ")}.`, draft.key, changes);
  } catch (error) {
    if (!(error instanceof Mistake)) throw error;
    notify({ tone: "error", topic: "form", text: `Nothing was changed. ${error.message}` });
    return false;
  }
}
