import { writeLuaLiteral } from "../formats/lua/lua-writer.ts";
import { newFileText } from "../formats/recipe/seed-name.ts";
import { DEFAULT_GAME } from "../launch/game.ts";
import { GAME_TEMPLATE, MONSTER_TEMPLATES } from "./list.ts";
import { monsterTexts } from "./new-monster.ts";
import { textsIn } from "./texts.ts";

/** The bundled mod that a mod from this template depends on. */
export function dependencyOf(template: string): string {
  return template === GAME_TEMPLATE ? "layouts" : DEFAULT_GAME;
}

/** All the files of a new mod but its manifest, by path. A game gets the mod's title. */
export function modTexts(template: string, id: string, title: string): Map<string, string> {
  if (MONSTER_TEMPLATES.some(({ name }) => name === template))
    return monsterTexts({ template, id: template, name: template.charAt(0).toUpperCase() + template.slice(1) });
  const texts = [...textsIn(`mods/${template}`)];
  return new Map(
    texts.map(([path, text]) => [
      path,
      newFileText(
        id,
        path,
        text.replace('"Untitled"', () => writeLuaLiteral(title)),
      ),
    ]),
  );
}
