// The linter loads these files itself, and on Node 20 it cannot read TypeScript.

/**
 * Every layer, lowest first. A file imports from its own layer and from those before it. `only` narrows that to the
 * paths that it lists. In `editor/views/*`, each folder is a layer of its own, and none imports another.
 */
export const LAYERS = [
  { folder: "src/protocol" },
  { folder: "src/grid" },
  { folder: "src/formats" },
  { folder: "src/schema" },
  { folder: "src/sim" },
  { folder: "src/levels" },
  { folder: "src/packs" },
  { folder: "src/lua" },
  { folder: "src/api" },
  { folder: "src/runtime" },
  { folder: "src/lab" },
  // These three serve every front end, so they bring no part of the engine with them.
  { folder: "src/launch", only: ["src/protocol", "src/formats"] },
  { folder: "src/controls", only: ["src/protocol"] },
  { folder: "src/templates", only: ["src/protocol", "src/formats", "src/launch"] },
  { folder: "src/cli" },
  { folder: "worker", only: ["src/protocol", "src/formats", "src/runtime", "src/lab"] },
  { folder: "editor/ui", only: [] },
  ...["storage", "project", "render", "code", "forms", "painter", "sharing", "game", "views/*", "shell"].map(
    (name) => ({
      folder: `editor/${name}`,
      // The app runs no Lua and no rules. It reaches a worker through that worker's client.
      only: [
        "editor",
        "src/protocol",
        "src/formats",
        "src/launch",
        "src/controls",
        "src/templates",
        "worker/*client.ts",
        "worker/spawn.ts",
      ],
    }),
  ),
];

/** Packages that one layer alone may import. */
export const RESERVED_PACKAGES = [
  { prefix: "node:", folder: "src/cli" },
  { prefix: "fengari", folder: "src/lua" },
];
