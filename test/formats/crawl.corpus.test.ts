import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { decodeText } from "../../src/formats/text/text.ts";
import { VAULT } from "../../src/levels/kinds/vault.ts";
import { brokenGuarantees } from "../levels/checker.ts";
import { mod, said, world } from "../levels/world.ts";
import { imported } from "./crawl-fixtures.ts";

const FOLDER = join(process.env.TALLOW_CORPUS ?? "", "vaults/crawl");
const FILES = process.env.TALLOW_CORPUS ? readdirSync(FOLDER).filter((name) => name.endsWith(".des")) : [];

describe.each(FILES)("%s", (name) => {
  test("gives a vault for each drawing, and each is placed in a sound level", { timeout: 120_000 }, async () => {
    const text = readFileSync(join(FOLDER, name), "utf8");
    const made = await imported(text);
    expect(made.imported).toBe(text.match(/^MAP$/gm)?.length);

    // Each vault is tagged with its own name, so that a recipe can ask for it alone.
    const files = Object.fromEntries(
      [...made.mod.files].map(([path, bytes]) => [
        path,
        decodeText(bytes).replace(/^tags .*/m, `tags crawl, only_${/\w+(?=\.vault)/.exec(path)?.[0]}`),
      ]),
    );
    const { content, report, level } = world(mod("crawl", files));
    expect(said(report.problems)).toEqual([]);
    const size = files["levels/gallery.recipe"].match(/^(layoutstyle|[xy]size) .*/gm)?.join("; ");
    const rooms = content.all(VAULT).filter(({ id, fields }) => id.startsWith("crawl:") && fields.weight > 0);
    const faults = rooms.flatMap(({ id, fields }) => {
      const recipe = `${size}; vault_tags only_${id.slice(6)}; dungeon_level ${fields.min_depth || 1}`;
      const { plan, floorplan, problems } = level(recipe, id);
      const missing = floorplan.vaults.includes(id) ? [] : ["not placed"];
      return [...missing, ...said(problems), ...brokenGuarantees(content, plan)].map((fault) => `${id}: ${fault}`);
    });
    expect(faults).toEqual([]);
  });
});
