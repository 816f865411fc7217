import { findNodeAtLocation, getNodeValue, type JSONPath } from "jsonc-parser";
import * as z from "zod/mini";
import type { ModSource } from "../../protocol/mods.ts";
import { errorOn, type LineProblem } from "../../protocol/problem.ts";
import { IMPORT_RULES_PATH } from "../mod/mod-paths.ts";
import { parseJsonTree } from "../text/json-tree.ts";
import { decodeText } from "../text/text.ts";

/** Without its arguments, as in `SHOOT(1d6)`. */
export function bareToken(token: string): string {
  return token.replace(/\(.*/s, "");
}

/** A regular expression for a whole token. */
const PATTERN = z.pipe(
  z.string(),
  z.transform((source, { issues }) => {
    try {
      return new RegExp(`^(?:${source})$`);
    } catch {
      issues.push({ code: "custom", input: source });
      return z.NEVER;
    }
  }),
);

/** The game's names, each with a pattern. It is read as a function from a token to the first name that fits. */
const TABLE = z.pipe(
  z.prefault(z.record(z.string(), PATTERN), {}),
  z.transform((patterns) => {
    const rows = Object.entries(patterns);
    return (token: string): string | undefined => {
      const bare = bareToken(token);
      return rows.find(([, pattern]) => pattern.test(bare))?.[0];
    };
  }),
);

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
});

/** How a game wants the Angband family's monsters converted. docs/importing.md describes each key. */
export type ImportRules = z.output<typeof RULES>;
export type MonsterType = z.output<typeof TYPE>;
/** What the importer can work out about a monster, though no one flag of the source says it. */
export type Implied = keyof ImportRules["impliedFlags"];

export function readImportRules({ files }: ModSource): ImportRules | LineProblem[] {
  const bytes = files.get(IMPORT_RULES_PATH);
  if (bytes === undefined) return [errorOn(1, "the game needs this file to take Angband's monsters, and has none.")];
  const { root, problems, lineAt } = parseJsonTree(decodeText(bytes));
  if (problems.length > 0) return problems;
  const { data, error } = RULES.safeParse(root ? getNodeValue(root) : {});
  return (
    data ??
    error.issues.map((issue) => {
      const isUnknown = issue.code === "unrecognized_keys";
      const path = [...issue.path, ...(isUnknown ? issue.keys.slice(0, 1) : [])] as JSONPath;
      // A missing key is reported on the object that lacks it.
      const node = root && (findNodeAtLocation(root, path) ?? findNodeAtLocation(root, path.slice(0, -1)));
      const fault = isUnknown ? "an unknown key" : "missing or not valid";
      return errorOn(lineAt(node?.offset ?? 0), `"${path.join(".")}" is ${fault}. See docs/importing.md.`);
    })
  );
}
