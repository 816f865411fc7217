import { megabytes } from "../text/wording.ts";
import { readSoundHeader } from "./sound-header.ts";

/** A sound is decoded whole, and a second of stereo then takes a third of a megabyte. */
const SOUND_LIMITS = { bytes: 2 * 1024 * 1024, seconds: 30 } as const;

/** Why a file cannot be played, as far as its headers tell, in words that follow its name. */
export function soundProblem(bytes: Uint8Array): string | undefined {
  if (bytes.length > SOUND_LIMITS.bytes) {
    const limit = megabytes(SOUND_LIMITS.bytes);
    return `is ${megabytes(bytes.length)}. A sound is at most ${limit}, so shorten it or save it as OGG.`;
  }
  const header = readSoundHeader(bytes);
  return "fault" in header ? header.fault : lengthProblem(header.seconds);
}

export function lengthProblem(seconds: number): string | undefined {
  // An encoder pads a sound a little.
  const whole = Math.round(seconds);
  return whole > SOUND_LIMITS.seconds
    ? `lasts ${whole} seconds. A sound is at most ${SOUND_LIMITS.seconds}.`
    : undefined;
}
