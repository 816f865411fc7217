import { idOf } from "../../../src/formats/mod/mod-source.ts";
import { lengthProblem, soundProblem } from "../../../src/formats/sound/sound-file.ts";
import type { ModSource } from "../../../src/protocol/mods.ts";
import { type Problem, problemAt } from "../../../src/protocol/problem.ts";
import type { Sound } from "../../../src/protocol/sound.ts";
import { SAMPLE_RATE, synthesise } from "./synthesiser.ts";

/** With neither, the file is missing or unfit, which loading the mods has reported. */
export interface Loaded {
  readonly buffer?: AudioBuffer;
  readonly problem?: Problem;
}

/** Of all channels, at four bytes each. */
const MOST_SAMPLES = 16_000_000;
const UNDECODABLE = "is damaged, or is of a kind that this browser cannot play. Save it again, as WAV or MP3.";

/** Makes or decodes each sound when it is first asked for, and keeps those that were used last. */
export class Buffers {
  /** By a file's bytes or the synthesiser's numbers, oldest first. A string says why there is no sound. */
  readonly #kept = new Map<Uint8Array | string, { readonly made: Promise<AudioBuffer | string>; samples: number }>();

  async load({ source }: Sound, mods: readonly ModSource[]): Promise<Loaded> {
    if (!("path" in source)) {
      const made = await this.#get(JSON.stringify(source), () => Promise.resolve(toBuffer(synthesise(source))));
      return typeof made === "string" ? {} : { buffer: made };
    }
    const bytes = mods.find((mod) => idOf(mod) === source.origin.mod)?.files.get(source.path);
    if (!bytes || (!this.#kept.has(bytes) && soundProblem(bytes) !== undefined)) return {};
    const made = await this.#get(bytes, () => decode(bytes));
    if (typeof made !== "string") return { buffer: made };
    return { problem: problemAt(source.origin, `"${source.path}" ${made}`, "warning") };
  }

  async #get(key: Uint8Array | string, make: () => Promise<AudioBuffer | string>): Promise<AudioBuffer | string> {
    const entry = this.#kept.get(key) ?? { made: make(), samples: 0 };
    this.#kept.delete(key);
    this.#kept.set(key, entry);
    const made = await entry.made;
    entry.samples = typeof made === "string" ? key.length : made.length * made.numberOfChannels;
    let total = [...this.#kept.values()].reduce((sum, { samples }) => sum + samples, 0);
    for (const [oldest, { samples }] of this.#kept) {
      if (total <= MOST_SAMPLES) break;
      this.#kept.delete(oldest);
      total -= samples;
    }
    return made;
  }
}

function toBuffer(samples: Float32Array<ArrayBuffer>): AudioBuffer {
  const buffer = new AudioBuffer({ length: samples.length, sampleRate: SAMPLE_RATE });
  buffer.copyToChannel(samples, 0);
  return buffer;
}

async function decode(bytes: Uint8Array): Promise<AudioBuffer | string> {
  try {
    // An offline context needs no speaker. Decoding takes the bytes away, so it gets a copy.
    const buffer = await new OfflineAudioContext(1, 1, SAMPLE_RATE).decodeAudioData(bytes.slice().buffer);
    return lengthProblem(buffer.duration) ?? buffer;
  } catch {
    return UNDECODABLE;
  }
}
