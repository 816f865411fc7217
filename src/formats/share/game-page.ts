import type { ModSet } from "../../protocol/mods.ts";
import { Mistake } from "../../protocol/problem.ts";
import { readManifest } from "../mod/mod-source.ts";
import { FILE_LIMITS, writeShare } from "./share.ts";
import { withoutTests } from "../mod/test-files.ts";
import { megabytes } from "../text/wording.ts";

/** The file of the built app that an exported game is made from. */
export const PLAYER_PAGE = "player.html";

const TITLE = "<title>Tallow</title>";
const GAME = '<script id="game" type="text/plain">';

/** One HTML file that plays these mods. It takes its title from the first. */
export function writeGamePage(player: string, { mods, settings }: ModSet): string {
  if (!player.includes(GAME)) throw new Mistake(`${PLAYER_PAGE} is missing from the app, or damaged.`);
  const code = writeShare({ mods: mods.map(withoutTests), settings }, FILE_LIMITS);
  if (code === undefined) throw new Mistake(`the mods are too large: the limit is ${megabytes(FILE_LIMITS.bytes)}.`);
  const manifest = mods[0] && readManifest(mods[0]).manifest;
  const title = (manifest?.title ?? "Tallow").replace(/[&<>]/g, (sign) => `&#${sign.charCodeAt(0)};`);
  return player.replace(GAME, () => GAME + code).replace(TITLE, () => `<title>${title}</title>`);
}
