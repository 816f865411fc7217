import { readdirSync } from "node:fs";
import { readModFolder } from "../../src/cli/mods/folder.ts";

export const FOLDER = "test/released";

/** The mod that uses the whole API. */
export const [ALMANAC] = readModFolder(`${FOLDER}/almanac`).mods;

/** The versions that have a folder of fixtures. */
export const RELEASES = readdirSync(FOLDER).filter((name) => /^\d+\.\d+\.\d+/.test(name));
