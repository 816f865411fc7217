import type { Schema, Schemas } from "../../../../src/protocol/schema.ts";
import type { Synth } from "../../../../src/protocol/sound.ts";
import type { Values } from "./sound-list.ts";

/** Starting points. What one leaves out has its default. */
export const PRESETS: Readonly<Record<string, Partial<Synth>>> = {
  Coin: { wave: "square", frequency: 988, sustain: 0.07, release: 0.25, notes: 2, muffle: 0.2 },
  Hit: { frequency: 196, sustain: 0.02, release: 0.15, slide: -18, noise: 0.35, muffle: 0.4 },
  Swish: { wave: "noise", frequency: 1760, attack: 0.05, sustain: 0, release: 0.1, slide: -12, muffle: 0.4 },
  Zap: { wave: "saw", frequency: 1397, release: 0.2, slide: -30, muffle: 0.15 },
  Blast: { wave: "noise", frequency: 247, sustain: 0.1, release: 0.9, slide: -24, muffle: 0.55 },
  Magic: {
    wave: "sine",
    frequency: 659,
    attack: 0.05,
    release: 0.4,
    slide: 12,
    vibrato: 1,
    vibrato_rate: 18,
    echo: 0.1,
  },
  Growl: {
    wave: "saw",
    frequency: 73,
    attack: 0.08,
    sustain: 0.2,
    slide: -4,
    vibrato: 3,
    vibrato_rate: 28,
    muffle: 0.6,
  },
  Bell: { wave: "sine", frequency: 784, sustain: 0, release: 1.5, vibrato: 0.1, vibrato_rate: 5, echo: 0.2 },
  Alarm: { wave: "square", frequency: 622, sustain: 0.7, vibrato: 3, vibrato_rate: 4, muffle: 0.4 },
  Fanfare: { frequency: 392, sustain: 0.3, release: 0.6, notes: 4, jump: 4, echo: 0.1 },
};

/** The values that a slider stops at. They lie closer where the ear tells small steps apart. */
export function stopsOf(name: string, schema: Schema): number[] {
  if (schema.type !== "number" && schema.type !== "integer") return [];
  const [min, max] = [Number(schema.min), Number(schema.max)];
  if (!Number.isFinite(max - min) || max - min > 10_000) return [];
  const stops = [min];
  for (let value = min; value < max;) {
    value = Math.min(
      max,
      name === "frequency" ? nextNote(value) : tidy(value + stepFrom(value, schema.type, max - min)),
    );
    stops.push(value);
  }
  return stops;
}

function stepFrom(value: number, type: "number" | "integer", span: number): number {
  if (type === "integer" || span > 12) return 1;
  if (span > 3) return value < 1 ? 0.1 : 0.5;
  return value < 0.3 || span < 1 ? 0.01 : 0.05;
}

function nextNote(hertz: number): number {
  return Math.round(440 * 2 ** ((Math.round(12 * Math.log2(hertz / 440)) + 1) / 12));
}

function tidy(value: number): number {
  return Number(value.toFixed(2));
}

export function nearestStop(stops: readonly number[], value: number): number {
  const gaps = stops.map((stop) => Math.abs(stop - value));
  return gaps.indexOf(Math.min(...gaps));
}

/** How many stops Vary may move each number by. */
const VARIED = {
  frequency: 4,
  attack: 2,
  sustain: 3,
  release: 4,
  slide: 4,
  jump: 2,
  vibrato: 2,
  vibrato_rate: 3,
  noise: 3,
  muffle: 3,
  echo: 3,
};

/** A sound of the same character: what is switched off stays off, and the pitch always moves. */
export function varied(fields: Values, schemas: Schemas, random: () => number = Math.random): Values {
  const isIdle: Readonly<Record<string, boolean>> = {
    jump: fields["notes"] === 1,
    vibrato_rate: fields["vibrato"] === 0,
  };
  const moved = Object.entries(VARIED).flatMap(([name, most]) => {
    const [value, schema] = [Number(fields[name]), schemas[name]];
    if (!schema || value === 0 || isIdle[name]) return [];
    const stops = stopsOf(name, schema);
    const at = nearestStop(stops, value);
    const near = stops.slice(Math.max(0, at - most), at + most + 1);
    const choices = near.filter((stop) => stop !== 0 && (name !== "frequency" || stop !== value));
    return [[name, choices[Math.floor(random() * choices.length)] ?? value] as const];
  });
  return Object.fromEntries(moved);
}
