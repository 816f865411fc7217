import { planLevel } from "../levels/plan-level.ts";
import { modOf } from "../protocol/ids.ts";
import { type LevelAddress, levelKey, type LevelPlan } from "../protocol/plan.ts";
import { Mistake } from "../protocol/problem.ts";
import { didYouMean } from "../protocol/suggestion.ts";
import { type Choices, settleChoices } from "../sim/choices.ts";
import type { Content } from "../schema/definition.ts";
import { GAME, type Game } from "../sim/kinds/game.ts";
import { World } from "../sim/world.ts";
import type { Session } from "./session.ts";

/** The game of a mod or, without one, of the last loaded mod that has a game. */
export function gameOf(content: Content, mod?: string): Game {
  const games = content.all(GAME);
  const game = games.findLast(({ id }) => mod === undefined || modOf(id) === mod);
  if (game !== undefined) return game;
  if (mod === undefined)
    throw new Mistake('none of these mods has a game. Add one, such as "base", to the dependencies.');
  const owners = games.map(({ id }) => modOf(id));
  throw new Mistake(`no loaded mod "${mod}" has a game.${didYouMean(mod, owners)}`);
}

/** Makes an empty world the one that a session's mods act on. `planned` is a level that has been made already. */
export function beginWorld(
  session: Session,
  game: Game,
  seed: string,
  chosen: Choices = {},
  planned?: { readonly address: LevelAddress; readonly plan: LevelPlan },
): World {
  const { content, scripts, output } = session;
  const planner = (address: LevelAddress): LevelPlan | undefined => {
    if (planned && levelKey(planned.address) === levelKey(address)) return planned.plan;
    const { plan, problems } = planLevel(seed, address, session.levelMaker);
    for (const problem of problems) output.report(problem);
    return plan;
  };
  if (session.tests !== undefined) session.sandbox.resetStates();
  scripts.renewBudget();
  const world = new World(content, scripts, planner, game, seed);
  world.choices = settleChoices(content, game.fields.choices, chosen);
  return (session.currentWorld = world);
}
