import { API_VERSION } from "../../formats/mod/manifest.ts";
import { MANIFEST_PATH } from "../../formats/mod/mod-paths.ts";
import type { Manifest } from "../../protocol/mods.ts";
import init from "./template/init.lua?raw";
import tests from "./template/tests/sentry.lua?raw";

/** The text of a new add-on to `game`, by path. */
export function newModFiles(id: string, game: Manifest): Map<string, string> {
  const manifest = {
    id,
    version: "1.0.0",
    title: id.charAt(0).toUpperCase() + id.slice(1).replace(/[_-]+/g, " "),
    api: API_VERSION,
    dependencies: { [game.id]: `^${game.version}` },
  };
  return new Map([
    [MANIFEST_PATH, `${JSON.stringify(manifest, null, 2)}\n`],
    ["init.lua", init],
    ["tests/sentry.lua", tests],
  ]);
}
