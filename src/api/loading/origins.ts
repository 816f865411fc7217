import type { FieldLayer } from "../../packs/contributions.ts";
import { modOrigin, type Origin } from "../../protocol/problem.ts";
import type { Session } from "../session.ts";

/**
 * The line that something is credited to while mods load. It is always in the loading mod, also when that mod goes
 * through a function of one of its dependencies.
 */
export function loadingOrigin({ sandbox, loadingMod }: Session, table?: object): Origin {
  const candidates = [sandbox.callerOrigin(), sandbox.isTable(table) ? sandbox.tableOrigin(table) : undefined];
  return candidates.find((origin) => origin?.mod === loadingMod) ?? modOrigin(loadingMod);
}

/** A table of fields as it is now, counted against the loading mod's limit. `holder` says what it is for. */
export function layerOf(session: Session, table: object, holder: string): FieldLayer {
  const origin = loadingOrigin(session, table);
  session.contributions.count(origin.mod);
  return { origin, given: session.bridge.capture(table, session.loadingMod, holder) };
}
