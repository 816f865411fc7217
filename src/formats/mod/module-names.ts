/** The paths at which `require(name)` looks, in order. `name` has no `mod:` in front. */
export function modulePaths(name: string): [string, string, ...string[]] {
  const stem = name.replace(/^\.\//, "").replace(/[.\\]/g, "/");
  return [`${stem}.lua`, `${stem}/init.lua`, `${name}.lua`];
}

/** The path of the file that `require(name)` runs, among a mod's files. */
export function findModulePath(name: string, files: ReadonlyMap<string, unknown>): string | undefined {
  const paths = modulePaths(name);
  // A pack's paths have their accents joined, however the name was typed.
  return [...paths, ...paths.map((path) => path.normalize())].find((path) => files.has(path));
}

/** `ai/hoard.lua` and `ai/hoard/init.lua` both give `ai.hoard`. */
export function moduleName(path: string): string {
  return path.replace(/(\/init)?\.lua$/, "").replaceAll("/", ".");
}
