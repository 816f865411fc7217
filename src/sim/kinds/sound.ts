import { WAVES } from "../../protocol/sound.ts";
import { kind } from "../../schema/definition.ts";
import { defaulted, optional, t, type Typed } from "../../schema/types.ts";

function ranged(min: number, max: number, usual: number, doc: string): Typed<number> {
  return defaulted(t.number({ min, max }), usual, doc);
}

export const SYNTH_FIELDS = {
  wave: defaulted(t.choice(...WAVES), "triangle", "The tone, from the softest to the harshest."),
  frequency: ranged(20, 8000, 440, "The pitch that it starts at, in hertz."),
  attack: ranged(0, 2, 0, "The seconds in which it swells."),
  sustain: ranged(0, 2, 0.05, "The seconds for which it then holds."),
  release: ranged(0, 3, 0.15, "The seconds in which it then dies away."),
  slide: ranged(-48, 48, 0, "The semitones by which the pitch glides, from start to end."),
  notes: defaulted(t.integer({ min: 1, max: 8 }), 1, "Notes in a row. The last starts as the release does."),
  jump: ranged(-24, 24, 5, "The semitones from each of those notes to the next."),
  vibrato: ranged(0, 12, 0, "The semitones by which the pitch wavers."),
  vibrato_rate: ranged(1, 60, 8, "How many times a second it wavers."),
  noise: ranged(0, 1, 0, "The share of hiss in the tone."),
  muffle: ranged(0, 1, 0, "How much of the treble is taken out."),
  echo: ranged(0, 0.5, 0, "The seconds between its echoes, or 0 for none."),
};

export const SOUND = kind({
  name: "sound",
  doc: "Something for players to hear, from a file or from the synthesiser. It never changes the game.",
  example: `define.sound("chime", { wave = "sine", frequency = 880, notes = 2, release = 0.4 })`,
  fields: {
    file: optional(
      t.string(),
      'A WAV, OGG, MP3 or FLAC of this mod, such as "sounds/coin.ogg", played in place of the synthesiser.',
    ),
    ...SYNTH_FIELDS,
    volume: ranged(0, 2, 1, "How loud it is on its own cell."),
    range: defaulted(t.integer({ min: 1, max: 200 }), 12, "The steps at which it has faded to nothing."),
    pitch_variation: ranged(0, 12, 0, "Each playing is up to this many semitones higher or lower."),
  },
});
