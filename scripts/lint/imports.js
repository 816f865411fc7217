import { posix, relative, sep } from "node:path";
import { LAYERS, RESERVED_PACKAGES } from "./layers.js";

/** Holds each import to `LAYERS` and `RESERVED_PACKAGES`. */
export const layers = importRule((file, name, target) => {
  const own = layerOf(file);
  if (!own) return `This file is in no layer. Move it into one, or add its folder to scripts/lint/layers.js.`;
  if (target === undefined) {
    const reserved = RESERVED_PACKAGES.find(({ prefix, folder }) => name.startsWith(prefix) && folder !== own.folder);
    return reserved && `Only ${reserved.folder} may import "${name}".`;
  }
  const other = layerOf(target);
  if (target === "package.json" || other?.folder === own.folder) return undefined;
  if (!other || other.rank >= own.rank) {
    return `${own.folder} may not import ${target}: a layer imports only from those before it in scripts/lint/layers.js.`;
  }
  if (!own.only || own.only.some((pattern) => matchedFolder(pattern, target))) return undefined;
  return `${own.folder} may not import ${target}. It may import from: ${own.only.join(", ") || "no other layer"}.`;
});

/** The folders that each folder imports from, in the files that this run has seen so far. */
const importedFolders = new Map();

/**
 * Reports the import that closes a cycle of folders. An import counts between the two folders where the paths part,
 * so `a/x/one.ts` importing `b/two.ts` is `a` importing `b`. It sees a cycle only if all its files are being linted.
 */
export const noFolderCycle = importRule((file, _name, target) => {
  if (target === undefined) return undefined;
  const [ours, theirs] = [file, target].map((path) => posix.dirname(path).split("/"));
  let shared = 0;
  while (shared < ours.length && ours[shared] === theirs[shared]) shared++;
  const [from, to] = [ours, theirs].map((parts) => parts.slice(0, shared + 1).join("/"));
  if (from === to || importedFolders.get(from)?.has(to)) return undefined;
  importedFolders.set(from, (importedFolders.get(from) ?? new Set()).add(to));
  // The loop reaches the folders that it adds.
  const routes = new Map([[to, `${from} → ${to}`]]);
  for (const [folder, route] of routes) {
    for (const next of importedFolders.get(folder) ?? []) if (!routes.has(next)) routes.set(next, `${route} → ${next}`);
  }
  return routes.has(from) && `Folders import each other: ${routes.get(from)}. Move what they share below them all.`;
});

/** A rule that reports what `check` says of each import. Paths are from the root, and a package has no `target`. */
function importRule(check) {
  return {
    create(context) {
      const file = relative(context.cwd, context.filename).replaceAll(sep, "/");
      const visit = ({ source }) => {
        const name = source?.value;
        if (typeof name !== "string") return;
        const message = check(file, name, name.startsWith(".") ? posix.join(file, "..", name) : undefined);
        if (message) context.report({ node: source, message });
      };
      return {
        ImportDeclaration: visit,
        ImportExpression: visit,
        TSImportType: visit,
        ExportNamedDeclaration: visit,
        ExportAllDeclaration: visit,
      };
    },
  };
}

function layerOf(path) {
  const rank = LAYERS.findIndex(({ folder }) => matchedFolder(folder, path));
  return rank === -1 ? undefined : { ...LAYERS[rank], rank, folder: matchedFolder(LAYERS[rank].folder, path) };
}

/** The start of `path` that fits `pattern`, in which `*` stands for any part of one name. */
function matchedFolder(pattern, path) {
  return new RegExp(`^${pattern.replace("*", "[^/]*")}(?=/|$)`).exec(path)?.[0];
}
