import { optional, required, t } from "../../schema/types.ts";
import { type ApiFunction, apiFunction } from "../binding/declare.ts";

const id = required(t.string(), "The mod's id.");

export const MODS: readonly ApiFunction[] = [
  apiFunction({
    name: "mods.has",
    doc: "Whether a mod is among those loaded. To name its ids, also list it under `optionalDependencies`.",
    example: `if mods.has("ember") then print("warmer already") end`,
    params: { id },
    returns: t.boolean(),
    run: (args, { versions }) => versions.has(args.id),
  }),
  apiFunction({
    name: "mods.version",
    doc: "The version of a loaded mod.",
    example: `print(mods.version("base"))`,
    params: { id },
    returns: optional(t.string(), "Nothing if it is not loaded."),
    run: (args, { versions }) => versions.get(args.id),
  }),
  apiFunction({
    name: "register_metatable",
    doc: "Names a metatable, so that saved tables keep it even if you rename its variable or move it to another file. Returns it.",
    example: `local Quest = register_metatable("Quest", {})
Quest.__index = Quest`,
    when: "loading",
    params: {
      name: required(t.string(), "A name of this mod's own, which must never change."),
      metatable: required(t.table(), "The metatable."),
    },
    returns: t.table(),
    run({ name, metatable }, { sandbox, contributions, loadingMod }) {
      contributions.count(loadingMod);
      if (sandbox.isTable(metatable)) sandbox.registerMetatable(`${sandbox.callerMod()}:${name}`, metatable);
      return metatable;
    },
  }),
  apiFunction({
    name: "cache",
    doc: "Makes a table for what can be worked out again. No save holds it, an edit empties it, and a panel may write to it.",
    example: `local undead = cache()`,
    returns: t.table(),
    run: (_, { sandbox }) => sandbox.newCache(),
  }),
];
