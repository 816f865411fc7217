import { existsSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { contentHash } from "../../formats/mod/content-hash.ts";
import { LARGEST_SAVE, SAVE_EXTENSION } from "../../formats/save/container.ts";
import { encodeText } from "../../formats/text/text.ts";
import { fileSize, readNamedFile } from "../files.ts";
import { isKeptCopy } from "./copies.ts";
import { readStoredGame } from "./stored-game.ts";

export interface SavePlace {
  readonly path: string;
  /** What the file holds now. An `unreadable` one is reported, and never replaced. */
  readonly holds: "nothing" | "playing" | "finished" | "unreadable" | "another game";
}

/**
 * Where the game of this seed is kept. Seeds that a file name cannot hold are told apart by their hash. The game `a`
 * with the seed `b-c` and the game `a-b` with the seed `c` want one name, so whichever comes second gets a longer one.
 */
export function savePlace(folder: string, game: string, seed: string): SavePlace {
  const hash = (text: string): string => contentHash(encodeText(text)).slice(0, 12);
  const name = `${game}-${/^[a-z\d_-]{1,40}$/.test(seed) ? seed : hash(seed)}`;
  const usual = look(join(folder, name + SAVE_EXTENSION), game, seed);
  if (usual.holds === "playing") return usual;
  const longer = look(join(folder, `${name}.${hash(`${game}:${seed}`)}${SAVE_EXTENSION}`), game, seed);
  return usual.holds === "another game" || longer.holds !== "nothing" ? longer : usual;
}

/** The newest save of the game that is still being played. */
export function newestSave(folder: string, game: string): string | undefined {
  return (existsSync(folder) ? readdirSync(folder) : [])
    .filter((name) => name.startsWith(`${game}-`) && name.endsWith(SAVE_EXTENSION) && !isKeptCopy(name))
    .map((name) => join(folder, name))
    .filter((path) => fileSize(path))
    .sort((a, b) => statSync(b).mtimeMs - statSync(a).mtimeMs)
    .find((path) => ["playing", "unreadable"].includes(look(path, game).holds));
}

function look(path: string, game: string, seed?: string): SavePlace {
  if (!fileSize(path)) return { path, holds: "nothing" };
  const stored = readStoredGame(readNamedFile(path, LARGEST_SAVE));
  if ("error" in stored) return { path, holds: "unreadable" };
  if (stored.game !== game || (seed !== undefined && seed !== stored.summary.seed))
    return { path, holds: "another game" };
  return { path, holds: stored.summary.outcome === "playing" ? "playing" : "finished" };
}
