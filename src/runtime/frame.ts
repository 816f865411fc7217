import type { Frame, ViewOptions } from "../protocol/frame.ts";
import type { CommandView } from "../protocol/panel.ts";
import type { Reply } from "../sim/actions/commands.ts";
import type { Content } from "../schema/definition.ts";
import { COMMAND } from "../sim/kinds/interface.ts";
import { clockView, playerViews } from "./clock-view.ts";
import { mapView } from "./map-view.ts";
import type { Run } from "./run.ts";
import { examined, panelsAt, screenOf } from "./screens.ts";

const LOG_LINES = 60;

/** What one player sees. It takes the effects, problems and printed lines that have gathered since the last one. */
export function frameOf(
  { session, world }: Run,
  view: ViewOptions = {},
  { opened, isNew, ...reply }: Reply & { readonly isNew?: boolean } = {},
): Frame {
  const player = world.players[view.player ?? 0];
  if (player === undefined) throw new RangeError(`The game has no player ${view.player}.`);
  const { level } = player.entity;
  const map = level && mapView(world.content, player, level, view.reveal ?? false);
  const { examine } = view;
  const cell = examine && "entity" in examine ? map?.entities.find(({ id }) => id === examine.entity) : examine;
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
    commands: commandViews(world.content),
    travelling: false,
    ...reply,
    log: player.log.slice(view.history ? 0 : -LOG_LINES),
    effects: player.effects.splice(0),
    ...session.output.take(),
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
