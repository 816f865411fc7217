import type { LuaValue } from "../lua/values.ts";
import { Mistake } from "../protocol/problem.ts";
import { didYouMean } from "../protocol/suggestion.ts";
import { bindClass, bindFunction } from "./binding/bind.ts";
import type { ApiFunction } from "./binding/declare.ts";
import { kindFunction } from "./loading/kind-functions.ts";
import { WorldHandle } from "./play/world.ts";
import type { Session } from "./session.ts";
import { CLASSES, FUNCTIONS, NAMESPACES } from "./surface.ts";

/** Binds the whole API to a session, and gives the globals that all its mods share. */
export function bindApi(session: Session): Map<string, LuaValue> {
  const { sandbox, bridge } = session;
  for (const api of CLASSES) {
    sandbox.addClass(api.type, bindClass(session, api));
    bridge.classNames.set(api.type, api.name);
  }

  const world = new WorldHandle();
  const globals = new Map<string, LuaValue>([["world", world], ...boundWithin(session, "")]);
  session.globalHandles.set("world", world);
  for (const { name } of NAMESPACES) {
    const namespace = namespaceOf(session, name);
    globals.set(name, namespace);
    session.globalHandles.set(name, namespace);
  }
  return globals;
}

function bound(session: Session, fn: ApiFunction): LuaValue {
  return session.sandbox[fn.waits ? "wrapSuspending" : "wrap"](fn.name, bindFunction(session, fn));
}

/** The functions whose names are this prefix and one more word, by that word. */
function boundWithin(session: Session, prefix: string): Map<string, LuaValue> {
  const members = FUNCTIONS.filter(({ name }) => name.slice(0, name.indexOf(".") + 1) === prefix);
  return new Map(members.map((fn) => [fn.name.slice(prefix.length), bound(session, fn)]));
}

/** A handle and not a table, so that a misspelt member is an error with a suggestion. */
function namespaceOf(session: Session, name: string): object {
  const functions = boundWithin(session, `${name}.`);
  const hasKinds = name === "define" || name === "patch";
  const bindMissing = (key: string): LuaValue => {
    const { kinds } = session.contributions;
    if (hasKinds && kinds.has(key)) return bound(session, kindFunction(name, key));
    const hint = hasKinds
      ? didYouMean(key, [...kinds.keys(), ...functions.keys()]) || " A mod can add one with declare.kind."
      : didYouMean(key, functions.keys());
    throw new Mistake(`there is no ${name}.${key}.${hint}`);
  };
  class Namespace {
    readonly name = name;
  }
  session.sandbox.addClass(Namespace, {
    name: hasKinds ? "KindTable" : name,
    methods: new Map(),
    get: (_, key) => functions.get(key) ?? functions.set(key, bindMissing(key)).get(key),
    set() {
      throw new Mistake(`"${name}" is read-only.`);
    },
    keys: hasKinds ? undefined : () => [...functions.keys()],
    describe: () => name,
  });
  return new Namespace();
}
