import * as z from "zod/mini";
import type { ModSource } from "../../protocol/mods.ts";
import type { LineProblem } from "../../protocol/problem.ts";
import { parseEditFile } from "../edit-file/edit-file.ts";
import { readRules, TABLE } from "../importing/game-rules.ts";
import { parseLua } from "../lua/lua-parser.ts";
import { calleeOf, textOfLiteral } from "../lua/lua-tree.ts";
import { snakeCase } from "../mod/id.ts";
import { fileRole, IMPORT_RULES_PATH } from "../mod/mod-paths.ts";
import { sortedFiles } from "../mod/mod-source.ts";
import { decodeText } from "../text/text.ts";

const RULES = z.object({
  crawl: z.prefault(
    z.strictObject({
      walls: TABLE,
      floors: TABLE,
      doors: TABLE,
      scenery: TABLE,
      monsters: TABLE,
      items: TABLE,
      gold: z.optional(z.strictObject({ item: z.string(), count: z.int().check(z.minimum(1)) })),
      deepest: z.optional(z.int().check(z.minimum(1))),
      layout: z.optional(z.string()),
    }),
    {},
  ),
});

/** What a game has in place of Crawl's things. docs/importing-vaults.md describes each key. */
export type GameNames = z.output<typeof RULES>["crawl"];

/** The rules of the game's `import.json`, if it has any. A monster or an item that the game defines needs no rule. */
export function readGameNames(game: ModSource): GameNames | LineProblem[] {
  const bytes = game.files.get(IMPORT_RULES_PATH);
  const rules = readRules(RULES, bytes === undefined ? "{}" : decodeText(bytes), "docs/importing-vaults.md");
  if (Array.isArray(rules)) return rules;
  const { monsters, items } = definedIn(game);
  const { crawl } = rules;
  return {
    ...crawl,
    monsters: (name) => monsters.get(snakeCase(name)) ?? crawl.monsters(name),
    items: (name) => items.get(snakeCase(name)) ?? crawl.items(name),
  };
}

/** Ids by their own and by their shown names, as far as the game's files write them out. */
function definedIn(game: ModSource): Record<"monsters" | "items", Map<string, string>> {
  const [monsters, items] = [new Map<string, string>(), new Map<string, string>()];
  const kinds = new Map([
    ["define.monster", monsters],
    ["define.item", items],
  ]);
  const add = (ids: Map<string, string>, id: string, name = id): void => {
    if (!ids.has(snakeCase(name))) ids.set(snakeCase(name), id);
    ids.set(snakeCase(id), id).delete("");
  };
  for (const [path, bytes] of sortedFiles(game.files)) {
    const role = fileRole(path);
    const text = role === "monsters" || role === "lua" ? decodeText(bytes) : "";
    if (role === "monsters") {
      for (const { id, name, extras } of parseEditFile(text).records)
        if (!extras.some(({ field, value }) => field === "abstract" && value === true)) add(monsters, id, name);
    } else if (/define\.(monster|item)/.test(text)) {
      for (const node of parseLua(text).nodes) {
        const ids = kinds.get(calleeOf(node));
        const [first, table] = node.type === "call" ? node.args : [];
        const id = textOfLiteral(first);
        if (ids === undefined || id === undefined || table?.type !== "table") continue;
        const fields = new Map(table.fields.map(({ name, value }) => [name?.text, value]));
        if (!fields.has("abstract")) add(ids, id, textOfLiteral(fields.get("name")));
      }
    }
  }
  return { monsters, items };
}
