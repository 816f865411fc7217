import type { StartOptions } from "../../src/protocol/command.ts";
import type { ModSet } from "../../src/protocol/mods.ts";
import { navigate } from "../ui/route.ts";

interface NewGame {
  readonly mods: ModSet;
  readonly start: StartOptions;
}

let waiting: NewGame | undefined;

/** TEMPORARY: the shell passes it to `createMapsView`. Opens Play on a new game. `mods` must include every dependency. Other games are kept. */
export function playGame(mods: ModSet, start: StartOptions): void {
  waiting = { mods, start };
  navigate("play");
}

export function takeHandedOver(): NewGame | undefined {
  const taken = waiting;
  waiting = undefined;
  return taken;
}
