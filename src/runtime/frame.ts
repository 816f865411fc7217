import type { Frame, ViewOptions } from "../protocol/frame.ts";
import type { CommandView, PanelView, Widget } from "../protocol/panel.ts";
import type { Reply } from "../sim/actions/commands.ts";
import { optional, type ValueOf } from "../sim/content/types.ts";
import { COMMAND, PANEL, widgetsType } from "../sim/kinds/interface.ts";
import { FAILED } from "../sim/scripts.ts";
import type { Player, World } from "../sim/world.ts";
import { clockView, playerViews } from "./clock-view.ts";
import { mapView } from "./map-view.ts";
import type { Run } from "./run.ts";

const DRAWING = optional(widgetsType, "Nothing hides the panel.");
const LOG_LINES = 60;
/** A frame with more than these would stall the page that draws it. */
const MOST = { panels: 50, widgets: 100, rows: 200, columns: 20 };

/** What one player sees. It takes the effects, problems and printed lines that have gathered since the last one. */
export function frameOf({ session, world }: Run, view: ViewOptions = {}, reply: Reply = {}): Frame {
  const player = world.players[view.player ?? 0];
  if (player === undefined) throw new RangeError(`The game has no player ${view.player}.`);
  const { level } = player.entity;
  const panels = panelsOf(world, player);
  return {
    title: world.game.fields.title,
    seed: world.seed,
    turn: world.turn,
    outcome: player.outcome,
    clock: clockView(world, player),
    player: player.index,
    players: playerViews(world),
    ...(level && { map: mapView(world.content, player, level, view.reveal ?? false) }),
    panels,
    commands: commandsOf(world),
    travelling: false,
    ...reply,
    log: player.log.slice(-LOG_LINES),
    effects: player.effects.splice(0),
    ...session.output.take(),
  };
}

/** Where two commands want one key, the later one gets it. */
function commandsOf({ content }: World): CommandView[] {
  const commands = content.all(COMMAND);
  const owners = new Map(commands.flatMap(({ id, fields }) => fields.keys.map((key) => [key, id] as const)));
  return commands.map(({ id, fields }) => ({
    id,
    label: fields.label,
    keys: fields.keys.filter((key) => owners.get(key) === id),
  }));
}

function panelsOf({ content, scripts }: World, { entity }: Player): PanelView[] {
  const panels = content
    .all(PANEL)
    .slice(0, MOST.panels)
    .toSorted((a, b) => a.fields.order - b.fields.order);
  return panels.flatMap(({ id, fields }) => {
    const widgets = scripts.look(fields.draw, [entity], DRAWING);
    if (widgets === undefined || widgets === FAILED) return [];
    return { id, title: fields.title, widgets: widgets.slice(0, MOST.widgets).map(toWidget) };
  });
}

function toWidget(widget: ValueOf<typeof widgetsType>[number]): Widget {
  if (typeof widget === "string") return { type: "text", text: widget };
  if (widget.type === "list") return { ...widget, items: widget.items.slice(0, MOST.rows) };
  if (widget.type !== "table") return widget;
  const rows = widget.rows.slice(0, MOST.rows).map((row) => row.slice(0, MOST.columns).map(String));
  return { ...widget, columns: widget.columns?.slice(0, MOST.columns), rows };
}
