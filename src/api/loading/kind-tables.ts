import type { HandleClass } from "../../lua/contract.ts";
import type { LuaFunction, LuaValue } from "../../lua/values.ts";
import { Mistake } from "../../protocol/problem.ts";
import { didYouMean } from "../../protocol/suggestion.ts";
import { required, t } from "../../schema/types.ts";
import { bindFunction } from "../binding/bind.ts";
import { type ApiFunction, apiFunction } from "../binding/declare.ts";
import type { Session } from "../session.ts";
import { layerOf, loadingOrigin } from "./origins.ts";

/** `define` or `patch`: a global with one function for each kind, the kinds that mods declare too. */
export class KindTable {
  constructor(
    readonly name: "define" | "patch",
    /** Those bound so far. */
    readonly functions: Map<string, LuaValue>,
  ) {}
}

const spec = required(t.table(), "The fields.");

function functionFor(table: KindTable["name"], kind: string): ApiFunction {
  return apiFunction({
    name: `${table}.${kind}`,
    doc: "",
    example: "",
    when: "loading",
    params: { name: required(t.string(), "Its name or id."), spec },
    run({ name, spec: fields }, session) {
      const { contributions, bridge } = session;
      if (table === "patch")
        return void contributions.patches.push({ kind, target: name, ...layerOf(session, fields) });
      return contributions.define(name, {
        kind,
        origin: loadingOrigin(session, fields),
        given: bridge.capture(fields),
      });
    },
  });
}

export function kindTableClass(session: Session): HandleClass<KindTable> {
  const bind = (table: KindTable, kind: string): LuaFunction => {
    const { kinds } = session.contributions;
    if (kinds.has(kind))
      return session.sandbox.wrap(`${table.name}.${kind}`, bindFunction(session, functionFor(table.name, kind)));
    const hint =
      didYouMean(kind, [...kinds.keys(), ...table.functions.keys()]) || " A mod can add one with declare.kind.";
    throw new Mistake(`there is no ${table.name}.${kind}.${hint}`);
  };
  return {
    name: "KindTable",
    methods: new Map(),
    get(table, key) {
      if (!table.functions.has(key)) table.functions.set(key, bind(table, key));
      return table.functions.get(key);
    },
    set(table) {
      throw new Mistake(`"${table.name}" is read-only.`);
    },
    describe: (table) => table.name,
  };
}
