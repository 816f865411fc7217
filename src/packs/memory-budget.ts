import type { Origin } from "../protocol/problem.ts";
import { LIMITS } from "../protocol/limits.ts";
import type { WrittenDefinition } from "./contributions.ts";

/** Roughly, the bytes of an item of a list, and of a field or a key of a map. */
export const BYTES = { item: 8, key: 48 } as const;

/** Not a `Mistake`, so that `Faults.guard` lets it through and it ends the whole attempt to load. */
export class OverMemoryBudget extends Error {
  constructor(readonly origin: Origin) {
    super(
      `the definitions need more than ${LIMITS.definitionBytes / 1e6} MB. Each has all the fields of its kind, and its own ` +
        "copy of each list that it changes. Declare fewer fields, or keep long lists out of what many definitions extend.",
    );
  }
}

/**
 * The memory that definitions take. A small mod can ask for a great deal: 10,000 children that each add to a list of
 * 10,000 hold a hundred million items.
 */
export class MemoryBudget {
  private total = 0;
  /** By mod: its bytes, and its latest definition. */
  private readonly users = new Map<string, { bytes: number; origin: Origin }>();

  /** Counts bytes against the limit. Over it, the error names the mod that uses the most. */
  take(bytes: number, { origin }: WrittenDefinition): void {
    this.users.set(origin.mod, { bytes: (this.users.get(origin.mod)?.bytes ?? 0) + bytes, origin });
    if ((this.total += bytes) <= LIMITS.definitionBytes) return;
    const [largest] = [...this.users.values()].toSorted((a, b) => b.bytes - a.bytes);
    throw new OverMemoryBudget(largest?.origin ?? origin);
  }
}
