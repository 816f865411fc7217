import { codeDigest } from "../baseline/code.ts";
import { LUA_LIMITS, SIZES } from "../limits.ts";
import { newThread } from "../stack.ts";
import { CLOSURE, copy, type Thread, type TValue } from "../vm.ts";
import { type CoroutineImage, type FrameImage, install, isSound, registersAt } from "./coroutines.ts";
import { damaged, NIL_TOKEN } from "./format.ts";
import type { Loader } from "./load.ts";
import type { Cursor } from "./tokens.ts";

/** A few bytes can claim a large stack, and no game could have kept more than this. */
const MOST_SLOTS_IN_ALL = (2 * LUA_LIMITS.retained) / SIZES.stackSlot;

/** The part of a `Loader` that builds coroutines. One that cannot go on in the present code is left dead. */
export class CoroutineLoader {
  /** The host starts these again, which is what their messages say. */
  readonly scripts = new Set<Thread>();
  readonly #unfilled = new Map<Thread, () => void>();
  readonly #lost = new Set<Thread>();
  #slots = 0;

  constructor(private readonly loader: Loader) {}

  coroutine(given: number, cursor: Cursor): Thread {
    const { machine } = this.loader;
    const thread = newThread(machine.main);
    if (cursor.next() !== NIL_TOKEN) throw damaged();
    this.#unfilled.set(thread, () => {
      const image = this.#read(thread, cursor);
      if (image === "absent") machine.dormant.standIns.set(thread, this.loader.dormant(given));
      else if (image === "lost") this.#lost.add(thread);
      else install(thread, image);
    });
    this.loader.later(() => this.isLost(thread));
    return thread;
  }

  /** For one that loading made. If it cannot go on, it is as the present code makes it. */
  resumed(thread: Thread, cursor: Cursor): void {
    const image = this.#read(thread, cursor);
    if (typeof image === "string") return;
    this.loader.machine.baseline.touchThread(thread);
    install(thread, image);
  }

  isLost(thread: Thread): boolean {
    const fill = this.#unfilled.get(thread);
    this.#unfilled.delete(thread);
    fill?.();
    return this.#lost.has(thread);
  }

  #read(thread: Thread, cursor: Cursor): CoroutineImage | "absent" | "lost" {
    const { loader } = this;
    const number = (): number => loader.tokens.integer(cursor.next());
    const signedSize = number();
    const [size, isStarted] = [Math.abs(signedSize), signedSize > 0];
    if ((this.#slots += size) > MOST_SLOTS_IN_ALL) throw damaged();
    const saved: (Omit<FrameImage, "slots"> & { digest: number; slots: number[] })[] = [];
    while (cursor.left > 0)
      saved.push({ pc: number(), flags: number(), base: number(), digest: number(), slots: cursor.take(number()) });

    const functions = saved.map(({ slots: [first = NIL_TOKEN] }) => loader.value(first));
    if (functions.some((fn) => fn !== undefined && loader.machine.dormant.standIns.has(fn.value as object)))
      return "absent";
    const isScript = this.scripts.has(thread);
    const frames: FrameImage[] = [];
    for (const [index, { pc, flags, base, digest, slots: tokens }] of saved.entries()) {
      const fn = functions[index];
      if (fn === undefined) return "lost";
      const proto = isStarted && fn.type === CLOSURE ? fn.value.p : undefined;
      if (isStarted && digest !== (proto ? codeDigest(proto) : 0)) {
        if (proto !== undefined) loader.losses.edited(proto, isScript);
        return "lost";
      }
      if (proto !== undefined && proto.code[pc - 1] === undefined) throw damaged();
      const slots = tokens.map((given, at) =>
        this.#slot(given, proto !== undefined && registersAt(proto, pc).named.has(at - base)),
      );
      if (!slots.every((slot) => slot !== undefined)) {
        if (proto !== undefined) loader.losses.heldLost(proto, isScript);
        return "lost";
      }
      frames.push({ pc, flags, base, slots });
    }
    const image = { size, isStarted, frames };
    if (!isSound(image)) throw damaged();
    return image;
  }

  /** A closure could change a slot that it shares at any time, so it may share only a local. */
  #slot(given: number, isLocal: boolean): TValue | undefined {
    if (isLocal && this.loader.isVariable(given)) return this.loader.variable(given);
    const value = this.loader.value(given);
    return value && copy(value);
  }
}
