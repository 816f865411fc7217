import type { Definition } from "../schema/definition.ts";
import type { Entity } from "./entity.ts";

const NOTHING: ReadonlyMap<Entity, number> = new Map();
const NONE: readonly Entity[] = [];

/** What an entity holds, in the order that it got them. Nothing here takes longer for a holder of thousands. */
export class Contents {
  /** These are made on first use, as most entities hold nothing. Each thing has its number in the order of arrival. */
  #things: Map<Entity, number> | undefined;
  #stacks: Map<Definition | undefined, Set<Entity>> | undefined;
  #arrivals = 0;
  #equipped = NONE;

  [Symbol.iterator](): Iterator<Entity> {
    return (this.#things ?? NOTHING).keys();
  }

  get size(): number {
    return this.#things?.size ?? 0;
  }

  get equipped(): readonly Entity[] {
    return this.#equipped;
  }

  has(thing: Entity): boolean {
    return this.#things?.has(thing) ?? false;
  }

  /** Those of a definition that have no data and no fields of their own, in order. Others can join only these. */
  stacksOf(definition: Definition | undefined): Entity[] {
    const stacks = this.#stacks?.get(definition) ?? new Set();
    for (const thing of stacks) if (thing.data !== undefined || thing.overrides !== undefined) stacks.delete(thing);
    return this.#inOrder([...stacks]);
  }

  /** Call it when a thing may have lost the last field of its own. */
  refile(thing: Entity): void {
    const index = (this.#stacks ??= new Map<Definition | undefined, Set<Entity>>());
    index.set(thing.definition, (index.get(thing.definition) ?? new Set()).add(thing));
  }

  add(thing: Entity): void {
    (this.#things ??= new Map<Entity, number>()).set(thing, this.#arrivals++);
    this.refile(thing);
    if (thing.equipped) this.equip(thing, true);
  }

  delete(thing: Entity): void {
    if (thing.equipped) this.equip(thing, false);
    this.#things?.delete(thing);
    this.#stacks?.get(thing.definition)?.delete(thing);
  }

  equip(thing: Entity, equipped: boolean): void {
    thing.equipped = equipped;
    const others = this.#equipped.filter((each) => each !== thing);
    this.#equipped = equipped ? this.#inOrder([...others, thing]) : others;
  }

  #inOrder(things: Entity[]): Entity[] {
    const arrival = (thing: Entity): number => this.#things?.get(thing) ?? 0;
    return things.sort((a, b) => arrival(a) - arrival(b));
  }
}
