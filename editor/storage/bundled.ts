import type { ModSource } from "../../src/protocol/mods.ts";

const TEXTS = import.meta.glob<string>(
  ["../../mods/*/**/*.{json,lua,txt,recipe,vault}", "!../../mods/*/tests/**", "!**/.*"],
  {
    query: "?raw",
    import: "default",
    eager: true,
  },
);

/** Gathers the result of a glob over `mods/` into mods. */
export function modsOf(texts: Readonly<Record<string, string>>): ModSource[] {
  const encoder = new TextEncoder();
  const mods = new Map<string, Map<string, Uint8Array>>();
  for (const [location, text] of Object.entries(texts)) {
    const [name = "", ...path] = location.slice("../../mods/".length).split("/");
    const files = mods.get(name) ?? new Map<string, Uint8Array>();
    mods.set(name, files.set(path.join("/"), encoder.encode(text)));
  }
  return [...mods].map(([name, files]) => ({ name, files }));
}

/** The mods that come with Tallow, without their tests. The `name` of each is its id. */
export const bundledMods: readonly ModSource[] = modsOf(TEXTS);

/** Every profile offers these. */
export const BUNDLED_GAMES = ["base", "candle", "void"];
