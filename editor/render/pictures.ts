import { legible } from "../../src/controls/colour.ts";
import { cellArea, cellsProblem, gridSize, placeAfter } from "../../src/formats/picture/sheet-grid.ts";
import { checkPicture } from "../../src/formats/picture/tile.ts";
import type { Look, SheetCells, TileView } from "../../src/protocol/look.ts";
import type { ModFiles } from "../../src/protocol/mods.ts";
import type { SpritePainter } from "./atlas.ts";
import { type DecodedPictures, reportUndrawn } from "./decoded-pictures.ts";

/** The tiles and icons that there are to draw with at one moment. A new one means that all must be drawn again. */
export class Pictures {
  constructor(
    private readonly icons: ReadonlyMap<string, CanvasImageSource>,
    /** By id. */
    private readonly mods: ReadonlyMap<string, ModFiles>,
    private readonly decoded: DecodedPictures,
    /** The problems that the user has been told of. */
    private readonly reported: Set<string>,
  ) {}

  /** Draws a look's tile or icon, if it has one that has loaded. `offset` counts from the tile's first cell. */
  painterOf(look: Look, offset = 0): SpritePainter | undefined {
    const { tile, colour } = look;
    const image = tile && this.imageOf(tile);
    if (image && tile.cells) return cellPainter(image, tile.cells, offset, colour, "solid" in look);
    if (image) {
      return (context, size) => {
        context.imageSmoothingEnabled = false;
        context.drawImage(image, 0, 0, size, size);
      };
    }
    const icon = this.icons.get(look.icon ?? "");
    return (
      icon &&
      ((context, size) => {
        context.drawImage(icon, size * 0.1, size * 0.1, size * 0.8, size * 0.8);
        context.globalCompositeOperation = "source-atop";
        context.fillStyle = legible(colour);
        context.fillRect(0, 0, size, size);
      })
    );
  }

  /** A tile's PNG, if all of the tile can be drawn from it. Asking is what has it decoded. */
  imageOf(tile: TileView): ImageBitmap | undefined {
    const { path, cells } = tile;
    const mod = this.#ownerOf(tile);
    const [name, bytes] = [`${mod}/${path}`, this.mods.get(mod)?.get(path)];
    const outline = bytes
      ? checkPicture(bytes, cells ? "sheet" : "tile")
      : { problem: "is not among the mods' files." };
    const problem = "problem" in outline ? outline.problem : cells && cellsProblem(cells, outline);
    if (bytes && problem === undefined) return this.decoded.get(name, bytes);
    // Loading has warned of the others, on their lines.
    if (tile.setInPlay && this.mods.has(mod) && problem !== undefined && !this.reported.has(name)) {
      this.reported.add(name);
      queueMicrotask(() => reportUndrawn(name, problem));
    }
    return undefined;
  }

  /** A mod may assign its own PNG to another mod's entity in play, and nothing records that it was that mod. */
  #ownerOf({ mod, path, cells, setInPlay }: TileView): string {
    if (!setInPlay || cells || this.mods.get(mod)?.has(path)) return mod;
    return [...this.mods].findLast(([, files]) => files.has(path))?.[0] ?? mod;
  }
}

/** Tells apart all that `painterOf` would draw differently, at one offset. */
export function pictureKey({ tile, icon, colour }: Look): string {
  const cells = tile?.cells;
  const grid = cells && `${cells.grid.width} ${cells.grid.height} ${cells.grid.margin} ${cells.grid.spacing}`;
  const run = cells && `${cells.column} ${cells.row} ${cells.frames} ${cells.variants} ${cells.isJoined}`;
  return `${tile?.mod} ${tile?.path} ${grid} ${run} ${cells?.isTinted} ${icon} ${colour}`;
}

/** Terrain fills its square. Anything else keeps its shape, and stands on the square's lower edge. */
function cellPainter(
  image: ImageBitmap,
  cells: SheetCells,
  offset: number,
  colour: string,
  fills: boolean,
): SpritePainter {
  const { x, y, width, height } = cellArea(cells.grid, placeAfter(cells, offset, gridSize(cells.grid, image).column));
  const longest = Math.max(width, height);
  return (context, size) => {
    const across = fills ? size : Math.round((size * width) / longest);
    const down = fills ? size : Math.round((size * height) / longest);
    const draw = (): void =>
      context.drawImage(image, x, y, width, height, (size - across) >> 1, size - down, across, down);
    // Shrinking without smoothing would drop whole lines of pixels.
    context.imageSmoothingEnabled = size < longest;
    draw();
    if (!cells.isTinted) return;
    context.globalCompositeOperation = "multiply";
    context.fillStyle = colour;
    context.fillRect(0, 0, size, size);
    context.globalCompositeOperation = "destination-in";
    draw();
  };
}
