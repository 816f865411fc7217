import { LUA_TYPES, type TypeLookUp } from "../../formats/lua/annotated-type.ts";
import { readDescribedType, readNamedType } from "../../formats/lua/annotations.ts";
import { type WrittenType, writtenTypes } from "../../formats/lua/written-types.ts";
import { fileRole } from "../../formats/mod/mod-paths.ts";
import { sortedFiles } from "../../formats/mod/mod-source.ts";
import { quote } from "../../formats/text/wording.ts";
import { groupBy } from "../../protocol/grouping.ts";
import type { ModFiles } from "../../protocol/mods.ts";
import { namedRecords } from "../../protocol/named-records.ts";
import { type LineProblem, Mistake, warningOn } from "../../protocol/problem.ts";
import type { Schema } from "../../protocol/schema.ts";
import { didYouMean, withFewSuggestions } from "../../protocol/suggestion.ts";
import { engineDeclarations } from "../declarations.ts";

/** The stubs have such names for each event and kind. A mod's are not known until all have loaded, so these go by their ends. */
const EVENT_CLASS = /Event(Base)?$/;
const FIELDS_CLASS = /^Schema$|(Spec|Patch|Change)$/;

let engineTypes: ReadonlyMap<string, Schema> | undefined;

function typesOfEngine(): ReadonlyMap<string, Schema> {
  if (engineTypes !== undefined) return engineTypes;
  const api = engineDeclarations();
  return (engineTypes = new Map<string, Schema>([
    ...namedRecords(api).map(({ name, fields }) => [name, { type: "record", name, fields }] as const),
    ...api.classes.map(({ name }) => [name, { type: "handle", class: name }] as const),
  ]));
}

/** What the names in a mod's annotations stand for: the engine's types, and those of the mod and its dependencies. */
export class TypeNames {
  #written: ReadonlyMap<string, readonly WrittenType[]> | undefined;
  #names: readonly string[] | undefined;
  readonly #definitions = new Map<string, Schema>();

  constructor(private readonly mods: readonly ModFiles[]) {}

  /** A mod's own type may hold itself, so it is only named here. `definitionOf` spells it out. */
  readonly lookUp: TypeLookUp = (name) => {
    const own = typesOfEngine().get(name);
    if (own !== undefined) return own;
    if (this.#all.has(name) || FIELDS_CLASS.test(name)) return { type: "table", class: name };
    if (EVENT_CLASS.test(name)) return { type: "handle", class: "Event" };
    this.#names ??= [...LUA_TYPES.keys(), ...typesOfEngine().keys(), ...this.#all.keys()];
    const hint = didYouMean(name, this.#names);
    throw new Mistake(`unknown type ${quote(name)}.${hint || " Describe it with ---@class or ---@alias."}`);
  };

  /** What a mod's class or alias stands for, one step further. */
  readonly definitionOf = (name: string): Schema => {
    const schema = this.#definitions.get(name) ?? withFewSuggestions(() => this.#define(name));
    this.#definitions.set(name, schema);
    return schema;
  };

  /** What cannot be understood in the classes and aliases of one file. */
  problemsIn(bytes: Uint8Array): LineProblem[] {
    const problems: LineProblem[] = [];
    for (const type of writtenTypes(bytes)) {
      const on = (tag: string, line: number) => (message: string) =>
        void problems.push(warningOn(line, `@${tag} ${type.name}: ${message}`));
      if (type.is === "alias") readDescribedType(type.type, this.lookUp, on("alias", type.line));
      else {
        for (const parent of type.parents) readDescribedType(parent, this.lookUp, on("class", type.line));
        for (const { text, line } of type.fields) readNamedType(text, this.lookUp, on("field of", line));
      }
    }
    return problems;
  }

  /** Reading every file is left until a name is not the engine's. */
  get #all(): ReadonlyMap<string, readonly WrittenType[]> {
    return (this.#written ??= groupBy(
      this.mods.flatMap(sortedFiles).flatMap(([path, bytes]) => (fileRole(path) === "lua" ? writtenTypes(bytes) : [])),
      ({ name }) => name,
    ));
  }

  /** As in LuaLS, several `---@class` comments of one name are merged, and a class has its parents' fields. */
  #define(name: string): Schema {
    const fields = new Map<string, Schema>();
    // The loop reaches the parents that it adds.
    const family = new Set([name]);
    for (const member of family) {
      const inherited = typesOfEngine().get(member) ?? LUA_TYPES.get(member);
      if (inherited?.type === "record") addMissing(fields, Object.entries(inherited.fields));
      else if (inherited !== undefined && inherited.type !== "table") return inherited;
      for (const type of this.#all.get(member) ?? []) {
        if (type.is === "alias") return readDescribedType(type.type, this.lookUp);
        for (const parent of type.parents) family.add(parent);
        addMissing(
          fields,
          type.fields.map(({ text }) => readNamedType(text, this.lookUp)),
        );
      }
    }
    return { type: "record", name, fields: Object.fromEntries(fields) };
  }
}

function addMissing(fields: Map<string, Schema>, entries: readonly (readonly [string, Schema])[]): void {
  for (const [name, schema] of entries) if (!fields.has(name)) fields.set(name, schema);
}
