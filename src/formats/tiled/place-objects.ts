import { pointAt } from "../../grid/geometry.ts";
import { groupBy } from "../../protocol/grouping.ts";
import type { DefinitionView } from "../../protocol/mods.ts";
import { COMPASS } from "../../protocol/one-way.ts";
import { readFlag } from "../recipe/recipe-values.ts";
import { printable, quote } from "../text/wording.ts";
import { TiledMistake } from "./element.ts";
import { isDoor, isWall } from "./game.ts";
import { TILED_LIMITS } from "./limits.ts";
import { type Meaning, meaningOf, meaningOfTile } from "./meanings.ts";
import { cellAt, Coverage, frameOf, outlineOf } from "./shapes.ts";
import type { Site } from "./site.ts";
import { placeThing } from "./things.ts";
import { GID_BITS, type MapObject, objectLayersOf, type Tile } from "./tiled-map.ts";
import { countedLayers } from "./walls.ts";
import { dropStuckLocks, placeWays } from "./ways.ts";
import { senseOf } from "./words.ts";

const LONGEST_ANCHOR = 80;

interface Found {
  readonly object: MapObject;
  readonly meaning: Meaning;
}

/** Turns a map's objects, and the tiles that stand for something, into terrain and specs. Gives what is left as scenery. */
export function placeObjects(site: Site): (it: Tile | MapObject) => boolean {
  const { map, game } = site;
  const ofTiles = new Map([...map.tiles.values()].map((tile) => [tile, meaningOfTile(tile, game)]));
  const found = [
    ...readTiles(site, ofTiles),
    ...objectLayersOf(map).flatMap((layer) =>
      layer.objects.map((object) => ({ object, meaning: meaningOf(object, layer, game) })),
    ),
  ].sort((one, other) => Number(one.object.id) - Number(other.object.id) || 0);
  const byType = groupBy(found, ({ meaning }) => meaning.type);
  const all = (type: Meaning["type"]): MapObject[] => (byType.get(type) ?? []).map(({ object }) => object);
  const coverage = new Coverage(map);
  const left = new Map<MapObject, string | undefined>();

  for (const { object, meaning } of found) {
    if (meaning.type === "terrain")
      coverage.onMap(object, object.shape, (cell) => setTerrain(site, cell, meaning.definition));
    if (meaning.type === "door") placeDoor(site, object, coverage);
  }
  for (const object of [...all("lock"), ...all("secret")])
    if (!placeOnTerrain(site, object)) left.set(object, "it is on no door.");
  for (const object of all("way"))
    if (!placeOneWay(site, object))
      left.set(object, "it needs a name such as east, and an open cell or, to open, a door.");

  // An export names its exits by their roles.
  const [back, side] = ["back", "side"].map((role) =>
    all("exit").filter(({ name, properties }) => name === role && properties.has("to")),
  );
  const exits = all("exit").filter((it) => !back?.includes(it));
  const used = placeWays(
    site,
    [...all("entry"), ...all("spawn")],
    exits.filter((it) => !side?.includes(it)),
  );
  site.hasWayBack = back !== undefined && back.length > 0;
  for (const object of [...all("entry"), ...all("spawn")])
    if (!used.has(object)) left.set(object, "a level has one entry, on an open cell.");
  for (const object of exits) if (!used.has(object)) left.set(object, "a level has one exit, in reach of its entry.");
  for (const object of all("stranger")) left.set(object, "the game has no such monster or item.");
  for (const object of all("other")) left.set(object, undefined);

  const unused = new Map<MapObject, readonly string[]>();
  for (const { object, meaning } of found)
    if (meaning.type === "thing") unused.set(object, placeThing(site, object, meaning.definition));
  dropStuckLocks(site);
  for (const { object, meaning } of found) {
    if (left.has(object)) placeAnchor(site, object, left.get(object));
    const names = unused.get(object) ?? [...object.properties.keys()].filter((name) => !isRead(name, meaning));
    if (names.length > 0) site.skip(object, `no counterpart for its properties: ${printable(names.join(", "))}.`);
  }

  const placed = new Set<Tile | MapObject>([
    ...found.flatMap(({ object, meaning }) => (meaning.type === "thing" || meaning.type === "terrain" ? object : [])),
    ...[...ofTiles].flatMap(([tile, { type }]) => (type === "thing" || type === "terrain" ? tile : [])),
  ]);
  return (it) => !placed.has(it);
}

function isRead(property: string, { type }: Meaning): boolean {
  if (type === "door") return /^(?:lock|key|hidden|secret)$/.test(property);
  if (type === "wall") return senseOf(property) !== undefined;
  return type === "terrain" || (type === "exit" && property === "to");
}

function setTerrain(site: Site, cell: number, terrain: DefinitionView): void {
  site.terrain[cell] = terrain;
  site.walls[cell] = Number(isWall(terrain));
}

/** Lays the game's terrain, and gives an object for each cell whose tile stands for one. */
function readTiles(site: Site, meanings: ReadonlyMap<Tile, Meaning>): Found[] {
  const { map } = site;
  const meant = new Map(
    [...map.tiles].flatMap(([gid, tile]) => {
      const meaning = meanings.get(tile);
      if (tile.class === "terrain" && meaning?.type !== "terrain" && tile.properties.has("id"))
        site.skipped.push({
          name: printable(tile.properties.get("id") ?? ""),
          reason: "the game has no such terrain, so it has only its look.",
        });
      return meaning && ["terrain", "thing", "door", "entry", "spawn", "exit"].includes(meaning.type)
        ? [[gid, { tile, meaning }] as const]
        : [];
    }),
  );
  const found: Found[] = [];
  for (const layer of meant.size > 0 ? countedLayers(map) : []) {
    for (let cell = 0; cell < layer.numbers.length; cell++) {
      const known = meant.get((layer.numbers[cell] ?? 0) & GID_BITS);
      if (known === undefined) continue;
      const { tile, meaning } = known;
      if (meaning.type === "terrain") {
        // Where the walls were found otherwise, they win.
        if (Number(isWall(meaning.definition)) === site.walls[cell]) site.terrain[cell] = meaning.definition;
        continue;
      }
      if (found.length >= TILED_LIMITS.objects)
        throw new TiledMistake(
          layer,
          `at most ${TILED_LIMITS.objects} tiles may stand for doors, exits, monsters and items.`,
        );
      const { x, y } = pointAt(map, cell);
      const frame = frameOf(0, { x: x * map.cell.width, y: y * map.cell.height, ...map.cell });
      const object = {
        file: layer.file,
        line: layer.line,
        id: "",
        name: "",
        class: tile.class || meaning.type,
        properties: new Map<string, string>(),
        isVisible: true,
        isText: false,
      };
      found.push({ object: { ...object, shape: outlineOf(frame), tile: { ...tile, frame } }, meaning });
    }
  }
  return found;
}

function placeDoor(site: Site, object: MapObject, coverage: Coverage): void {
  const { properties } = object;
  const lock = properties.get("lock") || properties.get("key");
  const isHidden = readFlag(properties.get("hidden") ?? properties.get("secret") ?? "") === true;
  const plain = site.game.find("terrain", "door");
  let cells = 0;
  coverage.onMap(object, object.shape, (cell) => {
    cells++;
    if (!site.isDoorAt(cell)) site.terrain[cell] = plain && isDoor(plain) ? plain : "door";
    site.walls[cell] = 0;
    if ((lock || isHidden) && !site.isFull)
      site.add(cell, { ...(lock && { lock }), ...(isHidden && { hidden: true }) });
  });
  if (cells === 0) site.skip(object, "it is outside the map.");
}

/** A lock goes on a door. A secret does too, or on other terrain of the game's, such as a trap. */
function placeOnTerrain(site: Site, object: MapObject): boolean {
  const cell = site.cellUnder(object);
  const isLock = object.class.toLowerCase() === "lock";
  if (
    cell === undefined ||
    site.walls[cell] === 1 ||
    (isLock ? !site.isDoorAt(cell) : site.terrain[cell] === undefined)
  )
    return false;
  site.add(cell, isLock ? { lock: object.name || "lock" } : { hidden: true });
  return true;
}

/** Its class is the legend's word, and its name the direction. */
function placeOneWay(site: Site, object: MapObject): boolean {
  const cell = site.cellUnder(object);
  const direction = COMPASS.find((it) => it === object.name.toLowerCase());
  const isShortcut = object.class.toLowerCase() === "opens_from";
  if (cell === undefined || direction === undefined || site.isFull) return false;
  if (isShortcut ? !site.isDoorAt(cell) : site.walls[cell] === 1) return false;
  site.add(cell, isShortcut ? { opens_from: direction } : { one_way: direction });
  return true;
}

/** A line gives an anchor for each of its points, in order, as a patrol would walk them. */
function placeAnchor(site: Site, object: MapObject, fault: string | undefined): void {
  const anchor = printable((object.name || object.class).slice(0, LONGEST_ANCHOR).replace(/\s+/g, " "));
  if (anchor === "") {
    const isDrawn = object.tile?.picture?.bytes !== undefined;
    if (fault !== undefined || !isDrawn)
      site.skip(object, fault ?? (object.isText ? "a level has no text." : "it has no name and no class."));
    return;
  }
  const { points, isClosed } = object.shape;
  const isFree = (cell: number): boolean => site.specAt(cell).anchor === undefined;
  let count = 0;
  for (const point of isClosed ? [site.pointOf(object)] : points.map((it) => cellAt(site.map.cell, it))) {
    const cell = site.isFull ? undefined : site.near(point, isFree);
    if (cell === undefined) continue;
    count++;
    site.add(cell, { anchor, ...(!isClosed && { order: count }) });
  }
  if (count === 0) site.skip(object, fault ?? "it is outside the map, or there is no room for it.");
  else if (fault !== undefined) site.skip(object, `${fault} Its place is the anchor ${quote(anchor)}.`);
}
