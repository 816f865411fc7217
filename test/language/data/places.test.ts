import { expect, test } from "vitest";
import { formatOf } from "../../../editor/code/language/data/features.ts";
import { decodeText } from "../../../src/formats/text/text.ts";
import { BUNDLED, knowing } from "../real.ts";

const base = BUNDLED.find(({ name }) => name === "base")!;
const know = knowing(base);

// Monaco drops a suggestion whose range is not on the cursor's line, or does not hold the cursor.
test.each(["monsters/fortress.txt", "levels/crypt.recipe", "vaults/gaol.vault", "mod.json"])(
  "wherever the cursor is in %s, whole or half typed, what is offered replaces text round it",
  async (path) => {
    const [format, known, whole] = [formatOf(path)!, know(path), decodeText(base.files.get(path)!).slice(0, 900)];
    const [misplaced, offered] = [[] as string[], new Set<number>()];
    for (let offset = 0; offset <= whole.length; offset++) {
      for (const source of [whole, whole.slice(0, offset)]) {
        const place = await format.placeAt(known, source, offset);
        if (!place?.offers.length) continue;
        offered.add(offset);
        const text = source.slice(place.start, place.end);
        if (place.start > offset || place.end < offset || text.includes("\n")) misplaced.push(`${offset}: ${text}`);
      }
    }
    expect(misplaced).toEqual([]);
    expect(offered.size).toBeGreaterThan(20);
  },
);
