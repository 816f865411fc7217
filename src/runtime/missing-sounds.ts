import { type MediaSource, whyMissing } from "../formats/mod/missing-media.ts";
import { isSoundPath } from "../formats/mod/mod-paths.ts";
import { soundProblem } from "../formats/sound/sound-file.ts";
import type { Catalogue } from "../packs/catalogue.ts";
import { memo } from "../protocol/memo.ts";
import { type Problem, problemAt } from "../protocol/problem.ts";
import { SOUND, SYNTH_FIELDS } from "../sim/kinds/sound.ts";
import type { SoundDefinition } from "../sim/sounds.ts";

/** Thousands of definitions may name one file. */
const checked = memo((bytes: Uint8Array) => ({ problem: soundProblem(bytes) }));

/** Warns of each `file` that names no sound of its mod, or one that cannot be played. */
export function missingSounds(catalogue: Catalogue, sourceOf: (mod: string) => MediaSource): Problem[] {
  return catalogue.all(SOUND).flatMap((sound) => {
    const { file } = sound.fields;
    if (file === undefined) return [];
    const origin = sound.originOf("file");
    const problem = fileProblem(file, sourceOf(origin.mod));
    return problem === undefined ? unusedNumber(sound) : problemAt(origin, problem, "warning");
  });
}

function fileProblem(path: string, source: MediaSource): string | undefined {
  const bytes = source.files.get(path);
  if (!bytes || !isSoundPath(path)) return whyMissing("sound", path, source);
  const { problem } = checked(bytes);
  return problem && `"${path}" ${problem}`;
}

/** A file takes the place of the numbers that came before it. One given with it or after it is a mistake. */
function unusedNumber(sound: SoundDefinition): Problem[] {
  let fileLayer = 0;
  let unused: SoundDefinition["lastChange"];
  for (let change = sound.lastChange; change && change.layer >= fileLayer; change = change.earlier) {
    if (change.field === "file") fileLayer = change.layer;
    else if (Object.hasOwn(SYNTH_FIELDS, change.field)) unused ??= change;
  }
  if (!unused) return [];
  const message = `"${unused.field}" does nothing, as sound "${sound.id}" plays a file. Remove it, or set file = false.`;
  return [problemAt(unused.origin, message, "warning")];
}
