import type { Origin } from "./problem.ts";

export const WAVES = ["sine", "triangle", "square", "saw", "noise"] as const;

/** What the synthesiser makes a sound from. The kind `sound` documents each number. */
export interface Synth {
  readonly wave: (typeof WAVES)[number];
  readonly frequency: number;
  readonly attack: number;
  readonly sustain: number;
  readonly release: number;
  readonly slide: number;
  readonly notes: number;
  readonly jump: number;
  readonly vibrato: number;
  readonly vibrato_rate: number;
  readonly noise: number;
  readonly muffle: number;
  readonly echo: number;
}

/** A file of the mod that `origin` is in. That is the line which names it. */
interface SoundFile {
  readonly path: string;
  readonly origin: Origin;
}

/** All that a front end needs to play a definition. */
export interface Sound {
  readonly id: string;
  readonly source: Synth | SoundFile;
  readonly volume: number;
  /** In semitones, up or down. The front end draws it, so that no random stream of the game is touched. */
  readonly pitchVariation: number;
}

/** A sound that a player heard in a step. */
export interface SoundEffect extends Sound {
  readonly type: "sound";
  /** What distance leaves of its volume: above 0, and at most 1. */
  readonly loudness: number;
  /** From -1, to the player's left, to 1. */
  readonly pan: number;
}

/** The fields of a definition of the kind `sound`. */
export interface SoundFields extends Synth {
  readonly file?: string | undefined;
  readonly volume: number;
  readonly range: number;
  readonly pitch_variation: number;
}

/** `fileOrigin` is where `file` was set. */
export function soundOf(id: string, fields: SoundFields, fileOrigin: Origin): Sound {
  const { file, volume, pitch_variation: pitchVariation } = fields;
  const source = file === undefined ? synthOf(fields) : { path: file, origin: fileOrigin };
  return { id, source, volume, pitchVariation };
}

/** Leaves out the other fields. Those that mods declare may hold what cannot be sent to a front end. */
export function synthOf(fields: Synth): Synth {
  const { wave, frequency, attack, sustain, release, slide, notes, jump, vibrato, vibrato_rate } = fields;
  const { noise, muffle, echo } = fields;
  return { wave, frequency, attack, sustain, release, slide, notes, jump, vibrato, vibrato_rate, noise, muffle, echo };
}
