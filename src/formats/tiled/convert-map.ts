import isValidFilename from "valid-filename";
import type { Problem } from "../../protocol/problem.ts";
import type { Conversion, Skipped } from "../importing/reader.ts";
import { REPORT_PATH } from "../importing/report.ts";
import { snakeCase } from "../mod/id.ts";
import { lastPart } from "../mod/mod-paths.ts";
import { printable } from "../text/wording.ts";
import { TiledMistake } from "./element.ts";
import type { Game } from "./game.ts";
import { chooseLooks } from "./looks.ts";
import type { Pictures } from "./pictures.ts";
import { placeObjects } from "./place-objects.ts";
import { Site } from "./site.ts";
import { Stacks } from "./stacks.ts";
import { type TiledMap, tileLayersOf } from "./tiled-map.ts";
import { EMPTY, guessWalls, listOf, tileCounts, wallsOf } from "./wall-choice.ts";
import { countedLayers, emptyCells, type Walls } from "./walls.ts";
import { RECIPE_PROPERTIES, writeMod } from "./write-mod.ts";

/** A level's limit, less the terrain of its exits. */
const MOST_TERRAINS = 250;
const MOST_LISTED = 200;
/** The properties of a map that are read, and those by which an export tells where it came from. */
const KNOWN_PROPERTIES = new Set(["name", "title", ...RECIPE_PROPERTIES, "seed", "layout", "tallow_checksum"]);

/** With no `walls`, they are guessed. Throws a `TiledMistake`. */
export function convertMap(
  map: TiledMap,
  game: Game,
  pictures: Pictures,
  walls: Walls | undefined,
): Omit<Conversion, "format"> {
  const guess = walls ? undefined : guessWalls(map);
  const site = new Site(map, game, walls?.cells ?? wallsOf(map, guess ?? new Set()));
  const stacks = new Stacks(map, pictures, placeObjects(site));

  const ofGame = new Set(site.terrain).size;
  if (ofGame > MOST_TERRAINS)
    throw new TiledMistake(map, `a level can hold at most ${MOST_TERRAINS} terrains. Draw with fewer.`);
  // A cell whose picture is missing is left to the game's styles.
  const wanted = emptyCells(map);
  for (let cell = 0; cell < wanted.length; cell++)
    wanted[cell] = Number(
      stacks.count > 1 && site.terrain[cell] === undefined && (stacks.ofCell[cell] !== 0 || wanted[cell] === 1),
    );
  const looks = chooseLooks(map, stacks, site.walls, wanted, MOST_TERRAINS - ofGame);

  const fileName = lastPart(map.file);
  const stem = snakeCase(fileName.replace(/\.[^.]*$/, ""));
  // A style called "none" is no style, and a mod with a file called "aux" cannot be packed.
  const name = stem !== "none" && isValidFilename(stem) ? stem : "map";
  const files = writeMod(site, looks, name);
  const skipped = [...skippedParts(map), ...site.skipped];
  const summary = [
    `Imported the Tiled map ${printable(fileName)}, of ${map.width}×${map.height} cells.`,
    guess
      ? `Nothing in it says where its walls are, so they are a guess: --walls ${listOf(guess)}. To choose, give --walls other tiles or a layer's name. ${REPORT_PATH} lists them.`
      : `Its walls come from ${walls?.sources.slice(0, 5).join(" and ")}.`,
  ];
  if (looks.approximated > 0)
    summary.push(`It has more looks than a level has terrains, so ${looks.approximated} cells take the nearest one.`);
  if (skipped.length > 0) summary.push(`${REPORT_PATH} lists what had no counterpart (${skipped.length}).`);
  const problems: Problem[] = pictures.problems;
  const sections = [
    ["Changed:", site.notes],
    ["Anchors:", anchorsOf(site)],
    ["For --walls:", choicesOf(map)],
  ] as const;
  return { kind: "vault", imported: 1, skipped, files, recipe: name, problems, summary, sections };
}

function skippedParts(map: TiledMap): Skipped[] {
  const counted = new Set<unknown>(countedLayers(map));
  const layers = map.layers.flatMap((layer) => {
    const name = printable(layer.name) || "layer";
    if (layer.type === "objects" || counted.has(layer)) return [];
    if (!layer.isVisible) return { name, reason: "the layer is hidden." };
    return layer.type === "image" && layer.repeats
      ? { name, reason: "the layer's picture is drawn once, and not repeated." }
      : [];
  });
  const properties = [...map.properties.keys()].filter((name) => !KNOWN_PROPERTIES.has(name));
  return [...layers, ...properties.map((name) => ({ name: printable(name), reason: "a level has no such property." }))];
}

function anchorsOf(site: Site): string[] {
  return [...site.specs].flatMap(([cell, { anchor }]) =>
    anchor === undefined ? [] : `${anchor}: ${site.cellText(cell)}`,
  );
}

function choicesOf(map: TiledMap): string[] {
  const tiles = tileCounts(map)
    .slice(0, MOST_LISTED)
    .map(([gid, count]) => {
      const tile = gid === EMPTY ? undefined : map.tiles.get(gid);
      return `${gid}: ${tile ? `tile ${tile.id} of ${printable(tile.tileset)}` : "no tile"} (${count})`;
    });
  return [...tileLayersOf(map).map(({ name }) => `${printable(name)}: a layer`), ...tiles];
}
