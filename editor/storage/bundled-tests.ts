import type { ModSource } from "../../src/protocol/mods.ts";
import { bundledMods, modsOf } from "./bundled.ts";

const tests = modsOf(
  import.meta.glob<string>("../../mods/*/tests/**/*.lua", { query: "?raw", import: "default", eager: true }),
);

/** The bundled mods in full, for reading and copying. A module of its own, so that Play does not load the tests. */
export const bundledModsWithTests: readonly ModSource[] = bundledMods.map(({ name, files }) => ({
  name,
  files: new Map([...files, ...(tests.find((mod) => mod.name === name)?.files ?? [])]),
}));
