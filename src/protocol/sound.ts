/** A sound that a player heard in a step. */
export interface SoundEffect {
  readonly type: "sound";
  readonly id: string;
}
