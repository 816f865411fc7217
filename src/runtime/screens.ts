import type { Order, Point } from "../protocol/command.ts";
import type { Frame, MapView } from "../protocol/frame.ts";
import { compareNumbers } from "../protocol/numeric.ts";
import type { PanelPlace, PanelView } from "../protocol/panel.ts";
import { problemAt } from "../protocol/problem.ts";
import { readAnswers } from "../sim/actions/prompts.ts";
import { toCell } from "../sim/kinds/cell.ts";
import { COMMAND, PANEL } from "../sim/kinds/interface.ts";
import { JOURNAL, journalOf } from "../sim/quests/journal.ts";
import { drawPanel } from "../sim/view/panels.ts";
import type { Player, World } from "../sim/world.ts";

/** Of one place. A frame with more would stall the page that draws it. */
const MOST_PANELS = 50;

export function panelsAt(world: World, player: Player, place: PanelPlace, args: readonly unknown[] = []): PanelView[] {
  const panels = world.content.all(PANEL).filter(({ fields }) => fields.place === place);
  const [surplus] = panels.splice(MOST_PANELS);
  if (surplus !== undefined) {
    const message = `at most ${MOST_PANELS} panels are shown in one place, so this one and those after it are not.`;
    world.scripts.report(problemAt(surplus.origin, message, "warning"));
  }
  return panels
    .sort((a, b) => compareNumbers(a.fields.order, b.fields.order))
    .flatMap((panel) => drawPanel(world, player, panel, args) ?? []);
}

/** The screen that an order opened, for as long as its answers could still be given. */
export function screenOf(world: World, player: Player, order: Order): Frame["screen"] {
  if (order.command === JOURNAL.id) return { order, panel: journalOf(world, player) };
  const command = world.content.find(COMMAND, order.command);
  if (command?.fields.opens === undefined) return undefined;
  const read = readAnswers(world, player, command, order.answers);
  if (!("values" in read)) return undefined;
  const panel = drawPanel(world, player, world.content.get(PANEL, command.fields.opens), read.values);
  return panel && { order, panel };
}

/** What the game says of a cell. It is asked only about what the map shows. */
export function examined(world: World, player: Player, map: MapView, at: Point): Frame["examined"] {
  const isKnown = at.x >= 0 && at.x < map.width && (map.terrain[at.y * map.width + at.x] ?? 0) !== 0;
  if (!isKnown) return { at, panels: [] };
  const top = map.entities.findLast(({ x, y, felt }) => x === at.x && y === at.y && !felt);
  const entity = top && world.entities.get(top.id);
  const cell = toCell(at);
  const panels = panelsAt(world, player, "examine", [entity ?? cell, cell]);
  const text = entity?.fields.description ?? "";
  if (panels.length > 0 || text === "") return { at, panels };
  return { at, panels: [{ id: "", title: "", place: "examine", keys: [], widgets: [{ type: "text", text }] }] };
}
