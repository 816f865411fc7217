import type { Definition } from "./content/definition.ts";
import type { Entity } from "./entity.ts";

const NOTHING: ReadonlyMap<Entity, number> = new Map();
const NONE: readonly Entity[] = [];

/** What an entity holds, in the order that it got them. Nothing here takes longer for a holder of thousands. */
export class Contents {
  /** These are made on first use, as most entities hold nothing. Each thing has its number in the order of arrival. */
  #things: Map<Entity, number> | undefined;
  #byDefinition: Map<Definition | undefined, Set<Entity>> | undefined;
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

  ofDefinition(definition: Definition | undefined): Iterable<Entity> {
    return this.#byDefinition?.get(definition) ?? NONE;
  }

  add(thing: Entity): void {
    (this.#things ??= new Map<Entity, number>()).set(thing, this.#arrivals++);
    const index = (this.#byDefinition ??= new Map<Definition | undefined, Set<Entity>>());
    index.set(thing.definition, (index.get(thing.definition) ?? new Set()).add(thing));
    if (thing.equipped) this.equip(thing, true);
  }

  delete(thing: Entity): void {
    if (thing.equipped) this.equip(thing, false);
    this.#things?.delete(thing);
    this.#byDefinition?.get(thing.definition)?.delete(thing);
  }

  equip(thing: Entity, equipped: boolean): void {
    thing.equipped = equipped;
    const others = this.#equipped.filter((each) => each !== thing);
    const arrival = (each: Entity): number => this.#things?.get(each) ?? 0;
    this.#equipped = equipped ? [...others, thing].sort((a, b) => arrival(a) - arrival(b)) : others;
  }
}
