import { convertDes } from "../../src/formats/crawl/crawl-import.ts";
import { createSimulation } from "../../src/runtime/simulation.ts";
import { desJob } from "../formats/crawl-fixtures.ts";
import { DES } from "../fuzz/samples.ts";
import { BUNDLED, mod } from "../levels/world.ts";
import { timed } from "./harness/row.ts";

/** Three vaults a copy. */
const copies = (count: number) =>
  Array.from({ length: count }, (_, copy) => DES.replaceAll(/^NAME:.*/gm, `$&_${copy}`)).join("\n");

export const rows = [
  timed({
    name: "reading a .des file of 1,500 vaults, 400 KB",
    target: 1000,
    prepare() {
      const job = desJob(copies(500));
      return () => convertDes(job);
    },
  }),
  timed({
    name: "checking a mod of 1,000 imported vaults",
    target: 1000,
    prepare() {
      const made = convertDes(desJob(copies(334)));
      if (!("files" in made)) throw new Error("Nothing was imported.");
      const files = Object.fromEntries(made.files) as Record<string, string>;
      return () => createSimulation().check({ mods: [...BUNDLED, mod("crawl", files)] });
    },
  }),
];
