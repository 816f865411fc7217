import { type ReadonlySignal, signal } from "@preact/signals";
import type { ZodMiniType } from "zod/mini";
import { freshKey } from "./fresh-key.ts";

interface SharingOptions<T> {
  readonly schema: ZodMiniType<T>;
  readonly initial: T;
  /** Joins two versions that were both made from `base`. Where they clash, `later` wins. */
  readonly merge: (base: T, earlier: T, later: T) => T;
  /** Called with this tab's version when a part of it lost to another tab's change. */
  readonly onOverruled?: (version: T) => void;
  readonly onUnstored?: () => void;
}

export interface Shared<T> {
  readonly current: ReadonlySignal<T>;
  /** Stores what `next` changes in `current`, and keeps whatever else another tab has changed. */
  readonly set: (next: T) => void;
}

interface Change<T> {
  readonly at: number;
  readonly tab: string;
  readonly base: T;
  readonly result: T;
}

const TAB = freshKey();
/** After this long with no change, every tab has seen the last one. */
const QUIET_MS = 2000;

/**
 * A user's content in localStorage, which every tab follows and may change.
 *
 * localStorage has no transactions, and a tab sees another's write a moment late, so two writes can cross. Each tab
 * therefore also announces its changes. Tabs whose changes crossed merge them in one order, and store the same result.
 */
export function sharedBetweenTabs<T>(name: string, options: SharingOptions<T>): Shared<T> {
  const { schema, initial, merge, onOverruled, onUnstored } = options;
  const entry = `tallow/${name}`;
  const channel = new BroadcastChannel(entry);
  const current = signal(initial);
  /** The changes of all tabs since the last quiet spell, in order. */
  let recent: readonly Change<T>[] = [];
  let haveCrossed = false;
  let lastStored: string | null = null;

  const isRecent = (at: number): boolean => at - (recent.at(-1)?.at ?? -Infinity) < QUIET_MS;
  const join = (state: T, { base, result }: Change<T>): T => (same(base, state) ? result : merge(base, state, result));
  const joined = (): T => recent.reduce(join, recent[0] ? recent[0].base : current.peek());

  const note = (change: Change<T>): void => {
    if (!isRecent(change.at)) [recent, haveCrossed] = [[], false];
    recent = [...recent, change].toSorted((a, b) => a.at - b.at || a.tab.localeCompare(b.tab));
  };
  const load = (): void => {
    // While writes are crossing, storage may hold either of them.
    if (haveCrossed && isRecent(Date.now())) return;
    try {
      const text = localStorage.getItem(entry);
      if (text === lastStored) return;
      lastStored = text;
      current.value = text === null ? initial : schema.parse(JSON.parse(text));
    } catch {
      // Nothing usable is stored.
    }
  };
  const store = (value: T): void => {
    if (!same(value, current.peek())) current.value = value;
    try {
      const text = JSON.stringify(value);
      localStorage.setItem(entry, text);
      lastStored = text;
    } catch {
      onUnstored?.();
    }
  };

  addEventListener("storage", ({ key }) => (key === entry || key === null) && load());
  channel.addEventListener("message", ({ data: change }: MessageEvent<Change<T>>) => {
    const before = joined();
    note(change);
    if (!recent.some(({ tab }) => tab === TAB)) return;
    haveCrossed ||= recent.at(-1) !== change || !same(change.base, before);
    if (!haveCrossed) return;
    const after = joined();
    store(after);
    if (!same(after, merge(change.base, change.result, before))) onOverruled?.(before);
  });
  load();

  const set = (result: T): void => {
    const base = current.peek();
    if (same(base, result)) return;
    load();
    const change = { at: Math.max(Date.now(), (recent.at(-1)?.at ?? 0) + 1), tab: TAB, base, result };
    note(change);
    store(join(current.peek(), change));
    // oxlint-disable-next-line unicorn/require-post-message-target-origin -- A channel has no target.
    channel.postMessage(change);
  };
  return { current, set };
}

function same(one: unknown, other: unknown): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}
