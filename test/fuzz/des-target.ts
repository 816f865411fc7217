import assert from "node:assert/strict";
import { convertDes } from "../../src/formats/crawl/crawl-import.ts";
import { decodeText } from "../../src/formats/text/text.ts";
import { BASE } from "../formats/crawl-fixtures.ts";
import { mod, said, world } from "../levels/world.ts";
import type { Target } from "./fuzzer.ts";
import { mutateText } from "./mutate.ts";
import { DES } from "./samples.ts";

/** Whatever comes in must load without a problem, and be shown by its recipe. */
export const DES_TARGET: Target = {
  name: "des",
  briefCases: 10,
  generate: (roll) => mutateText(roll, DES),
  run(bytes) {
    const made = convertDes({ id: "crawl", game: BASE, file: { name: "fuzz.des", bytes } });
    const lineCount = decodeText(bytes).split(/\r\n|\r|\n/).length;
    for (const { line, message } of made.problems) assert.ok(line >= 1 && line <= lineCount && message.length < 2000);
    if (!("files" in made)) return false;
    const { report, lab } = world(mod("crawl", Object.fromEntries(made.files) as Record<string, string>));
    assert.deepEqual(said(report.problems), []);
    const { map, problems } = lab.generate({ source: { type: "recipe", id: `crawl:${made.recipe}` }, seed: "fuzz" });
    assert.ok(map, said(problems).join());
    return true;
  },
};
