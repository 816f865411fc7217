import { placeVault } from "../../levels/geometry/vaults.ts";
import { readTagQuery, unknownTags } from "../../levels/vault-tags.ts";
import { VAULT } from "../../levels/kinds/vault.ts";
import { optional, required, t } from "../../schema/types.ts";
import { ANYWHERE, RECT, rectToLua } from "./arguments.ts";
import { bill, billedArea, COST, type GridMethods, method } from "./operation.ts";

export const VAULTS: GridMethods = {
  vault: method({
    doc: "Picks a vault by its tags, depth and weight, and fits it into a rectangle with a cell to spare on each side. It is varied, turned and protected. Repair joins it to the level.",
    example: `grid:vault("shrine, -flooded", { x = 2, y = 2, width = 20, height = 14 })`,
    params: {
      tags: optional(
        t.union(t.string(), t.list(t.string())),
        "It has any of these, and none of those with a - in front. Unset: the recipe's `vault_tags`.",
      ),
      rect: ANYWHERE,
    },
    returns: optional(
      t.record({ id: required(t.string(), "The vault's id."), rect: required(RECT, "Where it is.") }, "PlacedVault"),
      "Nil if none fits.",
    ),
    run(grid, { tags, rect }, session) {
      const area = billedArea(session, grid, rect, grid.sketch.bounds, COST.place);
      const pool = grid.vaults;
      if (pool === undefined) return undefined;
      const { content } = pool.job;
      bill(session, content.all(VAULT).length, COST.place);
      bill(session, grid.sketch.cells.length + grid.sketch.placements.length, COST.scan);
      const query = tags === undefined ? undefined : readTagQuery(tags);
      const warnings = query === undefined ? [] : unknownTags(content, query);
      const missed = query && pool.neverAllotted(query);
      if (missed)
        warnings.push(
          `vault "${missed.id}" is once in a game, so it comes only where a recipe expects it. Name its tag in the recipe's vault_tags.`,
        );
      for (const warning of warnings) pool.job.warn(session.sandbox.callerOrigin(), warning);
      const placed = placeVault(pool, query, grid.sketch, area, grid.random, (cells) =>
        bill(session, cells, COST.search),
      );
      return placed && { id: placed.id, rect: rectToLua(placed.rect) };
    },
  }),
};
