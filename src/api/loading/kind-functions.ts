import { required, t } from "../../schema/types.ts";
import { type ApiFunction, apiFunction } from "../binding/declare.ts";
import { layerOf, loadingOrigin } from "./origins.ts";

const spec = required(t.table(), "The fields.");

/** `define.KIND` or `patch.KIND`. Each is made when it is first named, since mods declare kinds too. */
export function kindFunction(namespace: "define" | "patch", kind: string): ApiFunction {
  return apiFunction({
    name: `${namespace}.${kind}`,
    doc: "",
    example: "",
    when: "loading",
    params: { name: required(t.string(), "Its name or id."), spec },
    run({ name, spec: fields }, session) {
      const { contributions, bridge } = session;
      if (namespace === "patch")
        return void contributions.patches.push({
          kind,
          target: name,
          ...layerOf(session, fields, `patch ${kind} ${name}`),
        });
      const origin = loadingOrigin(session, fields);
      return contributions.define(name, {
        kind,
        origin,
        given: bridge.capture(fields, session.loadingMod, `${kind} ${name}`),
      });
    },
  });
}
