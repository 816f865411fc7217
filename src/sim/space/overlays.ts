import { spread } from "../../grid/spread.ts";
import { Mistake } from "../../protocol/problem.ts";
import { byId } from "../entity.ts";
import { LAYER } from "../kinds/overlays.ts";
import type { Level } from "../level.ts";
import { LIMITS } from "../../protocol/limits.ts";
import type { Mark } from "../marks.ts";
import type { World } from "../world.ts";
import { updateTraffic } from "./traffic-update.ts";

export function addMark(world: World, level: Level, mark: Mark): void {
  if (level.marks.all.size >= LIMITS.marks) throw new Mistake(`a level can hold at most ${LIMITS.marks} marks.`);
  level.marks.add(mark);
  if (level.marks.fresh.push(mark) === 1) world.consequences.atEnd(() => (level.marks.fresh = []));
}

export function hasFaded(world: World, { until }: Mark): boolean {
  return until !== undefined && until <= world.turn;
}

/** A wind-up's marks stay until it lands, even past their `until`. */
function removeFadedMarks(world: World, level: Level): void {
  const faded = [...level.marks.all].filter((mark) => hasFaded(world, mark));
  if (faded.length === 0) return;
  const warnings = new Set<Mark>();
  for (const entities of level.byKind.values()) {
    for (const { windUp } of entities) windUp?.marks.forEach((mark) => warnings.add(mark));
  }
  for (const mark of faded) if (!warnings.has(mark)) level.marks.delete(mark);
}

/** Whether the world can take this many more cells. */
export function hasRoomFor(world: World, cells: number): boolean {
  let total = cells;
  for (const level of world.levels.values()) total += level.flags.length * (1 + level.layers.size);
  return total <= LIMITS.cells;
}

export function setAmount(world: World, level: Level, layer: string, cell: number, amount: number): void {
  if (amount > LIMITS.layerAmount)
    throw new Mistake(`a cell can hold at most ${LIMITS.layerAmount} of a layer. Give a smaller number.`);
  let amounts = level.layers.get(layer);
  if (amounts === undefined) {
    if (!hasRoomFor(world, level.flags.length)) {
      throw new Mistake(`levels and their layers can have at most ${LIMITS.cells} cells in all.`);
    }
    level.layers.set(layer, (amounts = new Float32Array(level.flags.length)));
  }
  amounts[cell] = Math.max(0, amount);
  level.dangerChanged(cell);
}

/** A turn passes for a level's traffic, marks and layers. */
export function ageOverlays(world: World, level: Level): void {
  updateTraffic(world, level);
  removeFadedMarks(world, level);
  for (const [id, amounts] of Array.from(level.layers)) {
    const fields = world.content.find(LAYER, id)?.fields;
    if (fields === undefined) continue;
    const { on_turn } = fields;
    if (on_turn !== undefined) {
      const inside = [...(level.byKind.get("monster") ?? [])].filter((entity) => amounts[level.cellOf(entity)] !== 0);
      for (const entity of inside.sort(byId)) {
        if (!entity.valid || entity.dead || entity.level !== level) continue;
        world.scripts.run(on_turn, [entity, amounts[level.cellOf(entity)]]);
        world.consequences.drain();
      }
    }
    spread(level, amounts, fields.spread, fields.decay, Number(fields.floor));
    if (amounts.every((amount) => amount === 0)) level.layers.delete(id);
    level.dangerChanged();
  }
}
