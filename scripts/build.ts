import { dist } from "../build/paths.ts";
import { buildApp, buildCommand } from "../build/targets.ts";

await Promise.all([buildApp(), buildCommand()]);
console.log(`Built the app and the tallow command in ${dist}`);
