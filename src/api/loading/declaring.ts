import { META_FIELDS } from "../../packs/resolver.ts";
import { Mistake } from "../../protocol/problem.ts";
import { assertFieldNames } from "../../schema/check.ts";
import { Given } from "../../schema/given.ts";
import { defaulted, optional, required, t } from "../../schema/types.ts";
import { ENGINE_FIELDS } from "../../sim/kinds/entity.ts";
import { type ApiFunction, apiFunction } from "../binding/declare.ts";
import { DEFINITION } from "../play/definitions.ts";
import { ENTITY } from "../play/entity.ts";
import type { Session } from "../session.ts";
import { layerOf } from "./origins.ts";

const kindName = required(t.string(), 'The kind, such as "monster".');

function declareField(session: Session, kind: string, name: string, schema: object, mayBeRequired: boolean): void {
  const { entity } = session.contributions.kind(kind);
  const taken = [
    META_FIELDS,
    DEFINITION.properties,
    DEFINITION.methods,
    ...(entity ? [ENGINE_FIELDS, ENTITY.properties, ENTITY.methods] : []),
  ];
  assertFieldNames({ [name]: true });
  if (taken.some((names) => Object.hasOwn(names, name))) {
    throw new Mistake(
      `"${name}" has a meaning in the engine, so ${kind} cannot have it as a new field. Choose another name.`,
    );
  }
  const { origin, given } = layerOf(session, schema, `field ${kind}.${name}`);
  const named = new Map(given.named);
  // Other mods' definitions know nothing of a field that is added to their kind, so they cannot be made to give it.
  if (!named.has("default") && !(mayBeRequired && named.get("optional") !== true)) named.set("optional", true);
  session.contributions.fields.push({ kind, name, origin, given: new Given(given.list, named, given.originOf) });
}

export const DECLARING: readonly ApiFunction[] = [
  apiFunction({
    name: "declare.field",
    doc: "Adds a field to a kind, with its checks and completion. Without a default it is optional.",
    example: `declare.field("monster", "courage", { type = "integer", default = 5, min = 0, max = 10 })`,
    when: "loading",
    params: {
      kind: kindName,
      name: required(t.string(), "The field's name."),
      schema: required(t.table(), "Its type, default and doc, and its `section` and `order` in the bestiary's form."),
    },
    run: ({ kind, name, schema }, session) => declareField(session, kind, name, schema, false),
  }),
  apiFunction({
    name: "declare.kind",
    doc: "Adds a whole kind of definition, and with it `define.NAME` and `patch.NAME`.",
    example: `declare.kind("rune", { doc = "A word of power.", fields = { power = { type = "integer", default = 1 } } })`,
    when: "loading",
    params: {
      name: required(t.string(), "The kind's name, in lower case."),
      spec: required(
        t.record(
          {
            doc: defaulted(t.string(), "", "One line that says what it is."),
            example: defaulted(t.string(), "", "Lua that defines one."),
            entity: defaulted(t.boolean(), false, "It can be spawned, and has the fields of a monster and of an item."),
            fields: optional(
              t.map(t.table()),
              "The type of each field. One with no default is required unless `optional`.",
            ),
          },
          "KindSpec",
        ),
        "What it is like.",
      ),
    },
    run({ name, spec: { doc, example, entity, fields = {} } }, session) {
      if (!/^[a-z][a-z0-9_]{0,39}$/.test(name) || name === "each" || name === "placeholder") {
        throw new Mistake(`"${name}" cannot name a kind. Use lower-case letters, digits and "_".`);
      }
      session.contributions.count(session.loadingMod);
      session.contributions.declareKind(
        { name, doc, example, entity, fields: entity ? ENGINE_FIELDS : {} },
        session.loadingMod,
      );
      for (const [field, schema] of Object.entries(fields)) declareField(session, name, field, schema, true);
      return undefined;
    },
  }),
  apiFunction({
    name: "declare.defaults",
    doc: "Gives the values that a kind's definitions start from, in this mod and in those that depend on it.",
    example: `declare.defaults("monster", { sight = 6 })`,
    when: "loading",
    params: { kind: kindName, fields: required(t.table(), "The values.") },
    run({ kind, fields }, session) {
      const { contributions } = session;
      contributions.defaults.push({
        kind: contributions.kind(kind).name,
        ...layerOf(session, fields, `defaults ${kind}`),
      });
    },
  }),
];
