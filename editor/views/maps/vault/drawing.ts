import { LARGEST_SIDE } from "../../../../src/formats/recipe/recipe-keys.ts";
import { charactersChangedBy, charactersMadeBy } from "../../../../src/formats/vault/character-counts.ts";
import { readVariation } from "../../../../src/formats/vault/variation.ts";
import { type LegendEntry, USUAL_LEGEND, writeLegendEntry } from "../../../../src/formats/vault/vault-legend.ts";
import { opensDrawing, parseVault, readLegendLine, withVaultKey } from "../../../../src/formats/vault/vault.ts";
import type { Point } from "../../../../src/protocol/command.ts";
import { rowReader } from "../../../../src/protocol/glyphs.ts";
import type { Scalar } from "../../../../src/protocol/schema.ts";
import { Legend, NOTHING } from "./legend.ts";
import { withPlaceholders } from "./placeholders.ts";

/** A vault's text, cut so that painting leaves its keys and comments as they were written. */
export interface Drawing {
  /** The lines up to `map`, and that one. */
  readonly head: readonly string[];
  readonly legend: Readonly<Record<string, LegendEntry>>;
  /** The line of each entry, under `legend.k`. */
  readonly lines: ReadonlyMap<string, number>;
  /** The characters that its `substitute` and `shuffle` lines name. */
  readonly varied: ReadonlySet<string>;
  /** All of one length. */
  readonly rows: readonly (readonly string[])[];
  readonly width: number;
}

/** What a stroke puts down. No entry rubs cells out. */
export interface Ink {
  readonly entry: LegendEntry | undefined;
  /** The character to use in the text, if that is free. */
  readonly glyph: string;
}

/** Nothing if the text has no `map` line, or a drawing larger than a level can be. */
export function readDrawing(text: string): Drawing | undefined {
  const all = text.replace(/\n$/, "").split("\n");
  const start = all.findIndex(opensDrawing) + 1;
  if (start === 0 || all.length - start > LARGEST_SIDE) return undefined;
  const head = all.slice(0, start);
  const { vault, lines } = parseVault(head.join("\n"));
  const cellsOf = rowReader([...USUAL_LEGEND.keys(), ...Object.keys(vault.legend)]);
  const drawn = all.slice(start).map((row) => cellsOf(row.replaceAll("\u00A0", NOTHING)));
  const width = Math.max(1, ...drawn.map((row) => row.length));
  if (width > LARGEST_SIDE) return undefined;
  const variations = (vault.vary ?? []).map(readVariation);
  const varied = new Set(variations.flatMap((it) => [...charactersChangedBy(it), ...charactersMadeBy(it)]));
  const legend = withPlaceholders(vault.legend, variations);
  return { head, legend, lines, varied, rows: sized(drawn, width, Math.max(1, drawn.length), NOTHING), width };
}

/**
 * The text after a stroke. A thing or a one-way way keeps the ground that it is put on, unless `isSolid` says that nothing stands there.
 * A key that is put on a monster is given to it.
 */
export function paint(
  drawing: Drawing,
  cells: readonly Point[],
  ink: Ink,
  isSolid: (terrain: string) => boolean,
): string {
  const legend = new Legend(drawing.legend, [...drawing.rows.flat(), ...drawing.varied]);
  const results = new Map<string, string>();
  const over = (old: string): string => {
    if (!ink.entry) return NOTHING;
    const { terrain: wanted, ...rest } = ink.entry;
    if (wanted !== undefined) return legend.characterFor({ terrain: legend.terrainFor(wanted), ...rest }, ink.glyph);
    if ((rest.monster ?? rest.item ?? rest.random ?? rest.key ?? rest.one_way) === undefined)
      return legend.characterFor(rest, ink.glyph);
    const present = legend.entryOf(old) ?? {};
    if (isKey(rest) && isMonster(present)) return legend.characterFor({ ...present, key: rest.key }, old.toUpperCase());
    const { terrain: under = "floor", hidden } = present;
    const terrain = hidden || under === "floor" || isSolid(under) ? legend.terrainFor("floor") : under;
    return legend.characterFor(terrain === "floor" ? rest : { terrain, ...rest }, ink.glyph);
  };
  const rows = drawing.rows.map((row) => [...row]);
  for (const { x, y } of cells) {
    const [row, old] = [rows[y], drawing.rows[y]?.[x]];
    if (!row || old === undefined) continue;
    const character = results.get(old) ?? over(old);
    results.set(old, character);
    row[x] = character;
  }
  return write(drawing, rows, legend.added);
}

function isKey(entry: LegendEntry): boolean {
  return Object.keys(entry).join() === "key";
}

function isMonster(entry: LegendEntry): boolean {
  return (entry.one_of ?? [entry]).every(({ monster, random }) => monster !== undefined || random === "monster");
}

/** Crops, or adds wall, at the right and the bottom. */
export function resize(drawing: Drawing, width: number, height: number): string {
  return write(drawing, sized(drawing.rows, width, height, "#"), new Map());
}

export function setVaultKey(drawing: Drawing, key: string, value: Scalar | undefined): string {
  const head = [...withVaultKey(drawing.head.slice(0, -1), key, value), ...drawing.head.slice(-1)];
  return write({ ...drawing, head }, drawing.rows, new Map());
}

function sized(rows: Drawing["rows"], width: number, height: number, filler: string): string[][] {
  return Array.from({ length: height }, (_, y) => Array.from({ length: width }, (_, x) => rows[y]?.[x] ?? filler));
}

/** Removes a legend entry when its last cell is painted over, so that unused ones do not pile up. */
function write(before: Drawing, rows: Drawing["rows"], added: ReadonlyMap<string, LegendEntry>): string {
  const used = new Set([...rows.flat(), ...before.varied]);
  const gone = [...new Set(before.rows.flat())].filter((character) => !used.has(character));
  const goneLines = new Set(gone.map((character) => before.lines.get(`legend.${character}`)));
  const head = before.head.slice(0, -1).filter((_, index) => !goneLines.has(index + 1));
  if (added.size > 0) {
    while (head.at(-1)?.trim() === "") head.pop();
    if (head.length > 0 && !readLegendLine(head.at(-1) ?? "")) head.push("");
    head.push(...[...added].map(([character, entry]) => `${character} = ${writeLegendEntry(entry)}`), "");
  }
  const tidy = head.filter((row, index) => goneLines.size === 0 || row !== "" || (head[index - 1] ?? "") !== "");
  const drawn = rows.map((row) => row.join("").trimEnd());
  // One row keeps its trailing spaces if need be, or rubbing out the last column would take it off the canvas.
  if (rows.every((row) => row.at(-1) === NOTHING)) drawn[0] = rows[0]?.join("") ?? "";
  return `${[...tidy, ...before.head.slice(-1), ...drawn].join("\n")}\n`;
}
