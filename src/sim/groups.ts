import type { Entity } from "./entity.ts";
import type { World } from "./world.ts";

/** Entities that act together and share data. It lasts while it has a member. */
export class Group {
  /** In the order in which they joined. */
  readonly members: Entity[] = [];
  /** Each mod's table, by mod id. */
  data: Map<string, object> | undefined;

  constructor(readonly id: number) {}

  get valid(): boolean {
    return this.members.length > 0;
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
  group.members.push(entity);
  entity.group = group;
}

export function leaveGroup(world: World, entity: Entity): void {
  const { group } = entity;
  if (group === undefined) return;
  entity.group = undefined;
  group.members.splice(group.members.indexOf(entity), 1);
  if (!group.valid) world.groups.delete(group.id);
}
