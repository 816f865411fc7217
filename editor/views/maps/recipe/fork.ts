import { parseLua } from "../../../../src/formats/lua/lua-parser.ts";
import { calleeOf, type Node, textOfLiteral } from "../../../../src/formats/lua/lua-tree.ts";
import { setRecipeKey } from "../../../../src/formats/recipe/recipe.ts";
import { fileText } from "../../../project/drafts/sources.ts";
import { firstFree } from "../../../ui/first-free.ts";
import { notify } from "../../../ui/notices.tsx";
import { copyOfLevel, editableRecipe } from "../state/copying.ts";
import type { Maps } from "../state/maps.ts";
import { definedInLua } from "../state/mods.ts";
import { addFiles } from "../state/saving.ts";
import type { Subject } from "../state/subject.ts";

/** The name of a file's layout. Only a file that defines nothing else, and needs no other file, can leave its mod. */
function forkableName(lua: string): Node | undefined {
  const calls = parseLua(lua).nodes.filter((node) => node.type === "call");
  const [only, ...others] = calls.filter((call) => calleeOf(call).startsWith("define."));
  const needsFiles = calls.some((call) => calleeOf(call) === "require" && !textOfLiteral(call.args[0])?.includes(":"));
  const isAlone = only && others.length === 0 && !needsFiles && calleeOf(only) === "define.layout";
  return isAlone && only.args[0]?.type === "string" ? only.args[0] : undefined;
}

export function canFork(lua: string): boolean {
  return forkableName(lua) !== undefined;
}

/** Copies a layout into a draft under another name, with the recipe if that is read-only, and has the recipe use it. */
export function forkLayout(maps: Maps, lua: string, shown: Subject): void {
  const old = forkableName(lua);
  if (!old) return;
  const level = copyOfLevel(maps, shown);
  if (!level) return;
  const id = level.draft;
  const draft = maps.mods.named(id);
  const name = firstFree(
    `my_${textOfLiteral(old)?.replaceAll(/\W/g, "_")}`,
    (each) =>
      draft !== undefined && (draft.files.has(`layouts/${each}.lua`) || definedInLua(draft, "layout").includes(each)),
  );
  // The copy must not turn up in other recipes by chance.
  const copy = `${lua.slice(0, old.start)}"${name}"${lua.slice(old.end)}`.replace(/^ *random_pick = true,\n/m, "");
  const recipe = editableRecipe(maps, shown, level, id);
  const texts = {
    [`layouts/${name}.lua`]: copy,
    // At the top, since nothing may follow a file's last `return`.
    "init.lua": `require("layouts.${name}")\n${fileText(draft, "init.lua")}`,
    [recipe.path]: setRecipeKey(recipe.text, "layoutstyle", name),
  };
  if (!addFiles(maps, id, texts, recipe.needs)) return;
  maps.route.open(recipe.address);
  notify({ topic: "maps", text: `Forked to ${id}/layouts/${name}.lua. The level redraws as you type.` });
}
