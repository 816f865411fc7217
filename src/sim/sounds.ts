import type { Point } from "../protocol/command.ts";
import type { Effect } from "../protocol/frame.ts";
import { memo } from "../protocol/memo.ts";
import { type SoundEffect, soundOf } from "../protocol/sound.ts";
import type { DefinitionOf } from "../schema/definition.ts";
import type { SOUND } from "./kinds/sound.ts";
import { distance } from "./space/senses.ts";
import type { Player } from "./world.ts";

export type SoundDefinition = DefinitionOf<typeof SOUND>;
export type Hearing = Pick<SoundEffect, "loudness" | "pan">;

export const CLOSE_BY: Hearing = { loudness: 1, pan: 0 };

/** Different sounds that one player hears in one step. */
const MOST_SOUNDS = 8;
/** A sound this many cells to one side is halfway to that ear. */
const HALF_PAN = 4;

const playable = memo((sound: SoundDefinition) => soundOf(sound.id, sound.fields, sound.originOf("file")));

/** How a sound at one cell is heard at another, if at all. Walls make no difference. */
export function hearingOf(sound: SoundDefinition, from: Point, listener: Point): Hearing | undefined {
  const loudness = 1 - distance(from, listener) / sound.fields.range;
  const across = from.x - listener.x;
  return loudness > 0 ? { loudness, pan: across / (Math.abs(across) + HALF_PAN) } : undefined;
}

/** Sounds come first in a player's effects, so counting them takes no walk over the rest. */
export function countSounds(effects: readonly Effect[]): number {
  let count = 0;
  while (effects[count]?.type === "sound") count++;
  return count;
}

/** Adds a sound to a player's step. It is heard once, where it is loudest, and in a din the faintest gives way. */
export function hear({ effects }: Player, sound: SoundDefinition, hearing: Hearing): void {
  const effect: SoundEffect = { type: "sound", ...playable(sound), ...hearing };
  const heard = effects.slice(0, MOST_SOUNDS).filter((each) => each.type === "sound");
  const same = heard.find(({ id }) => id === sound.id);
  if (!same && heard.length < MOST_SOUNDS) return void effects.splice(heard.length, 0, effect);
  const rival = same ?? heard.reduce((faintest, each) => (strength(each) < strength(faintest) ? each : faintest));
  if (strength(effect) > strength(rival)) effects[heard.indexOf(rival)] = effect;
}

function strength({ volume, loudness }: SoundEffect): number {
  return volume * loudness;
}
