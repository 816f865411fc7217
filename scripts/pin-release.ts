import { runnerImport } from "vite";
import { bundledModsPlugin } from "./bundled-mods.ts";
import { root } from "./paths.ts";

// The app's own storage code writes the workspace, and only Vite can give it the catalogue of bundled mods.
process.chdir(root);
await runnerImport("/test/released/pin.ts", { root, configFile: false, plugins: [bundledModsPlugin()] });
// The store of drafts listens for other tabs for ever.
process.exit();
