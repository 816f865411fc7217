import type { LuaValue } from "../lua/values.ts";
import { Mistake } from "../protocol/problem.ts";
import { didYouMean } from "../protocol/suggestion.ts";
import { bindClass, bindFunction } from "./binding/bind.ts";
import { KindTable, kindTableClass } from "./loading/kind-tables.ts";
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
  sandbox.addClass(KindTable, kindTableClass(session));

  const members = new Map(NAMESPACES.map(({ name }) => [name, new Map<string, LuaValue>()]));
  const globals = new Map<string, LuaValue>([["world", new WorldHandle()]]);
  for (const fn of FUNCTIONS) {
    const [first = "", second] = fn.name.split(".");
    (second === undefined ? globals : members.get(first))?.set(
      second ?? first,
      sandbox.wrap(fn.name, bindFunction(session, fn)),
    );
  }
  for (const [name, functions] of members) {
    globals.set(
      name,
      name === "define" || name === "patch" ? new KindTable(name, functions) : namespaceOf(session, name, functions),
    );
  }
  return globals;
}

/** A handle and not a table, so that a misspelt member is an error with a suggestion. */
function namespaceOf({ sandbox }: Session, name: string, functions: ReadonlyMap<string, LuaValue>): object {
  class Namespace {
    readonly name = name;
  }
  sandbox.addClass(Namespace, {
    name,
    methods: new Map(),
    get(_, key) {
      const member = functions.get(key);
      if (member === undefined) throw new Mistake(`there is no ${name}.${key}.${didYouMean(key, functions.keys())}`);
      return member;
    },
    set() {
      throw new Mistake(`"${name}" is read-only.`);
    },
    keys: () => [...functions.keys()],
    describe: () => name,
  });
  return new Namespace();
}
