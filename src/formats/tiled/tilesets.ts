import type { Point, Size } from "../../grid/geometry.ts";
import { lastPart } from "../mod/mod-paths.ts";
import { readPngOutline } from "../picture/png-chunks.ts";
import { cellArea, gridSize, placeAfter } from "../picture/sheet-grid.ts";
import {
  childOf,
  childrenOf,
  classOf,
  countOf,
  type Element,
  nameOf,
  numberOf,
  propertiesOf,
  textOf,
  TiledMistake,
} from "./element.ts";
import { TILED_LIMITS } from "./limits.ts";
import type { Located, OutsideFiles, Reading } from "./outside-files.ts";
import { shapeOf } from "./shapes.ts";
import { GID_BITS, type Picture, type Tile } from "./tiled-map.ts";

/** Finds a tile by its number, with any flips. Undefined if no tileset starts at or below it. */
export type TileFinder = (number: number) => Tile | undefined;
type Tileset = (id: number) => Tile;

/** Reads the tilesets of a map and of its templates. One that several name is read once. */
export class Tilesets {
  readonly #known = new Map<Element, Tileset>();

  constructor(
    private readonly outside: OutsideFiles,
    private readonly cell: Size,
  ) {}

  *of({ element: owner, folder }: Located): Reading<TileFinder> {
    const sets: { readonly first: number; readonly tile: Tileset }[] = [];
    for (const element of childrenOf(owner, "tileset")) {
      if (sets.length >= TILED_LIMITS.files)
        throw new TiledMistake(element, `a map may have at most ${TILED_LIMITS.files} tilesets.`);
      const inline = { element, folder };
      const isOutside = textOf(element, "source") !== "";
      const found = (isOutside ? yield* this.outside.document(inline, "source", "tileset") : undefined) ?? inline;
      const tile = this.#known.get(found.element) ?? (yield* readTileset(found, this.outside, this.cell));
      this.#known.set(found.element, tile);
      sets.push({ first: countOf(element, "firstgid", 1), tile });
    }
    sets.sort((one, other) => other.first - one.first);
    return (number) => {
      const set = sets.find(({ first }) => first <= (number & GID_BITS));
      return set?.tile((number & GID_BITS) - set.first);
    };
  }
}

function* readTileset({ element, folder }: Located, outside: OutsideFiles, cell: Size): Reading<Tileset> {
  const sheet = yield* outside.picture({ element, folder });
  const described = new Map<number, { readonly element: Element; readonly picture: Picture | undefined }>();
  for (const tile of childrenOf(element, "tile"))
    described.set(countOf(tile, "id"), { element: tile, picture: yield* outside.picture({ element: tile, folder }) });

  const grid = {
    width: countOf(element, "tilewidth", 0) || cell.width,
    height: countOf(element, "tileheight", 0) || cell.height,
    margin: countOf(element, "margin", 0),
    spacing: countOf(element, "spacing", 0),
  };
  const columns = countOf(element, "columns", 0) || gridSize(grid, sizeOf(element, sheet) ?? grid).column || 1;
  const shift = childOf(element, "tileoffset");
  const shared = {
    tileset: nameOf(element) || lastPart(textOf(element, "source")).replace(/\.\w+$/, ""),
    offset: { x: shift ? numberOf(shift, "x", 0) : 0, y: shift ? numberOf(shift, "y", 0) : 0 },
    origin: originOf(textOf(element, "objectalignment")),
  };
  const inherited = propertiesOf(element);

  function read(id: number): Tile {
    const { element: own, picture } = described.get(id) ?? {};
    const whole = (own && sizeOf(own, picture)) ?? grid;
    const area =
      own && picture
        ? {
            x: countOf(own, "x", 0),
            y: countOf(own, "y", 0),
            width: countOf(own, "width", whole.width),
            height: countOf(own, "height", whole.height),
          }
        : cellArea(grid, placeAfter({ column: 1, row: 1 }, id, columns));
    const { width, height } = textOf(element, "tilerendersize") === "grid" ? cell : area;
    return {
      ...shared,
      id,
      width,
      height,
      area,
      picture: picture ?? sheet,
      class: own ? classOf(own) : "",
      properties: own ? new Map([...inherited, ...propertiesOf(own)]) : inherited,
      shapes: childrenOf(own && childOf(own, "objectgroup"), "object").map((object) => shapeOf(object, { x: 0, y: 0 })),
    };
  }
  const tiles = new Map<number, Tile>();
  return (id) => {
    const tile = tiles.get(id) ?? read(id);
    tiles.set(id, tile);
    return tile;
  };
}

/** As the file says, since tiles were numbered by that. Otherwise as the picture is. */
function sizeOf(owner: Element, picture: Picture | undefined): Size | undefined {
  const image = childOf(owner, "image");
  const stated = image && { width: countOf(image, "width", 0), height: countOf(image, "height", 0) };
  if (stated && stated.width > 0 && stated.height > 0) return stated;
  const outline = picture?.bytes && readPngOutline(picture.bytes);
  return outline && "width" in outline ? outline : undefined;
}

function originOf(alignment: string): Point {
  if (alignment === "" || alignment === "unspecified") return { x: 0, y: 1 };
  const share = (start: string, end: string): number =>
    alignment.includes(start) ? 0 : alignment.includes(end) ? 1 : 0.5;
  return { x: share("left", "right"), y: share("top", "bottom") };
}
