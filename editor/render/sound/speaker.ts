import type { ReadonlySignal } from "@preact/signals";
import type { Effect } from "../../../src/protocol/frame.ts";
import type { ModSource } from "../../../src/protocol/mods.ts";
import type { Problem } from "../../../src/protocol/problem.ts";
import type { SoundEffect } from "../../../src/protocol/sound.ts";
import { listen } from "../../ui/cleanup.ts";
import type { Mixer } from "./mixer.ts";

/** Where sounds come from, and who hears of one that the browser cannot decode. */
export interface SoundSource {
  readonly mods: readonly ModSource[];
  readonly report: (problem: Problem) => void;
}

/** A sound that took longer than this to get ready no longer belongs to what is on the screen. */
const LATEST_MS = 1500;

/**
 * Plays the sounds of the steps that it is given. It is called once for a step, and never from drawing one. The rest
 * of this folder is fetched with the first sound that is to be heard.
 */
export class Speaker {
  readonly #volume: ReadonlySignal<number>;
  #isAllowed = false;
  #mixer: Mixer | undefined;
  /** Counts the calls of `stop`, so that a sound which is still being decoded stops too. */
  #stops = 0;

  /** `volume` is from 0 to 1. */
  constructor(volume: ReadonlySignal<number>) {
    this.#volume = volume;
    volume.subscribe((level) => (level > 0 ? this.#mixer?.setVolume(level) : this.stop()));
    const allow = (): void => {
      this.#isAllowed = true;
      if (volume.peek() > 0) void this.#mixer?.wake();
    };
    for (const type of ["keydown", "pointerup", "click"]) listen(globalThis.document, type, allow, true);
  }

  play(effects: readonly Effect[], source: SoundSource): void {
    if (!this.#isAllowed || this.#volume.peek() === 0 || document.hidden) return;
    const sounds = effects.filter((effect) => effect.type === "sound");
    if (sounds.length > 0) void this.#play(sounds, source);
  }

  stop(): void {
    this.#stops++;
    this.#mixer?.stop();
  }

  async #play(sounds: readonly SoundEffect[], { mods, report }: SoundSource): Promise<void> {
    const [stops, asked] = [this.#stops, performance.now()];
    // With no network, or a browser that has no audio, the game goes on in silence and the next sound tries again.
    const mixer = await import("./mixer.ts").then(({ Mixer }) => (this.#mixer ??= new Mixer())).catch(() => undefined);
    if (!mixer) return;
    mixer.setVolume(this.#volume.peek());
    const awake = mixer.wake();
    const start = async (sound: SoundEffect): Promise<void> => {
      const { buffer, problem } = await mixer.buffers.load(sound, mods);
      if (problem) report(problem);
      await awake;
      if (buffer && stops === this.#stops && performance.now() - asked < LATEST_MS) mixer.start(buffer, sound);
    };
    await Promise.all(sounds.map(start));
  }
}
