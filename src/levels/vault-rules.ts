import { memo } from "../protocol/memo.ts";
import { drawsMark, type Vault } from "./kinds/vault.ts";
import type { LevelOutline } from "./level-outline.ts";

/** Vaults take at most this share of a level. */
export const GREATEST_SHARE = 0.3;

export function suitsLevel(vault: Vault, outline: LevelOutline): boolean {
  const { weight, min_depth, max_depth = Infinity, branches } = vault.fields;
  if (weight === 0 || outline.number < min_depth || outline.number > max_depth) return false;
  if (branches.length > 0 && !branches.some((id) => id === outline.branch)) return false;
  return !isWholeMap(vault);
}

export const isWholeMap = memo((vault: Vault): boolean => drawsMark(vault, "entry") || drawsMark(vault, "exit"));
