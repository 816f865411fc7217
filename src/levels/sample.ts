import { Random } from "../grid/random.ts";
import { findPatterns, type Patterns, type Sample } from "../grid/wfc/patterns.ts";
import type { Paint } from "../grid/sketch.ts";
import { memo } from "../protocol/memo.ts";
import { Mistake } from "../protocol/problem.ts";
import type { Content } from "../schema/definition.ts";
import { TERRAIN } from "../sim/kinds/terrain.ts";
import { drawingOf } from "./geometry/drawn.ts";
import type { Placement } from "./kinds/spec.ts";
import { originOfCharacter, specOf, type Vault } from "./kinds/vault.ts";
import { isDoorPaint, locksDoor, outcomesOf, paintNamed, placesItem, placesMonster } from "./placing.ts";

const LARGEST_SAMPLE = 128;
const MOST_PATTERNS = 4096;

/** One of the things that a character of a sample can come to. */
export interface Outcome {
  readonly ground: Paint;
  readonly weight: number;
  /** What is put on the ground, as `mod` wrote it. */
  readonly thing?: { readonly spec: Placement; readonly mod: string };
}

/** A vault, read as a sample for wave function collapse. */
export interface VaultSample extends Sample {
  /** What each tile stands for. */
  readonly legend: readonly (readonly Outcome[])[];
  patterns(size: number, wrap: boolean): Patterns;
}

const samplesOf = memo((content: Content) => memo((vault: Vault) => readSample(content, vault)));

export function sampleOf(content: Content, vault: Vault): VaultSample {
  return samplesOf(content)(vault);
}

function readSample(content: Content, vault: Vault): VaultSample {
  // A sample that varies is read one way, so that it is analysed only once.
  const drawing = drawingOf(vault, Random.fromSeed("", "sample"));
  const [width, height] = [drawing[0]?.length ?? 0, drawing.length];
  if (Math.max(width, height) > LARGEST_SAMPLE) {
    const most = `${LARGEST_SAMPLE}×${LARGEST_SAMPLE}`;
    throw new Mistake(`sample "${vault.id}" is ${width}×${height}, but can be at most ${most}. Draw it smaller.`);
  }
  // Characters that come to the same, as D and + do, are one tile.
  const legend: Outcome[][] = [];
  const tileOfMeaning = new Map<string, number>();
  const tileOfCharacter = new Map<string, number>();
  for (const character of new Set(drawing.flat())) {
    const outcomes = outcomesOfCharacter(content, vault, character);
    const meaning = JSON.stringify(outcomes, (_, value: unknown) => (typeof value === "bigint" ? `${value}` : value));
    if (!tileOfMeaning.has(meaning)) tileOfMeaning.set(meaning, legend.push(outcomes) - 1);
    tileOfCharacter.set(character, tileOfMeaning.get(meaning) ?? 0);
  }
  const tiles = Uint16Array.from(drawing.flat(), (character) => tileOfCharacter.get(character) ?? 0);
  const sample = { width, height, tiles, rotate: vault.fields.rotate, mirror: vault.fields.mirror };

  const known = new Map<string, Patterns>();
  function patterns(size: number, wrap: boolean): Patterns {
    const key = `${size} ${wrap}`;
    const found = known.get(key) ?? findPatterns(sample, size, wrap, MOST_PATTERNS);
    if (found === undefined) {
      throw new Mistake(
        `sample "${vault.id}" has over ${MOST_PATTERNS} different ${size}×${size} patterns. Draw it more regularly, or lower pattern_size.`,
      );
    }
    known.set(key, found);
    return found;
  }
  return { ...sample, legend, patterns };
}

function outcomesOfCharacter(content: Content, vault: Vault, character: string): Outcome[] {
  const { mod } = originOfCharacter(vault, character);
  const spec = (character === " " ? undefined : specOf(vault, character)) ?? "wall";
  const all = outcomesOf(spec);
  const possible = all.length === 1 ? all : all.filter(({ weight = 1 }) => weight > 0);
  return (possible.length > 0 ? possible : [{ terrain: "wall" }]).map((placement) =>
    outcomeOf(content, placement, mod),
  );
}

/** Leaves out what works only where the designer put it: marks, locks, keys, and the secrecy of a door. */
function outcomeOf(content: Content, placement: Placement, mod: string): Outcome {
  const { mark: _mark, key: _key, lock: _lock, weight = 1, hidden = false, ...spec } = placement;
  const hasThing = placesMonster(spec) || placesItem(spec) || spec.random !== undefined;
  const isBareDoor = !hasThing && (hidden || locksDoor({ ...placement, fields: {} }));
  const paint = paintNamed(content, spec.terrain ?? (isBareDoor ? "door" : "floor"), mod);
  const isSecret = hidden && !isDoorPaint(content, paint);
  const isDangerous = !paint.solid && content.find(TERRAIN, paint.name)?.fields.dangerous === true;
  // A secret gets its terrain when it is placed, so one that is left out leaves plain floor.
  const ground = isSecret ? paintNamed(content, "floor", mod) : { ...paint, ...(isDangerous && { avoided: true }) };
  if (!hasThing && !isSecret && spec.anchor === undefined) return { ground, weight: Number(weight) };
  return { ground, weight: Number(weight), thing: { spec: { ...spec, hidden: isSecret }, mod } };
}
