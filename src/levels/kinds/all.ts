import type { Kind } from "../../schema/definition.ts";
import { checkFit } from "../geometry/vaults.ts";
import { BRANCH } from "./branch.ts";
import { CYCLE_PATTERN } from "./cycle-pattern.ts";
import { LAYOUT } from "./layout.ts";
import { MEASURE } from "./measure.ts";
import { RECIPE } from "./recipe.ts";
import { FURNISHING, STYLE_KINDS } from "./styles.ts";
import { VAULT } from "./vault.ts";

/** `checkFit` imports `VAULT`, so it is added here to avoid an import cycle. */
const TRIED_VAULT: typeof VAULT = {
  ...VAULT,
  validate(vault, content) {
    const problems = VAULT.validate?.(vault, content) ?? [];
    return problems.length > 0 ? problems : checkFit(content, vault);
  },
};

export const LEVEL_KINDS: readonly Kind<unknown>[] = [
  LAYOUT,
  RECIPE,
  TRIED_VAULT,
  BRANCH,
  ...STYLE_KINDS,
  FURNISHING,
  MEASURE,
  CYCLE_PATTERN,
];
