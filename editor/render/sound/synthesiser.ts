import type { Synth } from "../../../src/protocol/sound.ts";

export const SAMPLE_RATE = 44_100;

/** A sound that began or ended at once would click. */
const SHORTEST_FADE = 0.003;
/** It leaves room for several sounds at once, and is about as loud as a recording. */
const LEVEL = 0.5;
const ECHOES = 3;
const ECHO_SHARE = 0.35;
/** Noise takes this many new values in one cycle, so that its pitch is about that of the other waves. */
const GRAINS = 8;

/** From a place in the cycle, 0 to 1, and the step to the next sample. The harsh ones are turned down to match. */
const SHAPES: Readonly<Record<Exclude<Synth["wave"], "noise">, (phase: number, step: number) => number>> = {
  sine: (phase) => Math.sin(2 * Math.PI * phase),
  triangle: (phase) => 1 - 4 * Math.abs(((phase + 0.25) % 1) - 0.5),
  square: (phase, step) => 0.5 * (saw((phase + 0.5) % 1, step) - saw(phase, step)),
  saw: (phase, step) => 0.7 * saw(phase, step),
};

/** One channel of samples, from -1 to 1. The same numbers always give the same samples. */
export function synthesise(synth: Synth): Float32Array<ArrayBuffer> {
  const [attack, release] = [Math.max(synth.attack, SHORTEST_FADE), Math.max(synth.release, SHORTEST_FADE)];
  const held = attack + synth.sustain;
  const length = Math.ceil((held + release) * SAMPLE_RATE);
  const delay = Math.round(synth.echo * SAMPLE_RATE);
  const samples = new Float32Array(length + ECHOES * delay);
  const random = noiseSource();
  const openness = 0.02 ** synth.muffle;
  let [phase, grain, once, twice] = [0, random(), 0, 0];
  for (let at = 0; at < length; at++) {
    const time = at / SAMPLE_RATE;
    const note = Math.floor(Math.min(time / held, 1) * (synth.notes - 1));
    const waver = synth.vibrato * Math.sin(2 * Math.PI * synth.vibrato_rate * time);
    const semitones = (synth.slide * at) / length + synth.jump * note + waver;
    const step = Math.min((synth.frequency * 2 ** (semitones / 12)) / SAMPLE_RATE, 0.45);
    if (Math.floor((phase + step) * GRAINS) > Math.floor(phase * GRAINS)) grain = random();
    phase = (phase + step) % 1;
    const tone = synth.wave === "noise" ? grain : SHAPES[synth.wave](phase, step);
    once += openness * (tone + synth.noise * (random() - tone) - once);
    twice += openness * (once - twice);
    const envelope = time < held ? Math.min(time / attack, 1) : (1 - (time - held) / release) ** 2;
    for (let echo = 0; echo <= (delay > 0 ? ECHOES : 0); echo++) {
      const place = at + echo * delay;
      samples[place] = (samples[place] ?? 0) + LEVEL * envelope * twice * ECHO_SHARE ** echo;
    }
  }
  return samples;
}

/** Its drop is rounded off (polyBLEP), or high notes would whine with pitches that are not in them. */
function saw(phase: number, step: number): number {
  const rounding = phase < step ? (1 - phase / step) ** 2 : phase > 1 - step ? -((1 - (1 - phase) / step) ** 2) : 0;
  return 2 * phase - 1 + rounding;
}

function noiseSource(): () => number {
  let state = 1;
  return () => (state = (Math.imul(state, 1_664_525) + 1_013_904_223) | 0) / 2 ** 31;
}
