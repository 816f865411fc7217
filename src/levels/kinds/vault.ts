import { LARGEST_SIDE } from "../../formats/recipe/recipe-keys.ts";
import { quoted } from "../../formats/recipe/recipe-values.ts";
import { CharacterCounts, charactersChangedBy, charactersMadeBy } from "../../formats/vault/character-counts.ts";
import { mostVariations, readVariation, type Variation } from "../../formats/vault/variation.ts";
import { USUAL_LEGEND } from "../../formats/vault/vault-legend.ts";
import type { Size } from "../../grid/geometry.ts";
import { isOneCell, rowReader } from "../../protocol/glyphs.ts";
import { memo } from "../../protocol/memo.ts";
import { catchMistake, Mistake, type Origin, type Problem, problemAt } from "../../protocol/problem.ts";
import { type Content, type DefinitionOf, kind } from "../../schema/definition.ts";
import { engineField } from "../../schema/namesakes.ts";
import { defaulted, optional, required, t } from "../../schema/types.ts";
import { checkPlacement, outcomesOf } from "../placing.ts";
import { SPEC, type Spec } from "./spec.ts";

export const VAULT = kind({
  name: "vault",
  doc: "A drawn room to fit into levels, or a whole drawn map.",
  example: `define.vault("niche", { rows = { "###", "#$#", "#D#" }, legend = { ["$"] = { random = "treasure" } } })`,
  fields: {
    name: optional(t.string(), "What the player calls it, as a whole map."),
    rows: required(t.list(t.string()), "The drawing: # wall, . floor, D door, < entry, > exit, and space for nothing."),
    legend: defaulted(t.map(SPEC), {}, "What each further character stands for."),
    weight: defaulted(t.number({ min: 0 }), 1, "Its share among the vaults that fit. 0 is never, as for a whole map."),
    min_depth: defaulted(t.integer({ min: 0 }), 0, "The number of the first level that it may appear on."),
    max_depth: optional(t.integer({ min: 0 }), "The number of the last level that it may appear on."),
    branches: defaulted(t.list(t.id("branch")), [], "The branches that it appears in. Empty: anywhere."),
    rotate: defaulted(t.boolean(), true, "It may be turned. A whole map never is."),
    mirror: defaulted(t.boolean(), true, "It may be mirrored. A whole map never is."),
    tags: defaulted(t.list(t.string()), [], "Words that a recipe's `vault_tags` and `grid:vault` can ask for."),
    once: defaulted(
      t.union(t.boolean(), t.string()),
      false,
      "At most one in a game. With a name: at most one of all the vaults that give that name.",
    ),
    vary: defaulted(
      t.list(t.string()),
      [],
      'Lines that change the drawing each time that it is placed, such as "substitute ? with . or #" and "shuffle a b".',
    ),
    connect: defaulted(
      t.boolean(),
      false,
      "Digs a way to each part of it that is closed off, or fills that if it is small and holds no treasure.",
    ),
  },
  validate(vault, content): Problem[] {
    const unread = checkVariations(vault);
    return [...(unread.length > 0 ? unread : checkDrawing(vault)), ...checkLegend(vault, content)];
  },
});

export type Vault = DefinitionOf<typeof VAULT>;

/** What validation needs of a vault. It cannot name `Vault`, whose type it is part of. */
interface Drawn {
  readonly id: string;
  readonly fields: {
    readonly rows: readonly string[];
    readonly vary: readonly string[];
    readonly legend: Readonly<Record<string, Spec>>;
  };
  readonly setBy: ReadonlyMap<string, Origin>;
  originOf(field: string): Origin;
}

/** The drawing's characters, row by row. */
export function charactersOf({ fields: { rows, legend } }: Drawn): string[][] {
  return rows.map(rowReader([...USUAL_LEGEND.keys(), ...Object.keys(legend)]));
}

export const sizeOf = memo((vault: Drawn): Size => {
  const rows = charactersOf(vault);
  return { width: rows.reduce((most, row) => Math.max(most, row.length), 0), height: rows.length };
});

/** Without the lines that cannot be read, which are errors. */
export const variationsOf = memo(({ fields }: Drawn): Variation[] =>
  engineField(fields, "vary").flatMap((line) => {
    const variation = catchMistake(() => readVariation(line));
    return variation instanceof Mistake ? [] : variation;
  }),
);

/** What the drawing can hold once it has been varied. */
export const countsOf = memo((vault: Drawn): CharacterCounts => {
  const counts = new CharacterCounts(charactersOf(vault));
  for (const variation of variationsOf(vault)) counts.apply(variation);
  return counts;
});

export function specOf({ fields: { legend } }: Drawn, character: string): Spec | undefined {
  return Object.hasOwn(legend, character) ? legend[character] : USUAL_LEGEND.get(character);
}

export function originOfCharacter(vault: Drawn, character: string): Origin {
  return vault.setBy.get(`legend.${character}`) ?? vault.originOf("legend");
}

/** Whether the drawing says, or may say, where its entry, or its exit, is. */
export function drawsMark(vault: Drawn, wanted: "entry" | "exit"): boolean {
  return countsOf(vault).possible.some((character) =>
    outcomesOf(specOf(vault, character) ?? {}).some(({ mark }) => mark === wanted),
  );
}

function originOfVariation(vault: Drawn, index: number): Origin {
  return vault.setBy.get(`vary.${index + 1}`) ?? vault.originOf("vary");
}

function checkVariations(vault: Drawn): Problem[] {
  const lines = engineField(vault.fields, "vary");
  if (lines.length === 0) return [];
  const { width, height } = sizeOf(vault);
  const most = mostVariations(width * height);
  if (lines.length > most)
    return [problemAt(vault.originOf("vary"), `vault "${vault.id}" can have at most ${most} lines that vary it.`)];
  return lines.flatMap((line, index) => {
    const variation = catchMistake(() => readVariation(line));
    if (!(variation instanceof Mistake)) return [];
    return problemAt(originOfVariation(vault, index), `${quoted(line)} in vault "${vault.id}": ${variation.message}`);
  });
}

/** Warns of the lines that change nothing. */
function idleVariations(vault: Drawn): Problem[] {
  if (variationsOf(vault).length === 0) return [];
  const counts = new CharacterCounts(charactersOf(vault));
  return variationsOf(vault).flatMap((variation, index) => {
    if (counts.apply(variation)) return [];
    const characters = quoted(charactersChangedBy(variation).join(" "));
    const message = `the drawing of vault "${vault.id}" has no ${characters} by this line, so the line does nothing.`;
    return problemAt(originOfVariation(vault, index), message, "warning");
  });
}

function checkDrawing(vault: Drawn): Problem[] {
  const rows = charactersOf(vault);
  const origin = vault.originOf("rows");
  if (vault.fields.rows.every((row) => row.trim() === ""))
    return [problemAt(origin, `vault "${vault.id}" has no drawing.`)];
  if (rows.length > LARGEST_SIDE || rows.some((row) => row.length > LARGEST_SIDE)) {
    return [problemAt(origin, `vault "${vault.id}" is over ${LARGEST_SIDE} cells wide or high. Make it smaller.`)];
  }
  const unknown = countsOf(vault).possible.filter((it) => it !== " " && specOf(vault, it) === undefined);
  // Reversed, so that the first row with a character is the one that stays.
  const firstRows = new Map(
    unknown.length === 0 ? [] : rows.flatMap((row, y) => [...new Set(row)].map((it) => [it, y] as const)).toReversed(),
  );
  const problems = unknown.map((character) => {
    const row = firstRows.get(character);
    const made = (): number => variationsOf(vault).findIndex((it) => charactersMadeBy(it).includes(character));
    const line = origin.line + (origin.file.endsWith(".lua") ? 0 : (row ?? 0));
    const where = row === undefined ? originOfVariation(vault, made()) : { ...origin, line };
    return problemAt(where, `"${character}" is not in the legend of vault "${vault.id}". Add it.`);
  });
  return [...problems, ...idleVariations(vault)];
}

function checkLegend(vault: Drawn, content: Content): Problem[] {
  return Object.entries(vault.fields.legend).flatMap(([character, spec]) => {
    const origin = originOfCharacter(vault, character);
    const where = `"${character}" in the legend of vault "${vault.id}"`;
    if (!isOneCell(character)) return problemAt(origin, `${where} must be one character.`);
    const checked = catchMistake(() =>
      outcomesOf(spec).map((placement) => checkPlacement(content, placement, origin.mod)),
    );
    return checked instanceof Mistake ? problemAt(origin, `${where}: ${checked.message}`) : [];
  });
}
