import { modOf } from "../../protocol/ids.ts";
import { Mistake } from "../../protocol/problem.ts";
import { Definition } from "../../schema/definition.ts";
import { Hook } from "../../schema/hook.ts";
import { pluralName } from "../../schema/naming.ts";
import { optional, required, t } from "../../schema/types.ts";
import { definitionType } from "../../sim/kinds/handles.ts";
import { type ApiClass, type ApiFunction, apiFunction, membersOf } from "../binding/declare.ts";
import type { Session } from "../session.ts";

const { readOnly } = membersOf<Definition>();

function isLoaded(definition: Definition, { content }: Session): boolean {
  return content.lookUp(definition.kind, definition.id) === definition;
}

export const DEFINITION: ApiClass<Definition> = {
  name: "Definition",
  doc: "A resolved definition, with every field of its kind. It is read-only, and can be kept in saved state.",
  type: Definition,
  properties: {
    id: readOnly(required(t.string(), "`mod:name`."), ({ id }) => id),
    kind: readOnly(required(t.string(), 'Such as "monster".'), ({ kind }) => kind),
    mod: readOnly(required(t.string(), "The mod that defined it."), ({ id }) => modOf(id)),
    valid: readOnly(required(t.boolean(), "False for one from a save whose mod is not loaded."), isLoaded),
  },
  methods: {},
  describe: ({ kind, id }) => `${kind} "${id}"`,
  readOnlyHint: " Change definitions with patch while mods load.",
  fields: {
    from: "definition fields",
    schemas: ({ kind }, { content }) => content.kind(kind)?.fields ?? {},
    get({ kind, fields }, name, { scripts, content, sandbox }) {
      if (name === "plural" && content.kind(kind)?.entity) return pluralName(fields);
      const value = fields[content.fieldFor(kind, name, sandbox)];
      return value instanceof Hook ? scripts.guarded(value) : value;
    },
  },
};

const kind = required(t.string(), 'The kind, such as "monster".');
const id = required(t.string(), "Its id, or its bare name.");

/** The definition that `spawn` and `give` mean by a name, which may be of any kind that can be spawned. */
export function spawnable(session: Session, what: string | Definition): Definition {
  const { content } = session;
  if (what instanceof Definition) {
    if (content.kind(what.kind)?.entity && isLoaded(what, session)) return what;
    throw new Mistake(`${what.kind} "${what.id}" cannot be spawned.`);
  }
  return content.spawnable(what, session.sandbox.callerMod());
}

export const spawnableType = t.union(t.string(), definitionType);

export const DEFS: readonly ApiFunction[] = [
  apiFunction({
    name: "defs.get",
    doc: "A definition. An unknown id is an error.",
    example: `local kobold = defs.get("monster", "base:kobold")`,
    params: { kind, id },
    returns: definitionType,
    run: (args, { content, sandbox }) =>
      content.get(
        content.namedKind(args.kind, sandbox.callerMod()),
        content.qualify(args.kind, args.id, sandbox.callerMod()),
      ),
  }),
  apiFunction({
    name: "defs.find",
    doc: "A definition by its full id, if there is one.",
    example: `local wyrm = defs.find("monster", "dragons:wyrm")`,
    params: { kind, id: required(t.string(), "`mod:name`.") },
    returns: optional(definitionType, "Nothing if there is none."),
    run: (args, { content, sandbox }) => content.find(content.namedKind(args.kind, sandbox.callerMod()), args.id),
  }),
  apiFunction({
    name: "defs.all",
    doc: "Every definition of a kind, in load order, as a read-only list.",
    example: `for _, monster in ipairs(defs.all("monster")) do print(monster.name) end`,
    params: { kind },
    returns: t.list(definitionType),
    run: (args, { content, sandbox }) => content.all(content.namedKind(args.kind, sandbox.callerMod())),
  }),
];
