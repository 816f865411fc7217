import { ModOutput } from "../api/output.ts";
import type { Frame, ViewOptions } from "../protocol/frame.ts";
import type { CommandView } from "../protocol/panel.ts";
import type { Content } from "../schema/definition.ts";
import { dialogueView } from "../sim/dialogue/view.ts";
import { COMMAND } from "../sim/kinds/interface.ts";
import { withJournal } from "../sim/quests/journal.ts";
import type { World } from "../sim/world.ts";
import { type Happened, NOTHING_HAPPENED } from "./apply.ts";
import { clockView, playerViews } from "./clock-view.ts";
import { mapView } from "./map-view.ts";
import type { Run } from "./run.ts";
import { examined, panelsAt, screenOf } from "./screens.ts";

const LOG_LINES = 60;

/** `isNew` is for a game that has just started. */
export type Occasion = Happened & { readonly isNew?: boolean };

/** What one player sees, with what the last step did if that is given. It changes nothing. */
export function frameOf({ session, world }: Run, view: ViewOptions = {}, occasion: Occasion = NOTHING_HAPPENED): Frame {
  const { output } = session;
  session.output = new ModOutput();
  try {
    const frame = drawFrame(world, view, occasion);
    const { problems, console } = session.output.take();
    return { ...frame, problems: occasion.problems.concat(problems), console: occasion.console.concat(console) };
  } finally {
    session.output = output;
  }
}

function drawFrame(world: World, view: ViewOptions, { opened, isNew, effects, ...reply }: Occasion): Frame {
  const player = world.players[view.player ?? 0];
  if (player === undefined) throw new RangeError(`The game has no player ${view.player}.`);
  const { level } = player.entity;
  const map = level && mapView(world.content, player, level, view.reveal ?? false);
  const { examine } = view;
  const cell = examine && "entity" in examine ? map?.entities.find(({ id }) => id === examine.entity) : examine;
  const dialogue = dialogueView(world, player);
  const order = opened ?? view.screen;
  return {
    title: world.game.fields.title,
    seed: world.seed,
    turn: world.turn,
    outcome: player.outcome,
    clock: clockView(world, player),
    player: player.index,
    players: playerViews(world),
    saves: world.game.fields.saves,
    ...(map && { map }),
    panels: [
      ...panelsAt(world, player, "side"),
      ...(map ? [] : panelsAt(world, player, "main")),
      ...(isNew ? panelsAt(world, player, "start") : []),
      ...(player.outcome === "playing" ? [] : panelsAt(world, player, "ending")),
    ],
    ...(order && { screen: screenOf(world, player, order) }),
    ...(map && cell && { examined: examined(world, player, map, { x: cell.x, y: cell.y }) }),
    ...(dialogue && { dialogue }),
    commands: withJournal(world.content, commandViews(world.content)),
    travelling: false,
    ...reply,
    log: player.log.slice(view.history ? 0 : -LOG_LINES),
    effects: effects[player.index] ?? [],
  };
}

export function commandViews(content: Content): CommandView[] {
  return content.all(COMMAND).map(({ id, fields: { label, keys, built_in: builtIn, hidden, run } }) => ({
    id,
    label,
    keys,
    builtIn,
    hidden,
    passive: run === undefined,
  }));
}
