import { describeCell, playerOf, thingsInView } from "../../controls/description.ts";
import { SWAP_KEY } from "../../controls/dialogue-keys.ts";
import { type ControlState, cursorOf, examinedPanels, targetOf } from "../../controls/state.ts";
import type { Frame, MapView } from "../../protocol/frame.ts";
import { padded } from "../../protocol/panel-text.ts";
import { choosablesIn, type Handles, type PanelView } from "../../protocol/panel.ts";
import { widthOf } from "./cells.ts";
import { dialogueLines } from "./dialogue-lines.ts";
import { type Choosing, FAINT, itemSpans, panelLines, widgetLines, wrapped } from "./lines.ts";
import { mapLines } from "./map-lines.ts";
import { ScreenBuffer, type StyledLine } from "./screen-buffer.ts";

export const SMALLEST = { width: 80, height: 24 };
const SIDE_WIDTH = 26;
const LOG_HEIGHT = 4;

export interface Viewport {
  readonly width: number;
  readonly height: number;
  /** How many lines of a long screen are passed over. */
  readonly scroll: number;
  /** The columns that a cell of the map takes. */
  readonly cellWidth: number;
}

/** All that the terminal shows of a game. */
export function draw(state: ControlState, { width, height, scroll, cellWidth }: Viewport): ScreenBuffer {
  const buffer = new ScreenBuffer(width, height);
  const fill = (x: number, y: number, lines: readonly StyledLine[], room?: number, rows = height - 1 - y): void =>
    lines.slice(0, rows).forEach((line, at) => buffer.write(x, y + at, line, room));
  if (width < SMALLEST.width || height < SMALLEST.height) {
    const text = `The terminal is too small: ${width}×${height}. Tallow needs ${SMALLEST.width}×${SMALLEST.height}.`;
    fill(0, 0, wrapped(text, width), width, height);
    return buffer;
  }
  const { frame, overlay } = state;
  const page = pageOf(state, width - 2);
  if (page) {
    const current = page.findIndex((line) => line.some(({ inverse }) => inverse));
    const from = current < 0 ? Math.min(scroll, page.length - height + 1) : current - height + 3;
    fill(1, 0, page.slice(Math.max(0, from)));
  } else if (frame.map && overlay === "map") {
    fill(0, 0, mapAround(state, frame.map, width, height - 1, cellWidth));
  } else {
    const [left, top] = [width - SIDE_WIDTH - 1, height - LOG_HEIGHT - 1];
    const main = frame.panels.filter(({ place }) => place === "main").flatMap((panel) => panelLines(panel, left));
    fill(0, 0, frame.map ? mapAround(state, frame.map, left, top, cellWidth) : main, left, top);
    fill(left + 1, 0, sideLines(state), SIDE_WIDTH, top);
    fill(0, top, logLines({ ...frame, log: frame.log.slice(-LOG_HEIGHT) }, width).slice(-LOG_HEIGHT));
  }
  buffer.write(0, height - 1, footOf(state, page !== undefined && page.length >= height));
  return buffer;
}

/** A level that fits stays still. A larger one follows the cursor or the player. */
function mapAround(
  state: ControlState,
  map: MapView,
  columns: number,
  height: number,
  cellWidth: number,
): StyledLine[] {
  const width = Math.floor(columns / cellWidth);
  const cursor = cursorOf(state) ?? targetOf(state);
  const middle = cursorOf(state) ?? playerOf(map) ?? { x: 0, y: 0 };
  const start = (at: number, cells: number, room: number): number =>
    cells <= room ? -Math.floor((room - cells) / 2) : Math.min(Math.max(0, at - (room >> 1)), cells - room);
  const corner = { x: start(middle.x, map.width, width), y: start(middle.y, map.height, height) };
  return mapLines(map, corner, { width, height }, cellWidth, state.frame.turn).map((line, row) =>
    line.map((span, column) =>
      cursor?.x === corner.x + column && cursor.y === corner.y + row ? { ...span, inverse: true } : span,
    ),
  );
}

function sideLines(state: ControlState): StyledLine[] {
  const { map, panels, title, turn } = state.frame;
  const cursor = cursorOf(state) ?? targetOf(state);
  const own = panels.filter(({ place }) => place === "side").slice(0, cursorOf(state) ? 1 : undefined);
  const things =
    map && cursor
      ? describeCell(map, cursor)
      : thingsInView(map).map((it) => ({
          ...it,
          text: it.name,
          detail: it.health && `${it.health.hp}/${it.health.max}`,
        }));
  return [
    [{ text: map?.name ?? title }, { text: ` T${turn}`, colour: FAINT }],
    ...own.flatMap((panel) => panelLines(panel, SIDE_WIDTH)),
    [],
    ...things.map(itemSpans),
    ...examinedPanels(state).flatMap(({ widgets }) => widgetLines(widgets, SIDE_WIDTH)),
  ];
}

function logLines({ log, turn: now }: Frame, width: number): StyledLine[] {
  return log.flatMap(({ text, colour, turn }) => wrapped(text, width, { colour: turn >= now - 1 ? colour : FAINT }));
}

/** What takes the whole screen, if anything does. */
function pageOf(state: ControlState, width: number): StyledLine[] | undefined {
  const { frame, prompt, screen, overlay, look, bindings, intro } = state;
  const choosing = (rows: readonly Handles[], selected: number): Choosing => {
    const letters = bindings.lettersFor(rows);
    return { keys: new Map(rows.map((row, at) => [row, letters[at]])), current: rows[selected] };
  };
  const lines = (panels: readonly PanelView[]): StyledLine[] =>
    panels.flatMap((panel) => [...panelLines(panel, width), []]);
  if (state.handOver !== undefined) return wrapped(`${frame.players[state.handOver]?.name}, it is your turn.`, width);
  if (overlay === "intro") return [[{ text: frame.title }], [], ...lines(intro)];
  if (overlay === "log") return logLines({ ...frame, log: frame.log.toReversed(), turn: 0 }, width);
  if (overlay === "help")
    return bindings.offered.map(({ label, keys }) => [{ text: padded(label, 30, widthOf) }, { text: keys.join(" ") }]);
  if (prompt?.view.type === "choice") {
    const { options } = prompt.view;
    return widgetLines([{ type: "list", items: options }], width, choosing(options, prompt.selected));
  }
  if (screen && frame.screen) {
    const { panel } = frame.screen;
    return panelLines(panel, width, choosing(choosablesIn(panel.widgets), screen.selected));
  }
  if (look?.key !== undefined) return lines(examinedPanels(state));
  if (frame.dialogue && !(prompt ?? look ?? overlay)) return dialogueLines(state, frame.dialogue, width);
  if (frame.outcome === "playing" || look || overlay) return undefined;
  const verdict = { text: frame.outcome === "won" ? "You have won." : "You have lost.", inverse: false };
  return [
    [verdict],
    ...logLines(frame, width).slice(-3),
    [],
    ...lines(frame.panels.filter(({ place }) => place === "ending")),
  ];
}

function footOf(
  { frame, prompt, screen, overlay, look, refusal, bindings }: ControlState,
  scrolls: boolean,
): StyledLine {
  const hint = (text: string): StyledLine => [
    { text: text + (scrolls ? " PgUp and PgDn scroll." : ""), colour: FAINT },
  ];
  const keyOf = (id: string): string => bindings.all.find((each) => each.id === id)?.keys[0] ?? "";
  if (refusal !== undefined) return [{ text: refusal, colour: "#e8c35a" }];
  if (prompt)
    return [
      { text: `${prompt.view.text} ${prompt.typed}` },
      ...hint(prompt.view.type === "confirm" ? ` ${bindings.yesKeys[0]}/n` : " Esc cancels."),
    ];
  if (overlay === "intro") return hint("Press any key.");
  if (overlay ?? screen) return hint("Esc closes.");
  if (look) {
    const more = frame.examined?.panels.flatMap(({ keys: [key], title }) =>
      key === undefined ? [] : ` ${key} ${title}.`,
    );
    return hint(`Space: next. Esc: done.${more?.join("") ?? ""}`);
  }
  if (frame.dialogue) {
    const { choices, canSwap } = frame.dialogue;
    return hint(
      `${choices.length > 0 ? "A letter answers." : "Enter goes on."} Esc leaves.${canSwap ? ` ${SWAP_KEY} steps past.` : ""}`,
    );
  }
  if (frame.outcome !== "playing") return hint("Enter leaves.");
  return hint(
    `${keyOf("help")} keys   ${keyOf("look")} look   ${keyOf("map")} map   ${keyOf("save_and_quit")} save and quit`,
  );
}
