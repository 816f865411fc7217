import * as z from "zod/mini";
import type { ModSource } from "../../protocol/mods.ts";
import { errorOn, type LineProblem } from "../../protocol/problem.ts";
import { PATTERN, readRules, TABLE } from "../importing/game-rules.ts";
import { IMPORT_RULES_PATH } from "../mod/mod-paths.ts";
import { decodeText } from "../text/text.ts";

const CURVE = z.object({ start: z.number(), perLevel: z.number() });
const TYPE = z.strictObject({
  name: z.string(),
  flags: z.optional(PATTERN),
  templates: z.optional(PATTERN),
  glyphs: z.optional(z.string()),
  named: z.optional(z.boolean()),
  bodiless: z.optional(z.boolean()),
});
const ECOLOGY = z.strictObject({
  name: z.string(),
  deepest: z.optional(z.number()),
  types: z.optional(z.array(z.string())),
  element: z.optional(z.string()),
});
const IMPLIED = ["flees", "harmless", "ranged", "poisonous", "corpse", "gold", "items"] as const;
const COMPANY = ["friend", "friends", "escort", "escorts"] as const;

const RULES = z.strictObject({
  balance: z.object({ health: CURVE, damage: CURVE, blowsPerTurn: z.number(), damageEvent: z.string() }),
  types: z.array(TYPE).check(z.minLength(1)),
  ecologies: z.array(ECOLOGY).check(z.minLength(1)),
  flags: TABLE,
  impliedFlags: z.prefault(z.partialRecord(z.enum([...IMPLIED, ...COMPANY]), z.string()), {}),
  spellFlags: TABLE,
  spells: TABLE,
  rangedSpells: z.prefault(z.array(z.string()), []),
  missiles: TABLE,
  effects: TABLE,
  verbs: TABLE,
  idleActions: TABLE,
  // The reader of Crawl's vaults checks this.
  crawl: z.optional(z.unknown()),
});

/** How a game wants the Angband family's monsters converted. docs/importing.md describes each key. */
export type ImportRules = z.output<typeof RULES>;
export type MonsterType = z.output<typeof TYPE>;
/** What the importer can work out about a monster, though no one flag of the source says it. */
export type Implied = keyof ImportRules["impliedFlags"];

export function readImportRules({ files }: ModSource): ImportRules | LineProblem[] {
  const bytes = files.get(IMPORT_RULES_PATH);
  if (bytes === undefined) return [errorOn(1, "the game needs this file to take Angband's monsters, and has none.")];
  return readRules(RULES, decodeText(bytes), "docs/importing.md");
}
