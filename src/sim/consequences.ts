import type { Hook } from "../schema/hook.ts";
import { LIMITS } from "../protocol/limits.ts";
import type { Scripts } from "./scripts.ts";

interface Consequence {
  readonly run: () => void;
  /** The hook that set it off, and the consequence that this hook ran for. */
  readonly cause: Hook | undefined;
  readonly parent: Consequence | undefined;
  readonly generation: number;
}

/**
 * What follows from an action: deaths, reactions and events. They run first in, first out, once the action is done, so
 * no hook sees an entity vanish under it. None is dropped: to end an endless chain, the hook that feeds it is stopped.
 */
export class Consequences {
  /** How many cancellable events are being asked within one another. */
  depth = 0;
  private queue: Consequence[] = [];
  private current: Consequence | undefined;
  private endings: (() => void)[] = [];
  private around: ((work: () => void) => void) | undefined;
  private chainLimit: number = LIMITS.eventChain;

  constructor(private readonly scripts: Scripts) {}

  add(work: () => void): void {
    const { current: parent, queue, scripts, around } = this;
    const run = around === undefined ? work : (): void => this.within(around, work);
    const added = { run, cause: scripts.noteConsequence(), parent, generation: (parent?.generation ?? 0) + 1 };
    queue.push(added);
    if (added.generation === this.chainLimit) {
      this.chainLimit += LIMITS.eventChain;
      this.stop(added, `${LIMITS.eventChain} events followed one from another`);
    } else if (queue.length % LIMITS.consequences === 0) {
      this.stop(added, `one action led to ${LIMITS.consequences} events`);
    }
  }

  /** Has `around` run `work` now, and later each thing that follows from it. */
  within(around: (work: () => void) => void, work: () => void): void {
    const outer = this.around;
    this.around = around;
    try {
      around(work);
    } finally {
      this.around = outer;
    }
  }

  /** Runs once the action and all that follows from it are done. */
  atEnd(ending: () => void): void {
    this.endings.push(ending);
  }

  drain(): void {
    if (this.current !== undefined || this.queue.length + this.endings.length === 0) return;
    try {
      for (const consequence of this.queue) (this.current = consequence).run();
    } finally {
      for (const ending of this.endings) ending();
      [this.queue, this.endings, this.current, this.chainLimit] = [[], [], undefined, LIMITS.eventChain];
    }
  }

  /** Stops the hook that made most links of the chain. A handler that raises no event makes no link. */
  private stop(last: Consequence, reason: string): void {
    const links = new Map<Hook, number>();
    for (let link: Consequence | undefined = last; link !== undefined; link = link.parent) {
      if (link.cause !== undefined) links.set(link.cause, (links.get(link.cause) ?? 0) + 1);
    }
    const [[feeder] = []] = [...links].sort(([, a], [, b]) => b - a);
    if (feeder !== undefined) this.scripts.stop(feeder, reason);
  }
}
