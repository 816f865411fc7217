import { Keyring } from "./keyring.ts";

/** A way from one zone to another. In a zone, every place can be reached from every other. */
export interface ZoneLink {
  readonly to: number;
  readonly lock?: string | undefined;
}

export interface Zones {
  /** For each zone, the ways out of it. */
  readonly links: readonly (readonly ZoneLink[])[];
  /** The keys that can be had in a zone. One in something locked is `behind` that lock. */
  readonly keysIn: (zone: number) => readonly { readonly opens: string; readonly behind?: string | undefined }[];
}

/** The zones that someone reaches who starts with no key, and takes those on the way. It stops early at `goal`. */
export function zonesFrom({ links, keysIn }: Zones, start: number, goal?: number): Set<number> {
  const reached = new Set<number>();
  const keyring = new Keyring();
  const enter = (zone: number): void => {
    if (reached.has(zone)) return;
    reached.add(zone);
    for (const { opens, behind } of keysIn(zone)) keyring.whenOpen(behind, () => keyring.add(opens));
    for (const { to, lock } of links[zone] ?? []) keyring.whenOpen(lock, () => enter(to));
  };
  enter(start);
  // Breadth first, as the way back is usually near.
  for (const work of keyring.ready) {
    if (goal !== undefined && reached.has(goal)) break;
    work();
  }
  return reached;
}

/**
 * The first of `drops`, which are steps that cannot be taken back, that can trap a player who came in at `entry`. A drop
 * is safe if, by whatever way they came to it, they can get from its foot to somewhere that they have been. The same
 * then holds for the drop before, and so on back to the entry. `comesFrom` lists, for each zone, those that lead to it.
 */
export function findTrap<Drop extends { readonly from: number; readonly to: number }>(
  zones: Zones,
  comesFrom: readonly (readonly number[])[],
  entry: number,
  drops: readonly Drop[],
): Drop | undefined {
  const safe = withFreeWayTo(zones, entry);
  return drops.find(({ from, to }) => {
    if (safe.has(to)) return false;
    const onward = zonesFrom(zones, to, from);
    if (onward.has(from)) return false;
    const before = new Set([from]);
    for (const zone of before)
      for (const earlier of comesFrom[zone] ?? []) if (!onward.has(earlier)) before.add(earlier);
    return before.has(entry);
  });
}

/** The zones from which `goal` can be reached with no key. */
function withFreeWayTo({ links }: Zones, goal: number): Set<number> {
  const sources = links.map((): number[] => []);
  for (const [zone, ways] of links.entries())
    for (const { to, lock } of ways) if (lock === undefined) sources[to]?.push(zone);
  const found = new Set([goal]);
  for (const zone of found) for (const source of sources[zone] ?? []) found.add(source);
  return found;
}
