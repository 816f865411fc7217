import fc from "fast-check";
import { expect, test } from "vitest";
import { SAMPLE_RATE, synthesise } from "../../editor/render/sound/synthesiser.ts";
import { type Synth, WAVES } from "../../src/protocol/sound.ts";
import { SYNTH_FIELDS } from "../../src/sim/kinds/sound.ts";
import { bundled, load } from "../support/mods.ts";

const USUAL = Object.fromEntries(Object.entries(SYNTH_FIELDS).map(([name, schema]) => [name, schema.default]));
const made = (synth: Partial<Synth>) => synthesise({ ...USUAL, sustain: 1, release: 1, ...synth });
const part = (samples: Float32Array, from: number, to: number) =>
  samples.subarray(from * SAMPLE_RATE, to * SAMPLE_RATE);
const peak = (samples: Float32Array) => samples.reduce((most, each) => Math.max(most, Math.abs(each)), 0);

function hertz(samples: Float32Array, from: number, to: number) {
  const rises = part(samples, from, to).filter((each, at, all) => each >= 0 && all[at - 1] < 0);
  return rises.length / (to - from);
}

test.each(["sine", "triangle", "square", "saw"] as const)("a %s wave has its frequency", (wave) => {
  expect(hertz(made({ wave, frequency: 300 }), 0.1, 1.1)).toBeCloseTo(300, -0.5);
});

test("slide and jump are in semitones", () => {
  expect(hertz(made({ frequency: 1000, slide: 24 }), 0.9, 1.1) / 2000).toBeCloseTo(1, 1);
  const notes = made({ frequency: 200, notes: 3, jump: 12 });
  expect([0.125, 0.625, 1.125].map((at) => Math.round(hertz(notes, at, at + 0.25) / 10) * 10)).toEqual([200, 400, 800]);
});

test("it swells, holds and dies away in the times given, and an echo follows", () => {
  const samples = made({ attack: 1 });
  expect(samples.length / SAMPLE_RATE).toBeCloseTo(3);
  const levels = [0.49, 1.5, 2.5].map((at) => peak(part(samples, at, at + 0.01)) / peak(samples));
  expect(levels).toEqual([expect.closeTo(0.5, 1), expect.closeTo(1, 1), expect.closeTo(0.25, 1)]);
  const echoed = made({ sustain: 0.1, release: 0, echo: 0.5 });
  expect([peak(part(echoed, 0.2, 0.5)), peak(part(echoed, 0.5, 0.6)) / peak(echoed)]).toEqual([
    0,
    expect.closeTo(0.35),
  ]);
});

test("muffle takes out high notes and leaves low ones", () => {
  expect(peak(made({ frequency: 4000, muffle: 0.8 }))).toBeLessThan(0.02);
  expect(peak(made({ frequency: 60, muffle: 0.8 }))).toBeGreaterThan(0.35);
});

test("no numbers within their ranges clip, or give what is no number", () => {
  const { wave: _, ...numbers } = SYNTH_FIELDS;
  const ends = Object.entries(numbers).map(([name, { min, max, default: usual }]) => [
    name,
    fc.constantFrom(min, max, usual),
  ]);
  const synths = fc.record({ ...Object.fromEntries(ends), wave: fc.constantFrom(...WAVES) });
  fc.assert(
    fc.property(synths, (synth) => peak(synthesise(synth)) <= 1),
    { numRuns: 40, seed: 1 },
  );
});

test("every sound of the three games can be heard, and none is loud", () => {
  const sounds = load({ mods: bundled("layouts", "base", "candle", "void") }).simulation.definitions("sound");
  expect(new Set(sounds.map(({ origin }) => origin.mod))).toEqual(new Set(["base", "candle", "void"]));
  const levels = sounds.map(({ id, fields }) => [id, peak(synthesise(fields)) * fields.volume]);
  expect(levels.filter(([, level]) => level < 0.05 || level > 0.55)).toEqual([]);
});
