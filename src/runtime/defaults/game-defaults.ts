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
  for (const mod of mods) {
    const written = games.findLast((each) => each.origin.mod === mod.manifest.id && !isAbstract(each));
    if (written === undefined) continue;
    const game = new WrittenGame(session, written, mod);
    const hasStart = Boolean(game.field("start"));
    // A game with no start and no main panel yet can already be tested in scenarios.
    const isMapless = !hasStart && game.all("panel").some(({ given }) => given.named.get("place") === "main");
    if (game.wants("dungeon") ?? !isMapless) addDungeon(game);
    if (!hasStart) continue;
    addCommands(game);
    addHealthPanel(game);
    addMessages(game);
  }
}
