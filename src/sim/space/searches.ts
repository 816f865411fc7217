// A level's working memory for searches. Nothing in it changes a result, or what a mod is billed.
import { DANGER, DOOR, SOLID, UNKNOWN } from "../../grid/cells.ts";
import { CostMap } from "../../grid/cost-map.ts";
import { DistanceMap } from "../../grid/distance-map.ts";
import type { Ground } from "../../grid/ground.ts";
import { PathFinder } from "../../grid/path.ts";
import { SafetyMap } from "../../grid/safety-map.ts";
import type { Point } from "../../protocol/command.ts";
import { memo } from "../../protocol/memo.ts";
import type { Entity } from "../entity.ts";
import type { Level } from "../level.ts";

const MOST_SAFETY_MAPS = 256;

interface Flood<Kind> {
  readonly map: Kind;
  goal: number;
  version: number;
}

interface Searches {
  finder?: PathFinder;
  steps?: Flood<DistanceMap>;
  bothWays?: Flood<DistanceMap>;
  /** These three have the mask of blocking flags in their keys. */
  readonly grounds: Map<number, Ground>;
  readonly floods: Map<number, Flood<CostMap>>;
  readonly safetyMaps: Map<number, SafetyMap>;
  safetyVersion: number;
}

const searchesOf = memo((_: Level): Searches => ({
  grounds: new Map(),
  floods: new Map(),
  safetyMaps: new Map(),
  safetyVersion: -1,
}));

export function finderOf(level: Level): PathFinder {
  return (searchesOf(level).finder ??= new PathFinder(level.width, level.height));
}

/** The level as a walker finds it. A level has no `UNKNOWN` cells of its own, so a search can use that to bar some. */
export function groundOf({ fields }: Entity, level: Level): Ground {
  level.settleDanger();
  const passesWalls = fields.passes_walls;
  const blocked = UNKNOWN | (passesWalls ? 0 : fields.opens_doors ? SOLID : SOLID | DOOR);
  const { grounds } = searchesOf(level);
  let ground = grounds.get(blocked);
  if (ground === undefined) {
    const { width, height, flags, traffic } = level;
    const oneWays = passesWalls ? undefined : level.oneWays;
    grounds.set(
      blocked,
      (ground = { width, height, flags, oneWays, tolls: traffic.tolls, passesWalls, blocked, costly: DANGER }),
    );
  }
  return ground;
}

/** Grows when the cost of any cell changes. */
function versionOf(level: Level): number {
  return level.version + level.dangerVersion + level.traffic.version;
}

/** Costs to a goal. All who name the same `slot` share them, until one of them names another goal. */
export function floodTo(level: Level, ground: Ground, goal: number, slot: number): CostMap {
  const { floods } = searchesOf(level);
  const key = slot * 256 + ground.blocked;
  let flood = floods.get(key);
  if (flood === undefined)
    floods.set(key, (flood = { map: new CostMap(level.width, level.height), goal: -1, version: 0 }));
  if (flood.goal !== goal || flood.version !== versionOf(level)) {
    flood.map.reset(ground, goal);
    flood.goal = goal;
    flood.version = versionOf(level);
  }
  return flood.map;
}

/** All who run from one cell share its map. */
export function safetyFrom(level: Level, ground: Ground, threat: Point): SafetyMap {
  const found = searchesOf(level);
  const { safetyMaps } = found;
  if (found.safetyVersion !== versionOf(level) || safetyMaps.size > MOST_SAFETY_MAPS) safetyMaps.clear();
  found.safetyVersion = versionOf(level);
  const key = level.cellOf(threat) * 256 + ground.blocked;
  let map = safetyMaps.get(key);
  if (map === undefined) safetyMaps.set(key, (map = new SafetyMap(ground, threat)));
  return map;
}

/** The steps from a cell, through every door that is neither locked nor a short cut. The next call overwrites the result. */
export function stepsFrom(level: Level, cell: number, going: "on foot" | "as sound" = "on foot"): DistanceMap {
  const { width, height, flags } = level;
  const slot = going === "as sound" && level.oneWays.size > 0 ? "bothWays" : "steps";
  const steps = (searchesOf(level)[slot] ??= { map: new DistanceMap(width, height), goal: -1, version: 0 });
  if (steps.goal !== cell || steps.version !== level.version) {
    steps.map.reset(slot === "steps" ? level : { width, height, flags }, [cell], SOLID);
    steps.goal = cell;
    steps.version = level.version;
  }
  return steps.map;
}
