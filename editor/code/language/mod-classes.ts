import { perBytes } from "../../../src/formats/text/per-bytes.ts";
import type { ApiDeclarations, ClassDeclaration } from "../../../src/protocol/declarations.ts";
import { jsonText } from "../../../src/protocol/json-text.ts";
import { annotatedType } from "./annotations.ts";
import type { Knowledge } from "./cursor.ts";
import { luaFilesOf, modsInReach, type EditedFile } from "./edited-file.ts";

interface Written {
  readonly name: string;
  readonly fields: readonly { readonly name: string; readonly type: string; readonly doc: string }[];
}

const CLASS = /^[ \t]*--- *@class +([\w.]+).*((?:\n[ \t]*--- *@field .*)*)/gm;
/** A type ends at the first space that is outside its brackets. */
const FIELD = /@field +(\w+)(\??) +((?:<[^>\n]*>|\{[^}\n]*\}|\([^)\n]*\)(?:: )?|\S)+) *(.*)/g;

const writtenIn = perBytes((text): Written[] =>
  Array.from(text.matchAll(CLASS), ([, name = "", lines = ""]) => ({
    name,
    fields: Array.from(lines.matchAll(FIELD), ([, key = "", optional, type, doc = ""]) => ({
      name: key,
      type: `${type}${optional}`,
      doc,
    })),
  })),
);

/** Other caches are keyed by the `api` object, so it is reused until the classes change. */
const widened = new WeakMap<ApiDeclarations, { readonly key: string; readonly api: ApiDeclarations }>();

/** What is known in one file of a mod: the API gains the `---@class` comments of that mod and its dependencies. */
export function within(known: Knowledge, edited: EditedFile): Knowledge {
  const written = modsInReach(edited)
    .flatMap((mod) => luaFilesOf(edited, mod))
    .flatMap(({ bytes }) => writtenIn(bytes));
  const key = jsonText(written);
  let kept = widened.get(known.api);
  if (kept?.key !== key) widened.set(known.api, (kept = { key, api: withClasses(known.api, written) }));
  return { ...known, api: kept.api, edited };
}

/** As in LuaLS, several `---@class` comments of one name are merged. */
function withClasses(api: ApiDeclarations, written: readonly Written[]): ApiDeclarations {
  const classes = new Map<string, ClassDeclaration>(api.classes.map((declared) => [declared.name, declared]));
  const isClass = (name: string): boolean => classes.has(name) || written.some((other) => other.name === name);
  for (const { name, fields } of written) {
    const earlier = classes.get(name) ?? { name, doc: "", methods: [], properties: [] };
    const added = fields.map(({ type, ...field }) => ({
      ...field,
      schema: annotatedType(type, isClass),
      writable: true,
    }));
    classes.set(name, { ...earlier, properties: [...earlier.properties, ...added], isOpen: true });
  }
  return { ...api, classes: [...classes.values()] };
}
