import { LARGEST_SIDE } from "../../formats/recipe/recipe-keys.ts";
import { USUAL_LEGEND } from "../../formats/vault/vault-legend.ts";
import { isOneCell, rowReader } from "../../protocol/glyphs.ts";
import { catchMistake, Mistake, type Origin, type Problem, problemAt } from "../../protocol/problem.ts";
import { type Content, type DefinitionOf, kind } from "../../schema/definition.ts";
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
  },
  validate: (vault, content) => [...checkDrawing(vault), ...checkLegend(vault, content)],
});

export type Vault = DefinitionOf<typeof VAULT>;

/** What validation needs of a vault. It cannot name `Vault`, whose type it is part of. */
interface Drawn {
  readonly id: string;
  readonly fields: { readonly rows: readonly string[]; readonly legend: Readonly<Record<string, Spec>> };
  readonly setBy: ReadonlyMap<string, Origin>;
  originOf(field: string): Origin;
}

/** The drawing's characters, row by row. */
export function charactersOf({ fields: { rows, legend } }: Drawn): string[][] {
  return rows.map(rowReader([...USUAL_LEGEND.keys(), ...Object.keys(legend)]));
}

export function specOf({ fields: { legend } }: Drawn, character: string): Spec | undefined {
  return Object.hasOwn(legend, character) ? legend[character] : USUAL_LEGEND.get(character);
}

export function originOfCharacter(vault: Drawn, character: string): Origin {
  return vault.setBy.get(`legend.${character}`) ?? vault.originOf("legend");
}

/** Whether the drawing says where its entry, or its exit, is. */
export function drawsMark(vault: Drawn, wanted: "entry" | "exit"): boolean {
  return [...new Set(charactersOf(vault).flat())].some((character) =>
    outcomesOf(specOf(vault, character) ?? {}).some(({ mark }) => mark === wanted),
  );
}

function checkDrawing(vault: Drawn): Problem[] {
  const rows = charactersOf(vault);
  const origin = vault.originOf("rows");
  if (vault.fields.rows.every((row) => row.trim() === ""))
    return [problemAt(origin, `vault "${vault.id}" has no drawing.`)];
  if (rows.length > LARGEST_SIDE || rows.some((row) => row.length > LARGEST_SIDE)) {
    return [problemAt(origin, `vault "${vault.id}" is over ${LARGEST_SIDE} cells wide or high. Make it smaller.`)];
  }
  const seen = new Set(" ");
  const problems: Problem[] = [];
  for (const [index, row] of rows.entries()) {
    for (const character of row) {
      if (seen.has(character)) continue;
      seen.add(character);
      if (specOf(vault, character) !== undefined) continue;
      const line = origin.file.endsWith(".lua") ? origin.line : origin.line + index;
      problems.push(
        problemAt({ ...origin, line }, `"${character}" is not in the legend of vault "${vault.id}". Add it.`),
      );
    }
  }
  return problems;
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
