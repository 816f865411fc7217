import type { ModSource } from "../../protocol/mods.ts";
import { type Problem, problemAt } from "../../protocol/problem.ts";
import { didYouMean } from "../../protocol/suggestion.ts";
import { megabytes } from "../text/wording.ts";
import type { Carrying } from "./carried-files.ts";
import { exactPaths, referencesIn } from "./file-references.ts";
import { fileRole, isPicturePath, isSoundPath, PACK_LIMITS } from "./mod-paths.ts";
import { idOf } from "./mod-source.ts";
import { decodeText } from "../text/text.ts";

/** A mod's files. One that was read from a folder also tells which were left out. */
export type MediaSource = Pick<ModSource & Partial<Carrying>, "files" | "left">;

const MEDIA = {
  picture: { noun: "PNG", fits: isPicturePath, convert: "is not a PNG. Save it as a PNG." },
  sound: { noun: "sound file", fits: isSoundPath, convert: "cannot be played. Save it as WAV, OGG, MP3 or FLAC." },
};
const MOST = megabytes(PACK_LIMITS.fileBytes);

/** Why a mod has no picture or sound that can be used at this path. */
export function whyMissing(kind: keyof typeof MEDIA, path: string, { files, left = [] }: MediaSource): string {
  const { noun, fits, convert } = MEDIA[kind];
  const reason = left.find((each) => each.path === path)?.reason;
  if (fits(path) && reason === "large") return tooLarge(path);
  const usable = [...files.keys()].filter(fits);
  const namesake = usable.find((each) => stemOf(each) === stemOf(path));
  if (!fits(path) && !namesake && (files.has(path) || reason !== undefined)) return `"${path}" ${convert}`;
  const otherwise = fits(path)
    ? ` It must be in the mod's folder, and under ${MOST}.`
    : kind === "picture"
      ? " A picture must be saved as a PNG."
      : " A sound is a .wav, .ogg, .mp3 or .flac.";
  const hint = namesake ? ` Did you mean "${namesake}"?` : didYouMean(path, usable) || otherwise;
  return `this mod has no ${noun} "${path}".${hint}`;
}

/** For a folder that goes to the browser, which loads the carried files without knowing of the others. */
export function largeMediaWarnings(mod: ModSource & MediaSource): Problem[] {
  const large = new Set(mod.left?.flatMap(({ path, reason }) => (reason === "large" ? path : [])));
  if (large.size === 0) return [];
  return [...mod.files]
    .filter(([file]) => !["other", "manifest"].includes(fileRole(file)))
    .flatMap(([file, bytes]) =>
      referencesIn(file, decodeText(bytes)).flatMap((reference) =>
        exactPaths(reference)
          .filter((path) => large.has(path))
          .map((path) => problemAt({ mod: idOf(mod), file, line: reference.line }, tooLarge(path), "warning")),
      ),
    );
}

function tooLarge(path: string): string {
  return `"${path}" is too large: a file over ${MOST} is left out of the mod. Make it smaller.`;
}

/** The folder and the ending are the likeliest parts of a path to be left out, or to be wrong. */
function stemOf(path: string): string {
  return path.replace(/^.*[/\\]|\.[^./\\]*$/g, "").toLowerCase();
}
