import { THE_SAVE } from "../../protocol/problem.ts";
import { type Content, Definition } from "../../schema/definition.ts";
import { Entity } from "../entity.ts";
import { Group } from "../groups.ts";
import { Level } from "../level.ts";
import { plainFieldsOf } from "../life/fields.ts";
import type { World } from "../world.ts";

/** The id that a migration has given to an old one, or else the same id. */
export type Rename = (kind: string, id: string) => string;

/** The name under which a saved table holds a handle. Undefined for one that cannot be saved. */
export function handleName(world: World | undefined, host: unknown): string | undefined {
  if (host instanceof Entity) return `entity ${host.id}`;
  if (host instanceof Group) return `group ${host.id}`;
  if (host instanceof Level) return `level ${[...(world?.levels.keys() ?? [])].indexOf(host.key)}`;
  if (host instanceof Definition) return `definition ${host.kind} ${host.id}`;
  return undefined;
}

/** Finds handles again. What is no longer there comes back as a handle that is not `valid`, the same one each time. */
export function handleFinder(
  content: Content,
  worldOf: () => World,
  rename: Rename,
): (name: string) => object | undefined {
  const found = new Map<string, object | undefined>();
  const find = (name: string): object | undefined => {
    const [type, first = "", second = ""] = name.split(" ");
    const number = Number(first);
    if (type === "definition") {
      const id = rename(first, second);
      return content.lookUp(first, id) ?? new Definition(first, id, THE_SAVE, {}, new Map());
    }
    // A module can hold definitions before there is a world.
    const world = worldOf();
    if (type === "entity") return world.entities.get(number) ?? departed(world, number);
    if (type === "group") return world.groups.get(number) ?? new Group(number);
    return type === "level" ? [...world.levels.values()][number] : undefined;
  };
  return (name) => {
    if (!found.has(name)) found.set(name, find(name));
    return found.get(name);
  };
}

function departed(world: World, id: number): Entity {
  const entity = new Entity(id, { kind: "", id: "" }, undefined, 0, plainFieldsOf(world.content, undefined, ""));
  entity.valid = false;
  return entity;
}
