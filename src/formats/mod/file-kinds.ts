import { isJunk as isSystemFile } from "junk";
import { fileRole, IMPORT_RULES_PATH, isConflictCopy, isMediaPath } from "./mod-paths.ts";
import { isStagePath } from "../stage/stage-file.ts";

/** What a file is by its path alone. Only `read` and `note` are carried without an entry in `files`. */
export type FileKind = "read" | "note" | "conflict" | "litter" | "product" | "unknown";

/** What the importer says of the monsters that it changed, and what marks a mod as changed for one game in Maps. */
const OWN_NOTES = ["import-report.txt", "TRIAL.txt"];

// These are narrow, so that README.md.bak, readme-private.txt and license.key stay out.
const TEXT = String.raw`(\.(md|markdown|mdown|txt|text|rst|adoc|asciidoc|org|rtf|pdf))?$`;
const LANGUAGE = "([-_.][a-z]{2}([-_][a-z]{2,4})?)?";
const LICENCE = String.raw`(mit|apache|bsd|[al]?gpl|mpl|isc|zlib|ofl|cc0?|lesser|lib|art|assets|code|fonts?)(v?\d|[-_.](\d|by|sa|n[cd]|clause))*`;
const NOTES = [
  `(^|/)read[-_ ]?me${LANGUAGE}${TEXT}`,
  `(^|/)(${LICENCE}[-_])?((un)?licen[cs]es?|copying|copyright|notice|ofl)([-_.]${LICENCE}|${LANGUAGE})${TEXT}`,
  `(^|/)licen[cs]es/${LICENCE}${TEXT}`,
].map((pattern) => new RegExp(pattern, "i"));

const LITTER = /^#.*#$|\.(bak|backup|old|orig|rej|tmp|temp|sw[a-p]|lock|lck)$/is;
const PRODUCT = /\.(zip|html?|tallow)$/i;

export function fileKind(path: string): FileKind {
  const parts = path.split("/");
  if (isConflictCopy(path)) return "conflict";
  if (parts.some(isSystemFile) || LITTER.test(parts.at(-1) ?? "")) return "litter";
  if (PRODUCT.test(path)) return "product";
  if (fileRole(path) !== "other" || isMediaPath(path) || isStagePath(path) || path === IMPORT_RULES_PATH) return "read";
  return OWN_NOTES.includes(path) || NOTES.some((note) => note.test(path)) ? "note" : "unknown";
}
