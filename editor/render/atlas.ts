/** Draws one sprite into a square that starts at the origin. */
export type SpritePainter = (context: CanvasRenderingContext2D, size: number) => void;

const SPRITES_A_ROW = 16;

/** An opaque canvas is quicker to copy and to blend. */
export const OPAQUE: CanvasRenderingContext2DSettings = { alpha: false };

export function context2d(
  canvas: HTMLCanvasElement,
  settings?: CanvasRenderingContext2DSettings,
): CanvasRenderingContext2D {
  const context = canvas.getContext("2d", settings);
  if (!context) throw new Error("This browser cannot draw on a canvas.");
  return context;
}

/** Cell-sized sprites, each painted once and then copied, as copying is far quicker than drawing text. */
export class Atlas {
  readonly #sheet = context2d(document.createElement("canvas"));
  readonly #slots = new Map<string, number>();
  #size = 0;

  /** Forgets every sprite, as when a font has arrived. */
  clear(): void {
    this.#slots.clear();
  }

  /** `key` must tell apart all painters that give different pictures. */
  stamp(target: CanvasRenderingContext2D, x: number, y: number, size: number, key: string, paint: SpritePainter): void {
    if (size !== this.#size) {
      this.#size = size;
      this.#sheet.canvas.width = this.#sheet.canvas.height = size * SPRITES_A_ROW;
      this.clear();
    }
    const slot = this.#slots.get(key) ?? this.#add(key, paint);
    const [left, top] = this.#corner(slot);
    target.drawImage(this.#sheet.canvas, left, top, size, size, x, y, size, size);
  }

  #add(key: string, paint: SpritePainter): number {
    if (this.#slots.size === SPRITES_A_ROW * SPRITES_A_ROW) this.clear();
    const slot = this.#slots.size;
    const sheet = this.#sheet;
    sheet.save();
    sheet.translate(...this.#corner(slot));
    sheet.beginPath();
    sheet.rect(0, 0, this.#size, this.#size);
    sheet.clip();
    sheet.clearRect(0, 0, this.#size, this.#size);
    paint(sheet, this.#size);
    sheet.restore();
    this.#slots.set(key, slot);
    return slot;
  }

  #corner(slot: number): [number, number] {
    return [(slot % SPRITES_A_ROW) * this.#size, Math.floor(slot / SPRITES_A_ROW) * this.#size];
  }
}
