import { readFileSync } from "node:fs";
import type { ModSource } from "../../src/protocol/mods.ts";

export const SOUND_ENDINGS = ["wav", "ogg", "opus", "mp3", "flac"];

/** A quarter of a second of 440 Hz, as SoX, LAME and opusenc write it. */
export function beep(ending: string) {
  return readFileSync(`test/formats/sounds/beep.${ending}`);
}

/** Silence at 8,000 bytes a second. */
export function wavOf(seconds: number) {
  const wav = Buffer.concat([beep("wav").subarray(0, 44), Buffer.alloc(seconds * 8000, 0x80)]);
  wav.writeUInt32LE(seconds * 8000, 40);
  return wav;
}

/** Its pages and its first header are whole, so only a decoder finds the damage. */
export function undecodableOgg() {
  return beep("ogg").fill(0x55, 200, 2000);
}

export function withFiles({ name, files }: ModSource, more: Record<string, Uint8Array>): ModSource {
  return { name, files: new Map([...files, ...Object.entries(more)]) };
}
