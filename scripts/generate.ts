import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { engineDeclarations } from "../src/api/declarations.ts";
import { PublicModules } from "../src/api/modules/public-modules.ts";
import { withCredit } from "../src/api/reference/credit.ts";
import { markdownReference } from "../src/api/reference/markdown.ts";
import { luaStubs } from "../src/api/reference/stubs.ts";
import { writeAtomically } from "../src/cli/files.ts";
import { bundledMods, toModSet } from "../src/cli/mods/lookup.ts";
import { idOf } from "../src/formats/mod/mod-source.ts";
import { DEFAULT_GAME } from "../src/launch/game.ts";
import { orderMods } from "../src/packs/load-order.ts";
import { formatProblem } from "../src/protocol/problem.ts";
import { createSimulation } from "../src/runtime/simulation.ts";
import { GALLERY_PAGE, withGallery } from "./layout-gallery.ts";
import { root } from "./paths.ts";

// Writes the stubs, the API reference and the gallery of layouts. With --check it only fails if they are stale.

const simulation = createSimulation();
const game = toModSet(bundledMods().filter((mod) => idOf(mod) === DEFAULT_GAME));
const { problems, mods } = simulation.check(game);
if (!mods.some(({ manifest }) => manifest.id === DEFAULT_GAME)) {
  for (const problem of problems) console.error(formatProblem(problem));
  console.error(`Nothing can be generated until "${DEFAULT_GAME}" loads.`);
  process.exit(1);
}

const api = simulation.declarations();
const modules = orderMods(game.mods, new Set()).mods.flatMap((mod, _, all) => new PublicModules(mod, all).all());
const files = {
  "types/tallow.lua": luaStubs(api),
  "docs/api.md": markdownReference(withCredit(api, engineDeclarations(), DEFAULT_GAME), modules),
  [GALLERY_PAGE]: withGallery(readFileSync(GALLERY_PAGE, "utf8")),
};

for (const [name, text] of Object.entries(files)) {
  const path = join(root, name);
  if (existsSync(path) && readFileSync(path, "utf8") === text) console.log(`${name} is fresh.`);
  else if (process.argv.includes("--check")) {
    console.error(`${name} is stale. Run "npm run generate", and commit the result.`);
    process.exitCode = 1;
  } else {
    writeAtomically(path, text);
    console.log(`Wrote ${name}.`);
  }
}
