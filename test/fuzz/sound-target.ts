import assert from "node:assert/strict";
import { readSoundHeader } from "../../src/formats/sound/sound-header.ts";
import { beep, SOUND_ENDINGS } from "../support/sounds.ts";
import type { Target } from "./fuzzer.ts";
import { mutateBytes, pick } from "./mutate.ts";

const SOUNDS = SOUND_ENDINGS.map(beep);

export const SOUND_TARGET: Target = {
  name: "sound",
  briefCases: 400,
  generate(roll) {
    const sound = pick(roll, SOUNDS);
    // Most of a file is samples, which the reader passes over.
    const head = pick(roll, [64, 200, sound.length]);
    return Buffer.concat([mutateBytes(roll, sound.subarray(0, head)), sound.subarray(roll(8) ? head : sound.length)]);
  },
  run(input) {
    const header = readSoundHeader(input);
    if ("fault" in header) return false;
    assert.ok(header.seconds > 0 && Number.isFinite(header.seconds), `it lasts ${header.seconds} seconds`);
    return true;
  },
};
