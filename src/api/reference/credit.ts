import type { ApiDeclarations, KindDeclaration } from "../../protocol/declarations.ts";

/** Marks the kinds and fields that `mod` added to the engine's own, since a game without that mod lacks them. */
export function withCredit(api: ApiDeclarations, engine: ApiDeclarations, mod: string): ApiDeclarations {
  const credited = (doc = ""): string => `${doc} Declared by \`${mod}\`.`;
  const kinds = api.kinds.map((kind): KindDeclaration => {
    const original = engine.kinds.find(({ name }) => name === kind.name);
    if (original === undefined) return { ...kind, doc: credited(kind.doc) };
    const fields = Object.entries(kind.fields).map(
      ([name, schema]) =>
        [name, Object.hasOwn(original.fields, name) ? schema : { ...schema, doc: credited(schema.doc) }] as const,
    );
    return { ...kind, fields: Object.fromEntries(fields) };
  });
  return { ...api, kinds };
}
