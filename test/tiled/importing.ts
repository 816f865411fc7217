import assert from "node:assert/strict";
import { posix } from "node:path";
import { importFile } from "../../src/formats/importing/import-file.ts";
import type { GameContent, ImportJob } from "../../src/formats/importing/reader.ts";
import { encodeText } from "../../src/formats/text/text.ts";
import { GAME_KINDS } from "../../src/formats/tiled/game.ts";
import { base, bundled, lines, load } from "../support/mods.ts";
import { world } from "../levels/world.ts";
import type { Files } from "./samples.ts";

const [found] = bundled("base");
assert.ok(found);
export const BASE = found;
const { simulation } = load(base());
export const BASE_CONTENT: GameContent = {
  kinds: simulation.declarations().kinds,
  definitions: GAME_KINDS.flatMap((kind) => simulation.definitions(kind)),
};

const bytesOf = (data: Files[string]) => (typeof data === "string" ? encodeText(data) : data);

/** Imports a map for base. The paths of `files` are from its folder. */
export function importTiled(map: Files[string], files: Files = {}, more: Partial<ImportJob> = {}) {
  async function find(path: string) {
    const name = posix.normalize(path);
    const data = new Map(Object.entries(files)).get(name);
    return data === undefined ? undefined : { name, bytes: bytesOf(data) };
  }
  const [file, neighbours] = [
    { name: "map.tmx", bytes: bytesOf(map) },
    { text: find, bytes: find },
  ];
  return importFile({ id: "m", game: BASE, file, neighbours, loadGame: async () => BASE_CONTENT, ...more });
}

/** The same, for a map that must be taken. */
export async function imported(...given: Parameters<typeof importTiled>) {
  const made = await importTiled(...given);
  if (!("mod" in made)) throw new Error(lines(made.problems).join("\n"));
  const text = (path: string) => new TextDecoder().decode(made.mod.files.get(path));
  return {
    ...made,
    text,
    drawing:
      text("vaults/map.vault")
        .split(/^map\n/m)[1]
        ?.trimEnd()
        .split("\n") ?? [],
  };
}

/** Loads the mod, which must have no problem, and makes its level. */
export async function levelOf(...given: Parameters<typeof importTiled>) {
  const made = await imported(...given);
  const { lab, report, level } = world(made.mod);
  const mapAt = (depth?: number) =>
    lab.generate({ source: { type: "recipe", id: `m:${made.recipe}` }, seed: "1", depth });
  const { map, problems } = mapAt();
  if (map === undefined || report.problems.length > 0)
    throw new Error(lines([...report.problems, ...problems]).join("\n"));
  return {
    ...made,
    map,
    mapAt,
    anchors: () =>
      level("fixed_map map").plan.anchors?.map(({ name, order, x, y }) => `${name}${order ?? ""} ${x},${y}`),
  };
}

/** Only the walls of a map with no pictures, as `#` and `.`. */
export async function wallsOf(...given: Parameters<typeof importTiled>) {
  return (await imported(...given)).drawing.map((row) => row.replace(/[^#]/g, "."));
}
