import { BLACK, legible, type Rgb } from "../../src/controls/colour.ts";
import type { Point } from "../../src/protocol/command.ts";
import type { EntityView, Look, MapView } from "../../src/protocol/frame.ts";
import { token } from "../ui/token.ts";
import { Atlas, context2d, OPAQUE } from "./atlas.ts";
import { type Area, areaOf, type Camera, project, type Projection, type Viewport } from "./camera.ts";
import { GLOW_RAMP, LIGHT_RAMPS, type Lighting } from "./lighting.ts";
import { type Pass, Patches } from "./patches.ts";
import { pictureKey, type Pictures } from "./pictures.ts";
import { glyphFont, groundColour, isMasonry, paintGlyph, paintMasonry, paintTerrain, SIDE } from "./sprites.ts";
import { entityOffset, nextFrameAt, terrainOffset } from "./tile-picking.ts";

export interface DrawOptions {
  readonly lighting: Lighting;
  /** Where to draw entities that are between two cells, by id. */
  readonly moving?: ReadonlyMap<number, Point>;
  /** What the light is multiplied by at this moment, for a flame that wavers. */
  readonly flame?: number;
  /** Tiles and icons to draw in place of glyphs. */
  readonly pictures?: Pictures;
  /** The milliseconds that pick the frames of tiles. Without it, each shows its first. */
  readonly time?: number;
}

/** In device pixels. Smaller cells are flat colour. */
const SMALLEST_GLYPH = 7;
/** `MapView.terrain` holds numbers below this. */
const MOST_TERRAINS = 2 ** 16;

/** Draws a `MapView` on a canvas, when asked and never otherwise. It holds no camera and takes no input. */
export class MapRenderer {
  /** For drawing over the map, in device pixels, by the projection that `draw` returns. */
  readonly context: CanvasRenderingContext2D;
  readonly #atlas = new Atlas();
  readonly #patches = new Patches();
  /** The lighting and the terrains' looks that the patches were painted with. */
  #style = "";
  readonly #darkness = token("void");
  readonly #pixels = context2d(document.createElement("canvas"), OPAQUE);
  #pictures: DrawOptions["pictures"];
  /** When a tile that was last drawn shows another frame. It is `Infinity` if none of them will. */
  nextFrame = Infinity;
  /** Settles when the glyphs' font has come or failed to. Draw again then. */
  readonly ready: Promise<void>;

  constructor(canvas: HTMLCanvasElement) {
    this.context = context2d(canvas, OPAQUE);
    const font = document.fonts.load(glyphFont(16));
    this.ready = Promise.allSettled([font]).then(() => this.#forget());
  }

  draw(
    map: MapView,
    camera: Camera,
    viewport: Viewport,
    { lighting, moving, flame = 1, pictures, time }: DrawOptions,
  ): Projection {
    if (pictures !== this.#pictures) this.#forget();
    this.#pictures = pictures;
    const { context } = this;
    const { canvas } = context;
    const [width, height] = [Math.round(viewport.width * viewport.ratio), Math.round(viewport.height * viewport.ratio)];
    if (canvas.width !== width || canvas.height !== height) [canvas.width, canvas.height] = [width, height];
    const view = project(camera, viewport);
    const area = visibleArea(map, view, width, height);
    const keys = map.looks.map(
      (look) => `${look.glyph} ${look.background} ${look.solid} ${pictureKey(look)} ${look.joins?.join(" ")} `,
    );
    const style = [lighting, ...keys].join();
    // A level gains a look with each new terrain, which leaves the others as they were.
    if (!style.startsWith(this.#style)) this.#patches.clear();
    this.#style = style;
    const fromAfar = view.cell < SMALLEST_GLYPH;
    // What is only remembered stands still.
    const timeAt = (cell: number): number | undefined => (lighting === "play" && !map.light[cell] ? undefined : time);
    const offsetAt = (cell: number): number => (pictures ? terrainOffset(map, cell, timeAt(cell)) : 0);
    const passes = [this.#terrainPass(map, keys, fromAfar, offsetAt), this.#lightPass(map, lighting, flame)];
    context.fillStyle = this.#darkness;
    context.fillRect(0, 0, width, height);
    if (fromAfar) for (const pass of passes) pass.paint(context, area, view);
    else this.#patches.draw(context, map, passes, area, view);
    this.nextFrame = fromAfar ? Infinity : this.#nextTerrainFrame(map, area, timeAt);
    this.#drawTints(map, view);
    for (const entity of map.entities) {
      const dim = lighting === "flat" || entity.seen ? 1 : lighting === "play" ? 0.5 : 0.85;
      const shownAt = entity.seen || lighting !== "play" ? time : undefined;
      this.#drawEntity(entity, moving?.get(entity.id) ?? entity, view, dim, entity.id === map.player, shownAt);
    }
    return view;
  }

  #forget(): void {
    this.#atlas.clear();
    this.#patches.clear();
  }

  #nextTerrainFrame(map: MapView, area: Area, timeAt: (cell: number) => number | undefined): number {
    let next = Infinity;
    if (!this.#pictures || !map.looks.some(({ tile }) => (tile?.cells?.frames ?? 1) > 1)) return next;
    for (let y = area.y; y < area.y + area.height; y++) {
      for (let cell = y * map.width + area.x, end = cell + area.width; cell < end; cell++)
        next = this.#soonerFrame(next, map.looks[(map.terrain[cell] ?? 0) - 1], timeAt(cell));
    }
    return next;
  }

  /** A tile that cannot be drawn has no frames to wait for. */
  #soonerFrame(next: number, look: Look | undefined, time: number | undefined): number {
    const tile = look?.tile;
    const own = tile?.cells ? nextFrameAt(tile.cells, time) : Infinity;
    return tile && own < next && this.#pictures?.imageOf(tile) ? own : next;
  }

  #terrainPass(map: MapView, keys: readonly string[], fromAfar: boolean, offsetAt: (cell: number) => number): Pass {
    const grounds = [BLACK, ...map.looks.map((look) => groundColour(look, fromAfar))];
    return {
      signatureOf: (cell) => (map.terrain[cell] ?? 0) + offsetAt(cell) * MOST_TERRAINS,
      paint: (context, area, view) => {
        this.#wash(context, map, area, view, "source-over", (cell) => grounds[map.terrain[cell] ?? 0]);
        if (!fromAfar) this.#drawTerrain(context, map, keys, area, view, offsetAt);
      },
    };
  }

  #lightPass(map: MapView, lighting: Lighting, flame: number): Pass {
    const lightAt = (cell: number): number => Math.ceil((map.light[cell] ?? 0) * flame);
    return {
      signatureOf: lightAt,
      paint: (context, area, view) => {
        if (lighting !== "flat") {
          this.#wash(context, map, area, view, "multiply", (cell) => LIGHT_RAMPS[lighting][lightAt(cell)]);
          this.#wash(context, map, area, view, "lighter", (cell) => GLOW_RAMP[lightAt(cell)]);
        }
        // Unknown cells and the space round the level become one darkness, so that the level's size is no giveaway.
        context.globalCompositeOperation = "lighten";
        context.fillStyle = this.#darkness;
        context.fillRect(0, 0, context.canvas.width, context.canvas.height);
        context.globalCompositeOperation = "source-over";
      },
    };
  }

  /** Colours every cell with one scaled copy of a picture that has a pixel a cell. Light is smoothed, ground is not. */
  #wash(
    context: CanvasRenderingContext2D,
    map: MapView,
    area: Area,
    view: Projection,
    blend: GlobalCompositeOperation,
    colourOf: (cell: number) => Rgb | undefined,
  ): void {
    if (area.width === 0 || area.height === 0) return;
    const image = new ImageData(area.width, area.height);
    for (let y = 0, at = 0; y < area.height; y++) {
      for (let x = 0; x < area.width; x++, at += 4) {
        const colour = colourOf((area.y + y) * map.width + area.x + x) ?? BLACK;
        image.data[at] = colour[0];
        image.data[at + 1] = colour[1];
        image.data[at + 2] = colour[2];
        image.data[at + 3] = 255;
      }
    }
    const { canvas } = this.#pixels;
    if (canvas.width !== area.width || canvas.height !== area.height) {
      [canvas.width, canvas.height] = [area.width, area.height];
    }
    this.#pixels.putImageData(image, 0, 0);
    context.globalCompositeOperation = blend;
    context.imageSmoothingEnabled = blend !== "source-over" || view.cell < 1;
    const [left, top] = [view.left + area.x * view.cell, view.top + area.y * view.cell];
    context.drawImage(canvas, left, top, area.width * view.cell, area.height * view.cell);
    context.globalCompositeOperation = "source-over";
    context.imageSmoothingEnabled = false;
  }

  #drawTerrain(
    context: CanvasRenderingContext2D,
    map: MapView,
    keys: readonly string[],
    area: Area,
    { left, top, cell }: Projection,
    offsetAt: (cell: number) => number,
  ): void {
    const masonry = [true, ...map.looks.map(isMasonry)];
    const open = (x: number, y: number, side: number): number =>
      x < 0 || x >= map.width || masonry[map.terrain[y * map.width + x] ?? 0] ? 0 : side;
    for (let y = area.y; y < area.y + area.height; y++) {
      for (let x = area.x; x < area.x + area.width; x++) {
        const index = (map.terrain[y * map.width + x] ?? 0) - 1;
        const look = map.looks[index];
        if (!look) continue;
        const sides = masonry[index + 1]
          ? open(x, y - 1, SIDE.north) |
            open(x + 1, y, SIDE.east) |
            open(x, y + 1, SIDE.south) |
            open(x - 1, y, SIDE.west)
          : -1;
        const offset = offsetAt(y * map.width + x);
        const key = `${keys[index]}${sides} ${offset}`;
        this.#atlas.stamp(context, left + x * cell, top + y * cell, cell, key, (sheet) => {
          const picture = this.#pictures?.painterOf(look, offset);
          if (picture) picture(sheet, cell);
          else if (sides < 0) paintTerrain(sheet, cell, look);
          else paintMasonry(sheet, cell, look, sides);
        });
      }
    }
  }

  #drawTints(map: MapView, { left, top, cell }: Projection): void {
    const { context } = this;
    for (const { x, y, colour, strength, glyph } of map.tints) {
      context.globalAlpha = 0.12 + strength * 0.5;
      context.fillStyle = colour;
      context.fillRect(left + x * cell, top + y * cell, cell, cell);
      context.globalAlpha = 1;
      if (glyph !== undefined && cell >= SMALLEST_GLYPH)
        this.#drawGlyph(glyph, colour, left + x * cell, top + y * cell, cell);
    }
  }

  #drawEntity(
    entity: EntityView,
    at: Point,
    view: Projection,
    alpha: number,
    isPlayer: boolean,
    time: number | undefined,
  ): void {
    const { context } = this;
    const { cell } = view;
    const [x, y] = [Math.round(view.left + at.x * cell), Math.round(view.top + at.y * cell)];
    if (x < -cell || y < -cell || x > context.canvas.width || y > context.canvas.height) return;
    context.globalAlpha = alpha;
    if (cell < SMALLEST_GLYPH) {
      context.fillStyle = legible(entity.colour);
      context.fillRect(x, y, Math.max(1, cell), Math.max(1, cell));
    } else {
      const offset = entityOffset(entity, time);
      const picture = this.#pictures?.painterOf(entity, offset);
      this.nextFrame = this.#soonerFrame(this.nextFrame, entity, time);
      // The plate hides the terrain's glyph and whatever lies underneath. A sheet's cell stands on the bare ground.
      if (!entity.tile?.cells || !this.#pictures?.imageOf(entity.tile)) {
        context.fillStyle = entity.background ?? (isPlayer ? "#5c3d17" : "#1c1511");
        context.beginPath();
        context.roundRect(x + cell * 0.04, y + cell * 0.04, cell * 0.92, cell * 0.92, cell * 0.22);
        context.fill();
      }
      if (picture) this.#atlas.stamp(context, x, y, cell, `${pictureKey(entity)} ${offset}`, picture);
      else this.#drawGlyph(entity.glyph, entity.colour, x, y, cell);
      if (entity.underline !== undefined) {
        context.fillStyle = entity.underline;
        context.fillRect(x + cell * 0.2, Math.round(y + cell * 0.82), cell * 0.6, Math.max(1, Math.round(cell / 14)));
      }
      if (entity.health && entity.health.hp < entity.health.max) {
        drawHealth(context, x, y, cell, Number(entity.health.hp) / Number(entity.health.max));
      }
      if (entity.asleep && cell >= 12) {
        context.font = glyphFont(cell * 0.45);
        context.textAlign = "center";
        context.fillStyle = "#b9cdf5";
        context.fillText("z", x + cell * 0.92, y + cell * 0.28);
      }
    }
    context.globalAlpha = 1;
  }

  #drawGlyph(glyph: string, colour: string, x: number, y: number, cell: number): void {
    this.#atlas.stamp(this.context, x, y, cell, `${glyph} ${colour}`, (sheet) =>
      paintGlyph(sheet, cell, glyph, legible(colour)),
    );
  }
}

function visibleArea(map: MapView, { left, top, cell }: Projection, width: number, height: number): Area {
  const [west, north] = [Math.floor(-left / cell) - 1, Math.floor(-top / cell) - 1];
  return areaOf({ west, north, east: Math.ceil((width - left) / cell), south: Math.ceil((height - top) / cell) }, map);
}

function drawHealth(context: CanvasRenderingContext2D, x: number, y: number, cell: number, share: number): void {
  const [thickness, inset] = [Math.max(1, Math.round(cell / 10)), Math.round(cell / 10)];
  const length = cell - inset * 2;
  context.fillStyle = "#000000";
  context.fillRect(x + inset, y + cell - thickness, length, thickness);
  context.fillStyle = share > 0.6 ? "#8fc46a" : share > 0.3 ? "#f0b040" : "#f0604a";
  context.fillRect(x + inset, y + cell - thickness, Math.max(1, Math.round(length * share)), thickness);
}
