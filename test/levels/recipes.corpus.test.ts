import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { decodeText } from "../../src/formats/text/text.ts";
import { brokenGuarantees } from "./checker.ts";
import { said, seeds, world } from "./world.ts";

const folder = join(process.env.TALLOW_CORPUS ?? "", "recipes");
const names = readdirSync(folder).filter((name) => name.endsWith(".recipe"));
const { content, level } = world();

test("the corpus is whole", () => expect(names).toHaveLength(97));

test.each(names)("%s keeps every guarantee over 20 seeds, and base has its styles", (name) => {
  const text = decodeText(readFileSync(join(folder, name)));
  const number = (key: string) => Number(new RegExp(`^${key} (\\d+)`, "m").exec(text)?.[1] ?? 0);
  for (const seed of seeds(20)) {
    const { plan, problems } = level(text, seed);
    const dropped = said(problems).some((line) => line.includes("symmetry is dropped"));
    const onward = (number("dungeon_level") || 1) < number("dungeon_depth");
    expect(brokenGuarantees(content, plan, { onward, symmetry: dropped ? 1 : number("symmetry") || 1 })).toEqual([]);
    expect([plan.width, plan.height]).toEqual([number("xsize") || plan.width, number("ysize") || plan.height]);
    expect(said(problems).filter((line) => line.includes("unknown"))).toEqual([]);
  }
});
