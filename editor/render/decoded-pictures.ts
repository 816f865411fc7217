import { signal } from "@preact/signals";
import { checkPicture } from "../../src/formats/picture/tile.ts";
import { sameBytes } from "../../src/protocol/same-bytes.ts";
import { notify } from "../ui/notices.tsx";

interface Entry {
  bytes: Uint8Array;
  /** While new bytes are being decoded, this is still the picture of the old, so that an edit does not blink. */
  image: ImageBitmap | undefined;
}

/** The mods' PNGs. Each is decoded when it is first asked for, and again only when its bytes change. */
export class DecodedPictures {
  /** Grows whenever a picture has arrived or gone. */
  readonly version = signal(0);
  readonly #entries = new Map<string, Entry>();

  /** Undefined until it has been decoded, and if it cannot be. `name` is `MOD/PATH`. */
  get(name: string, bytes: Uint8Array): ImageBitmap | undefined {
    const known = this.#entries.get(name);
    if (known && sameBytes(known.bytes, bytes)) {
      known.bytes = bytes;
      return known.image;
    }
    const entry = { bytes, image: known?.image };
    this.#entries.set(name, entry);
    void decodePicture(bytes).then((image) => {
      if (this.#entries.get(name) !== entry) return image?.close();
      if (!image) reportUndrawn(name, "is damaged inside, and this browser cannot read it.");
      entry.image?.close();
      entry.image = image;
      this.version.value++;
    });
    return entry.image;
  }

  /** Frees the pictures that are no longer wanted. */
  keepOnly(isWanted: (name: string) => boolean): void {
    for (const [name, { image }] of this.#entries) {
      if (isWanted(name)) continue;
      image?.close();
      this.#entries.delete(name);
    }
  }
}

/** Undefined if it is too large, or cannot be read. */
export async function decodePicture(bytes: Uint8Array): Promise<ImageBitmap | undefined> {
  if ("problem" in checkPicture(bytes, "sheet")) return undefined;
  return createImageBitmap(new Blob([bytes.slice()])).catch(() => undefined);
}

/** For what loading cannot warn of. */
export function reportUndrawn(name: string, problem: string): void {
  notify({ tone: "error", topic: `picture ${name}`, text: `${name} ${problem} Its icon or glyph is drawn instead.` });
}
