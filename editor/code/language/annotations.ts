import type { TypeLookUp } from "../../../src/formats/lua/annotated-type.ts";
import type { ApiDeclarations } from "../../../src/protocol/declarations.ts";
import { memo } from "../../../src/protocol/memo.ts";
import { namedRecords } from "../../../src/protocol/named-records.ts";

const recordsOf = memo((api: ApiDeclarations) => new Map(namedRecords(api).map(({ name, fields }) => [name, fields])));

/** What the names in annotations stand for. One that is neither a class nor a record of the API is `any`. */
export function typesIn(
  api: ApiDeclarations,
  isClass = (name: string): boolean => api.classes.some((declared) => declared.name === name),
): TypeLookUp {
  return (name) => {
    if (isClass(name)) return { type: "handle", class: name };
    const fields = recordsOf(api).get(name);
    return fields === undefined ? { type: "any" } : { type: "record", name, fields };
  };
}
