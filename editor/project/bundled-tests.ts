import type { ModSource } from "../../src/protocol/mods.ts";
import { fetchBundledWithTests } from "./bundled.ts";

/** The bundled mods in full, for reading and copying. Importing this fetches them all, so Play must not. */
export const bundledModsWithTests: readonly ModSource[] = await fetchBundledWithTests();
