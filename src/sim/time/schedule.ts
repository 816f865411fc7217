import FlatQueue from "flatqueue";
import { type Entity, NOT_QUEUED } from "../entity.ts";
import type { World } from "../world.ts";
import { clockName } from "./clock-state.ts";

/** Divides evenly by most speeds. */
export const TICKS_PER_TURN = 1200;

/**
 * Who acts next: the earliest `readyAt`, then players, then the oldest. That order follows from the entities alone,
 * so a schedule rebuilt from a snapshot gives the same one. Sleepers and other levels are not in it, and cost nothing.
 */
export class Schedule {
  private readonly queue = new FlatQueue<Entity>();
  /** Those who are due at `batchTime`, last to act first. */
  private batch: Entity[] = [];
  private batchTime = 0;

  /** Call it when an entity's `readyAt` has moved, or it may have become one that acts. */
  add(world: World, entity: Entity): void {
    if (!acts(world, entity)) return;
    entity.readyAt = Math.max(entity.readyAt, world.time);
    if (entity.queuedAt === entity.readyAt) return;
    entity.queuedAt = entity.readyAt;
    this.queue.push(entity, entity.readyAt);
  }

  /** For one who has just appeared or woken. A monster waits a tick, so that a chain of them cannot stop time. */
  admit(world: World, entity: Entity): void {
    if (entity.player === undefined) entity.readyAt = Math.max(entity.readyAt, world.time + 1);
    this.add(world, entity);
  }

  rebuild(world: World): void {
    this.queue.clear();
    this.batch = [];
    for (const entity of world.entities.values()) {
      entity.queuedAt = NOT_QUEUED;
      this.add(world, entity);
    }
  }

  next(world: World): Entity | undefined {
    for (;;) {
      const earliest = this.queue.peekValue();
      if (earliest !== undefined && (this.batch.length === 0 || earliest <= this.batchTime)) this.refill(earliest);
      const entity = this.batch.at(-1);
      if (entity === undefined) return undefined;
      const current = entity.queuedAt === this.batchTime;
      if (current && acts(world, entity)) return entity;
      if (current) entity.queuedAt = NOT_QUEUED;
      this.batch.pop();
    }
  }

  private refill(time: number): void {
    if (time !== this.batchTime) for (const entity of this.batch.splice(0)) this.queue.push(entity, this.batchTime);
    this.batchTime = time;
    while (this.queue.peekValue() === time) {
      const entity = this.queue.pop();
      if (entity !== undefined) this.batch.push(entity);
    }
    this.batch.sort((a, b) => Number(a.player !== undefined) - Number(b.player !== undefined) || b.id - a.id);
  }
}

/** Whether the schedule gives it goes. */
export function acts(world: World, entity: Entity): boolean {
  if (!entity.valid || entity.dead) return false;
  if (entity.player !== undefined) return entity.player.outcome === "playing" && clockName(world) === "speed";
  const thinks =
    entity.fields.behaviours.length > 0 || (entity.windUp !== undefined && entity.definition !== undefined);
  return thinks && !entity.asleep && entity.holder === undefined && world.isActive(entity.level);
}
