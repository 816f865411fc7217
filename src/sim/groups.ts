import type { Entity } from "./entity.ts";
import type { World } from "./world.ts";

/** Entities that act together and share data. It lasts while it has a member. */
export class Group {
  /** In the order in which they joined. */
  readonly members = new Set<Entity>();
  /** Each mod's table, by mod id. */
  data: Map<string, object> | undefined;
  /** It lost its last member in the present action, and can still be read. */
  hasJustEnded = false;

  constructor(readonly id: number) {}

  get valid(): boolean {
    return this.members.size > 0;
  }
}

export function formGroup(world: World, founder: Entity): Group {
  const group = new Group(++world.serial.group);
  world.groups.set(group.id, group);
  joinGroup(world, founder, group);
  return group;
}

export function joinGroup(world: World, entity: Entity, group: Group): void {
  if (entity.group === group) return;
  leaveGroup(world, entity);
  group.members.add(entity);
  entity.group = group;
}

export function leaveGroup(world: World, entity: Entity): void {
  const { group } = entity;
  if (group === undefined) return;
  entity.group = undefined;
  group.members.delete(entity);
  if (group.valid) return;
  world.groups.delete(group.id);
  group.hasJustEnded = true;
  world.consequences.atEnd(() => (group.hasJustEnded = false));
}
