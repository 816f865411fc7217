import type { SoundEffect } from "../../../src/protocol/sound.ts";
import { Buffers } from "./buffers.ts";

interface Voice {
  readonly id: string;
  readonly start: number;
  readonly source: AudioBufferSourceNode;
  readonly gain: GainNode;
}

const MOST_VOICES = 12;
const MOST_OF_ONE = 2;
/** In seconds. Sooner than this, a sound would only blur with itself. */
const SHORTEST_GAP = 0.06;
const FADE = 0.02;
/** Some systems keep awake for as long as a page holds the speaker. */
const IDLE_MS = 30_000;

/** The page's way to the speaker. However fast a game runs, only a few sounds play at once. */
export class Mixer {
  readonly buffers = new Buffers();
  readonly #context = new AudioContext();
  readonly #limiter = new DynamicsCompressorNode(this.#context, { threshold: -6, knee: 3, ratio: 20 });
  readonly #master = new GainNode(this.#context);
  /** Oldest first. */
  #voices: Voice[] = [];
  #idleTimer: ReturnType<typeof setTimeout> | undefined;

  constructor() {
    // The limiter comes first, so that no mod can be louder than the player's volume.
    this.#limiter.connect(this.#master).connect(this.#context.destination);
  }

  /** From 0 to 1. The ear hears the square as an even scale. */
  setVolume(volume: number): void {
    this.#master.gain.value = volume ** 2;
  }

  /** Settles once sounds can play, which in Safari may not be until it is called during a key press or a tap. */
  async wake(): Promise<void> {
    clearTimeout(this.#idleTimer);
    this.#idleTimer = setTimeout(() => this.#rest(), IDLE_MS);
    if (this.#context.state !== "running") await this.#context.resume().catch(() => undefined);
  }

  start(buffer: AudioBuffer, { id, volume, loudness, pan, pitchVariation }: SoundEffect): void {
    const context = this.#context;
    const same = this.#voices.filter((voice) => voice.id === id);
    if (context.state !== "running" || same.some(({ start }) => context.currentTime - start < SHORTEST_GAP)) return;
    if (same.length >= MOST_OF_ONE) this.#fade(same.slice(0, 1));
    if (this.#voices.length >= MOST_VOICES) this.#fade(this.#voices.slice(0, 1));
    const playbackRate = 2 ** ((pitchVariation * (2 * Math.random() - 1)) / 12);
    const source = new AudioBufferSourceNode(context, { buffer, playbackRate });
    const gain = new GainNode(context, { gain: volume * loudness });
    const panner = new StereoPannerNode(context, { pan });
    source.connect(gain).connect(panner).connect(this.#limiter);
    source.addEventListener("ended", () => {
      panner.disconnect();
      this.#voices = this.#voices.filter((voice) => voice.source !== source);
    });
    source.start();
    this.#voices.push({ id, start: context.currentTime, source, gain });
  }

  stop(): void {
    this.#fade(this.#voices);
  }

  #fade(voices: readonly Voice[]): void {
    const now = this.#context.currentTime;
    for (const { source, gain } of voices) {
      gain.gain.setTargetAtTime(0, now, FADE / 4);
      source.stop(now + FADE);
    }
    this.#voices = this.#voices.filter((voice) => !voices.includes(voice));
  }

  #rest(): void {
    if (this.#voices.length > 0) void this.wake();
    else void this.#context.suspend();
  }
}
