import { dist } from "./paths.ts";
import { buildApp, buildCommand } from "./targets.ts";

await Promise.all([buildApp(), buildCommand()]);
console.log(`Built the app and the tallow command in ${dist}`);
