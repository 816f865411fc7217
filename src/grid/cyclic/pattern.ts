import type { Gate } from "../../protocol/level-graph.ts";
import { findTrap, type ZoneLink, zonesFrom } from "../traps.ts";

export interface Barrier {
  readonly gate: Gate;
  readonly lock?: string;
  /** It lets one through towards the start, and not away from it. */
  readonly isBack?: boolean;
}

export interface Contents<Thing> {
  /** The lock whose key is here. */
  readonly key?: string | undefined;
  readonly thing?: Thing | undefined;
}

/** A passage, and the room that it leads to. */
export interface Leg<Thing> {
  readonly barrier?: Barrier | undefined;
  readonly holds?: Contents<Thing> | undefined;
}

/** Two arcs lead from a start to a room where they meet, and `beyond` from there to the goal. No last room holds anything. */
export interface Pattern<Thing> {
  readonly name: string;
  readonly weight: number;
  readonly nests: boolean;
  readonly hosts: boolean;
  readonly short: readonly Leg<Thing>[];
  readonly long: readonly Leg<Thing>[];
  readonly beyond: readonly Leg<Thing>[];
}

const START = 0;
const MEETING = 1;

interface Passage {
  readonly from: number;
  readonly to: number;
  readonly barrier: Barrier | undefined;
  readonly arc: string;
}

/**
 * What is wrong with a pattern, as a sentence. A player may drop a key anywhere, and may never find a hidden door, so no
 * way back counts on either. Each cycle is entered and left by one room, so sound patterns make a sound level.
 */
export function flawOf(pattern: Pattern<unknown>): string | undefined {
  const { keys, passages, goal } = roomsOf(pattern);
  const locks = passages.flatMap(({ barrier }) => barrier?.lock ?? []);
  const keyless = locks.find((lock) => !keys.includes(lock));
  if (keyless !== undefined) return `has ${called("lock", keyless)} with no key. Add the key before it.`;
  const idle = keys.find((key) => key !== undefined && !locks.includes(key));
  if (idle !== undefined) return `has ${called("key", idle)} that opens nothing. Add its lock, or take it out.`;

  const plain = passages.filter(({ barrier }) => barrier?.gate !== "hidden");
  const linksOf = (some: readonly Passage[]): ZoneLink[][] => keys.map((_, room) => some.flatMap(leaving(room)));
  const keysIn = (room: number): { opens: string }[] => [keys[room] ?? []].flat().map((opens) => ({ opens }));
  for (const [some, unless] of [[passages, ""] as const, [plain, " without finding a hidden door"] as const]) {
    const reached = zonesFrom({ links: linksOf(some), keysIn }, START);
    const lost = keys.find((key, room) => key !== undefined && !reached.has(room));
    if (lost !== undefined)
      return `cannot be finished: ${called("key", lost)} cannot be had${unless || " before its lock"}. Move the key.`;
    if (!reached.has(goal)) return `cannot be finished: no way leads to its goal${unless}. Open one of the arcs.`;
    if (some === passages && reached.size < keys.length)
      return "has a room that nobody can enter. Turn round or take out a one-way way or a short cut.";
  }

  const comesFrom = keys.map((_, room) =>
    passages.flatMap(({ from, to, barrier }) =>
      to === room ? from : from === room && barrier?.gate !== "one_way" ? to : [],
    ),
  );
  const drops = passages.filter(({ barrier }) => barrier?.gate === "one_way");
  const trap = findTrap({ links: linksOf(plain), keysIn: () => [] }, comesFrom, START, drops);
  return (
    trap &&
    `could trap a player beyond the one-way way in "${trap.arc}". Leave a way back that needs no key and no hidden door.`
  );
}

function called(what: "lock" | "key", name: string): string {
  return name === "" ? `a ${what}` : `the ${what} "${name}"`;
}

function leaving(room: number): (passage: Passage) => ZoneLink | [] {
  return ({ from, to, barrier }) => {
    if (from === room) return { to, lock: barrier?.lock };
    const isDirected = barrier?.gate === "one_way" || barrier?.gate === "shortcut";
    return to === room && !isDirected ? { to: from, lock: barrier?.lock } : [];
  };
}

/** The pattern as a graph. `keys` has an entry for each room. */
function roomsOf(pattern: Pattern<unknown>): { keys: (string | undefined)[]; passages: Passage[]; goal: number } {
  const keys: (string | undefined)[] = [undefined, undefined];
  const passages: Passage[] = [];
  function lay(arc: "short" | "long" | "beyond", start: number, end?: number): number {
    return pattern[arc].reduce((near, { barrier, holds }, index, legs) => {
      const far = (index === legs.length - 1 ? end : undefined) ?? keys.push(holds?.key) - 1;
      passages.push(barrier?.isBack ? { from: far, to: near, barrier, arc } : { from: near, to: far, barrier, arc });
      return far;
    }, start);
  }
  lay("short", START, MEETING);
  lay("long", START, MEETING);
  return { keys, passages, goal: lay("beyond", MEETING) };
}
