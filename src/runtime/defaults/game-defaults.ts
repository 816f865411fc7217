import type { Session } from "../../api/session.ts";
import type { OrderedMod } from "../../packs/load-order.ts";
import { isAbstract } from "../../packs/names.ts";
import { addCommands } from "./commands.ts";
import { addDungeon } from "./dungeon.ts";
import { addHealthPanel, addMessages } from "./feedback.ts";
import { WrittenGame } from "./written-game.ts";

/** Gives each game on a map what it needs to be played and has not defined. Call it once every mod has run. */
export function addGameDefaults(session: Session, mods: readonly OrderedMod[]): void {
  const games = [...session.contributions.writtenOf("game").values()];
  const hasGame = (id: string): boolean => games.some((each) => each.origin.mod === id && !isAbstract(each));
  for (const mod of mods) {
    const written = games.findLast((each) => each.origin.mod === mod.manifest.id && !isAbstract(each));
    if (written === undefined) continue;
    const game = new WrittenGame(session, written, mod);
    const hasStart = Boolean(game.field("start"));
    // A game with no start and no main panel yet can already be tested in scenarios.
    const isMapless = !hasStart && game.all("panel").some(({ given }) => given.named.get("place") === "main");
    if (game.wants("dungeon") ?? !isMapless) addDungeon(game);
    if (!hasStart) continue;
    // Keys, panels and handlers are shared by all that is loaded, so a game that builds on this one has the last word.
    const top = mods.findLast(
      ({ manifest, dependencies }) => dependencies.has(mod.manifest.id) && hasGame(manifest.id),
    );
    const played = top === undefined ? game : new WrittenGame(session, written, top);
    addCommands(played);
    addHealthPanel(played);
    if (top === undefined) addMessages(game);
  }
}
