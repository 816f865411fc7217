import type { Kind } from "../../sim/content/definition.ts";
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

export const LEVEL_KINDS: readonly Kind<unknown>[] = [
  LAYOUT,
  RECIPE,
  VAULT,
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
