const TEXTS = import.meta.glob<string>("./{mods,monsters}/**/*", { query: "?raw", import: "default", eager: true });

/** The templates' files below a folder such as `mods/game`, by their paths from there. */
export function textsIn(folder: string): Map<string, string> {
  const start = `./${folder}/`;
  const inside = Object.entries(TEXTS).filter(([path]) => path.startsWith(start));
  return new Map(inside.map(([path, text]) => [path.slice(start.length), text]));
}
