import type { Kind } from "../../schema/definition.ts";
import { checkFit } from "../geometry/vaults.ts";
import { BRANCH } from "./branch.ts";
import { LAYOUT } from "./layout.ts";
import { RECIPE } from "./recipe.ts";
import {
  DECOR_STYLE,
  DOOR_STYLE,
  EXIT_STYLE,
  FLOOR_STYLE,
  FURNISHING,
  MONSTER_STYLE,
  TREASURE_STYLE,
  WALL_STYLE,
} from "./styles.ts";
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
  FLOOR_STYLE,
  WALL_STYLE,
  DOOR_STYLE,
  DECOR_STYLE,
  EXIT_STYLE,
  MONSTER_STYLE,
  TREASURE_STYLE,
  FURNISHING,
];
