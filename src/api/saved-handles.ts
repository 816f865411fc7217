import { Random } from "../grid/random.ts";
import type { HandleCodec } from "../lua/contract.ts";
import type { LuaValue } from "../lua/values.ts";
import { memo } from "../protocol/memo.ts";
import { catchMistake, Mistake } from "../protocol/problem.ts";
import { Action } from "../sim/actions/action.ts";
import { GameEvent } from "../sim/events.ts";
import { ENGINE_EVENTS } from "../sim/kinds/events.ts";
import { handleName } from "../sim/snapshot/handles.ts";
import { GUARDED } from "./hook-runner.ts";
import { ACT } from "./play/act.ts";
import { modEvents } from "./play/events.ts";
import type { Session } from "./session.ts";

/** Finds the world's handles by their names, and follows a mod that has a new id. */
interface Finder {
  handle(name: string): object | undefined;
  renameMod(mod: string): string;
}

const globalNames = memo(
  ({ globalHandles }: Session) => new Map([...globalHandles].map(([name, host]) => [host, `global ${name}`])),
);

/** How a save holds everything of the host's that Lua can keep. Without a `finder` it is only for saving. */
export function handleCodec(session: Session, finder?: Finder): HandleCodec {
  return {
    name(host) {
      const world = session.currentWorld;
      if (!(host instanceof Random)) return handleName(world, host) ?? globalNames(session).get(host);
      const [name] = [...(world?.streams.byName ?? [])].find(([, stream]) => stream === host) ?? [];
      return name?.startsWith("mod ") ? `stream ${name.slice(4)}` : undefined;
    },
    isOfWorld: (name) => !name.startsWith("definition ") && !name.startsWith("global "),
    recipe(host) {
      if (host instanceof Action)
        return host.maker === undefined ? undefined : { name: host.maker, parts: Object.freeze({ ...host.args }) };
      if (!(host instanceof GameEvent)) return undefined;
      const { type, values } = host as GameEvent;
      return {
        name: `event ${type.name}`,
        parts: Object.freeze(Object.fromEntries(Object.keys(type.fields).map((key) => [key, values[key]]))),
      };
    },
    find(name, parts) {
      const [sort, rest = ""] = name.split(" ");
      if (sort === "global") return session.globalHandles.get(rest);
      if (sort === "stream") return session.currentWorld?.streams.get(`mod ${finder?.renameMod(rest) ?? rest}`);
      if (sort === "event") return eventOf(session, rest, parts);
      if (name !== GUARDED) return name.startsWith("act.") ? actionOf(session, name, parts) : finder?.handle(name);
      const hook = session.bridge.hook(parts);
      return hook && session.scripts.guarded(hook);
    },
  };
}

function eventOf({ content, sandbox }: Session, name: string, parts: LuaValue): GameEvent | undefined {
  const type = [...ENGINE_EVENTS, ...modEvents(content)].find((event) => event.name === name);
  if (type === undefined || !sandbox.isTable(parts)) return undefined;
  return new GameEvent(type, Object.fromEntries(Object.keys(type.fields).map((key) => [key, sandbox.get(parts, key)])));
}

/** Its arguments are checked again, as the code may have changed and a save may hold anything. */
function actionOf(session: Session, name: string, parts: LuaValue): Action | undefined {
  const make = ACT.find((fn) => fn.name === name);
  if (make === undefined || !session.sandbox.isTable(parts)) return undefined;
  const action = catchMistake(() => make.run(session.checkFields(make.params ?? {}, parts, name), session));
  return action instanceof Mistake || !(action instanceof Action) ? undefined : action;
}
