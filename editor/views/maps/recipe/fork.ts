import { setRecipeKey } from "../../../../src/formats/recipe/recipe.ts";
import { fileText } from "../../../project/drafts/sources.ts";
import { firstFree } from "../../../ui/first-free.ts";
import { notify } from "../../../ui/notices.tsx";
import type { Maps } from "../state/maps.ts";
import { definedInLua, pathFor } from "../state/mods.ts";
import { addFiles, freeFileName, nearestDraft } from "../state/saving.ts";
import type { Subject } from "../state/subject.ts";

const DEFINITION = /define\.layout\(\s*["']([^"']+)["']/;

/** Only a file that defines one layout, and needs no other file, can be lifted out of its mod. */
export function canFork(lua: string): boolean {
  return (
    DEFINITION.test(lua) && lua.match(/\bdefine\.\w+\(/g)?.length === 1 && !/\brequire\s*\(?["'](?![\w-]+:)/.test(lua)
  );
}

/** Copies a layout into a draft under another name, with the recipe if that is read-only, and has the recipe use it. */
export function forkLayout(maps: Maps, lua: string, { name: recipe, mod, file }: Subject): void {
  const id = nearestDraft(maps);
  const draft = maps.mods.named(id);
  const name = firstFree(
    `my_${DEFINITION.exec(lua)?.[1]?.replaceAll(/\W/g, "_") ?? "layout"}`,
    (each) =>
      draft !== undefined && (draft.files.has(`layouts/${each}.lua`) || definedInLua(draft, "layout").includes(each)),
  );
  // The copy must not turn up in other recipes by chance.
  const copy = lua.replace(DEFINITION, `define.layout("${name}"`).replace(/^ *random_pick = true,\n/m, "");
  const kept = mod.readOnly || !file ? undefined : file.path;
  const recipeName = kept ? recipe : freeFileName(maps.mods, id, "recipe", recipe);
  const recipeText = file?.text ?? maps.levels.outcome.peek()?.recipeText ?? "";
  const texts = {
    [`layouts/${name}.lua`]: copy,
    // At the top, since nothing may follow a file's last `return`.
    "init.lua": `require("layouts.${name}")\n${fileText(draft, "init.lua")}`,
    [kept ?? pathFor("recipe", recipeName)]: setRecipeKey(recipeText, "layoutstyle", name),
  };
  if (!addFiles(maps, id, texts, mod.name)) return;
  maps.route.go({ ...maps.route.address.peek(), kind: "recipe", id: `${id}:${recipeName}` });
  notify({ topic: "maps", text: `Forked to ${id}/layouts/${name}.lua. The level redraws as you type.` });
}
