import type { ModSource } from "../protocol/mods.ts";
import { SAVE_EXTENSION } from "./save-file.ts";

const ENDINGS = [".zip", ".html", SAVE_EXTENSION];

/** Someone who works inside a mod's folder leaves zips, games and saves there. They are no part of the mod. */
export function withoutProducts({ name, files }: ModSource): ModSource {
  const isProduct = (path: string): boolean => !path.includes("/") && ENDINGS.some((ending) => path.endsWith(ending));
  return { name, files: new Map([...files].filter(([path]) => !isProduct(path))) };
}
