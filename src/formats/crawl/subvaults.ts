import type { Variation } from "../vault/variation.ts";
import type { LegendEntry } from "../vault/vault-legend.ts";

/** A vault's drawing and what it means, before it is written out. */
export interface Design {
  /** A character a cell. */
  readonly rows: string[][];
  readonly legend: Map<string, LegendEntry>;
  readonly variations: Variation[];
}

/**
 * Draws the first of `candidates` that fits over the parent's cells with these glyphs, in their middle. It gets
 * characters of its own, so that the parent's lines leave it alone. False if none fits.
 */
export function drawSubvault(
  parent: Design,
  glyphs: readonly string[],
  candidates: Iterable<Design>,
  spare: () => string,
): boolean {
  const cells = parent.rows.flatMap((row, y) =>
    row.flatMap((glyph, x) => (glyphs.includes(glyph) ? { row, x, y } : [])),
  );
  if (cells.length === 0) return true;
  const [left, top] = [cells.reduce((least, { x }) => Math.min(least, x), Infinity), cells[0]?.y ?? 0];
  const width = cells.reduce((most, { x }) => Math.max(most, x), 0) - left + 1;
  const height = (cells.at(-1)?.y ?? 0) - top + 1;
  for (const { rows, legend, variations } of candidates) {
    const [across, down] = [Math.max(...rows.map((row) => row.length)), rows.length];
    const isTurned = across > width || down > height;
    if (isTurned && (down > width || across > height)) continue;
    const own = new Map([[" ", glyphs[0] ?? " "]]);
    const renamed = (glyph: string): string => own.get(glyph) ?? own.set(glyph, spare()).get(glyph) ?? glyph;
    const margin = {
      x: left + ((width - (isTurned ? down : across)) >> 1),
      y: top + ((height - (isTurned ? across : down)) >> 1),
    };
    for (const { row, x, y } of cells) {
      const [column, line] = [x - margin.x, y - margin.y];
      const glyph = (isTurned ? rows[down - 1 - column]?.[line] : rows[line]?.[column]) ?? " ";
      if (glyph !== " ") row[x] = renamed(glyph);
    }
    parent.variations.unshift(...variations.map((variation) => withCharacters(variation, renamed)));
    for (const [glyph, entry] of legend) parent.legend.set(renamed(glyph), entry);
    return true;
  }
  return false;
}

function withCharacters(variation: Variation, renamed: (glyph: string) => string): Variation {
  if (variation.type === "shuffle")
    return { ...variation, groups: variation.groups.map((group) => group.map(renamed)) };
  return {
    ...variation,
    characters: variation.characters.map(renamed),
    choices: variation.choices.map(({ character, weight }) => ({ character: renamed(character), weight })),
  };
}
