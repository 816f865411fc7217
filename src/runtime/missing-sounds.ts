import { isSoundPath, PACK_LIMITS } from "../formats/mod/mod-paths.ts";
import { soundProblem } from "../formats/sound/sound-file.ts";
import { megabytes } from "../formats/text/wording.ts";
import type { Catalogue } from "../packs/catalogue.ts";
import type { OrderedMod } from "../packs/load-order.ts";
import { memo } from "../protocol/memo.ts";
import type { ModFiles } from "../protocol/mods.ts";
import { type Problem, problemAt } from "../protocol/problem.ts";
import { didYouMean } from "../protocol/suggestion.ts";
import { SOUND, SYNTH_FIELDS } from "../sim/kinds/sound.ts";
import type { SoundDefinition } from "../sim/sounds.ts";

/** Thousands of definitions may name one file. */
const checked = memo((bytes: Uint8Array) => ({ problem: soundProblem(bytes) }));

/** Warns of each `file` that names no sound of its mod, or one that cannot be played. */
export function missingSounds(catalogue: Catalogue, mods: readonly OrderedMod[]): Problem[] {
  return catalogue.all(SOUND).flatMap((sound) => {
    const { file } = sound.fields;
    if (file === undefined) return [];
    const origin = sound.originOf("file");
    const problem = fileProblem(file, mods.find(({ manifest }) => manifest.id === origin.mod)?.files ?? new Map());
    return problem === undefined ? unusedNumber(sound) : problemAt(origin, problem, "warning");
  });
}

function fileProblem(path: string, files: ModFiles): string | undefined {
  const bytes = files.get(path);
  if (bytes && isSoundPath(path)) {
    const { problem } = checked(bytes);
    return problem && `"${path}" ${problem}`;
  }
  const sounds = [...files.keys()].filter(isSoundPath);
  const namesake = sounds.find((each) => stemOf(each) === stemOf(path));
  const hint =
    (namesake ? ` Did you mean "${namesake}"?` : didYouMean(path, sounds)) ||
    (isSoundPath(path)
      ? ` It must be in the mod's folder, and under ${megabytes(PACK_LIMITS.fileBytes)}.`
      : " A sound is a .wav, .ogg, .mp3 or .flac.");
  return `this mod has no sound file "${path}".${hint}`;
}

/** The folder and the ending are the likeliest parts of a path to be left out, or to be wrong. */
function stemOf(path: string): string {
  return path.replace(/^.*[/\\]|\.[^./\\]*$/g, "").toLowerCase();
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
