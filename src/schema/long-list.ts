/** An item is found in its chunk by a search, so chunks stay short. */
const LONGEST_CHUNK = 256;

interface Chunk {
  index: number;
  readonly slots: Slot[];
}

interface Slot {
  readonly item: unknown;
  chunk: Chunk;
  /** A removed item keeps its slot, so that nothing has to move. */
  isRemoved: boolean;
}

/** A list that takes many changes, each in a time that does not depend on its length. */
export class LongList {
  readonly #chunks: Chunk[];
  /** Before every item. */
  readonly #start: Slot;
  /** The slots of equal items, the earliest first and the others in no order. */
  readonly #equals = new Map<unknown, Slot[]>();

  /** Items are equal if `keyOf` says so. Of equal items, a set keeps only the earliest. */
  constructor(
    private readonly keyOf: (item: unknown) => unknown,
    private readonly isSet: boolean,
  ) {
    const chunk: Chunk = { index: 0, slots: [] };
    chunk.slots.push((this.#start = { item: undefined, chunk, isRemoved: true }));
    this.#chunks = [chunk];
  }

  get items(): unknown[] {
    const items: unknown[] = [];
    for (const { slots } of this.#chunks) for (const { item, isRemoved } of slots) if (!isRemoved) items.push(item);
    return items;
  }

  remove(item: unknown): void {
    const key = this.keyOf(item);
    for (const slot of this.#equals.get(key) ?? []) slot.isRemoved = true;
    this.#equals.delete(key);
  }

  append(items: readonly unknown[]): void {
    this.#putAfter(this.#chunks.at(-1)?.slots.at(-1) ?? this.#start, items);
  }

  prepend(items: readonly unknown[]): void {
    this.#putAfter(this.#start, items);
  }

  /** Beside the earliest item that equals the anchor. False if there is none. */
  insert(items: readonly unknown[], side: "before" | "after", anchor: unknown): boolean {
    const [slot] = this.#equals.get(this.keyOf(anchor)) ?? [];
    if (slot !== undefined) this.#putAfter(side === "after" ? slot : this.#previous(slot), items);
    return slot !== undefined;
  }

  #previous(slot: Slot): Slot {
    const { slots, index } = slot.chunk;
    return slots[slots.indexOf(slot) - 1] ?? this.#chunks[index - 1]?.slots.at(-1) ?? this.#start;
  }

  #putAfter(first: Slot, items: readonly unknown[]): void {
    let last = first;
    for (const item of items) {
      const { chunk } = last;
      const slot = { item, chunk, isRemoved: false };
      chunk.slots.splice(chunk.slots.lastIndexOf(last) + 1, 0, slot);
      if (chunk.slots.length > LONGEST_CHUNK) this.#split(chunk);
      this.#register((last = slot));
    }
  }

  #register(slot: Slot): void {
    const key = this.keyOf(slot.item);
    const equals = this.#equals.get(key);
    const earliest = equals?.[0];
    if (equals === undefined || earliest === undefined) return void this.#equals.set(key, [slot]);
    const [first, second] = isBefore(slot, earliest) ? [slot, earliest] : [earliest, slot];
    equals[0] = first;
    if (this.isSet) second.isRemoved = true;
    else equals.push(second);
  }

  #split(chunk: Chunk): void {
    const rest: Chunk = { index: chunk.index + 1, slots: chunk.slots.splice(LONGEST_CHUNK / 2) };
    for (const slot of rest.slots) slot.chunk = rest;
    for (const later of this.#chunks.slice(rest.index)) later.index++;
    this.#chunks.splice(rest.index, 0, rest);
  }
}

function isBefore(a: Slot, b: Slot): boolean {
  const { chunk } = a;
  return chunk === b.chunk ? chunk.slots.indexOf(a) < chunk.slots.indexOf(b) : chunk.index < b.chunk.index;
}
