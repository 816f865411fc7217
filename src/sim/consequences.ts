import { LIMITS } from "./limits.ts";
import type { Scripts } from "./scripts.ts";

/**
 * What follows from an action: deaths, reactions and events. They run first in, first out, once the action is done, so
 * no hook sees an entity vanish under it.
 */
export class Consequences {
  /** How many cancellable events are being asked within one another. */
  depth = 0;
  private queue: (() => void)[] = [];
  private draining = false;

  constructor(private readonly scripts: Scripts) {}

  add(consequence: () => void): void {
    this.queue.push(consequence);
    this.scripts.noteConsequence();
    // With hooks halted, what is queued still completes but causes no more, so every chain ends.
    if (this.queue.length === LIMITS.consequences) {
      this.scripts.halt(`one action led to more than ${LIMITS.consequences} events`);
    }
  }

  drain(): void {
    if (this.draining || this.queue.length === 0) return;
    this.draining = true;
    try {
      for (const consequence of this.queue) consequence();
    } finally {
      this.queue = [];
      this.draining = false;
    }
  }
}
