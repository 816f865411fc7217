import { CLOCKS } from "../protocol/clock.ts";
import { type Answer, type Command, type Point, valueAnswer } from "../protocol/command.ts";
import type { Frame, MapView } from "../protocol/frame.ts";
import { glyphsOf } from "../protocol/glyphs.ts";
import { DIRECTION_KEYS } from "../protocol/keys.ts";
import { parseNumeric } from "../protocol/numeric.ts";
import { choosablesIn, type Handles, type Option } from "../protocol/panel.ts";
import { Bindings } from "./bindings.ts";
import { hostilesInView, playerOf, thingsInView } from "./description.ts";
import { inDialogue } from "./dialogue-keys.ts";
import type { ControlState, OpenPrompt } from "./state.ts";

/** What a key asks for. `Controls` carries it out. */
export type Intent =
  | { readonly send: Command }
  | { readonly answer: Answer }
  | { readonly choose: Handles }
  | { readonly builtIn: string }
  /** `refresh` is for a change that the frame depends on. */
  | { readonly change: Partial<ControlState>; readonly refresh?: true };

/** Undefined for a key that is not the game's. Whatever is on top gets it. */
export function meaningOf(state: ControlState, key: string): Intent | undefined {
  const { frame, bindings, prompt, screen, look, overlay } = state;
  const leaves = bindings.is("cancel", key) || bindings.is("confirm", key);
  if (state.handOver !== undefined) return leaves || key === "Space" ? { builtIn: "take_seat" } : undefined;
  if (overlay !== undefined) {
    const closes = leaves || overlay === "intro" || bindings.inPlay(key)?.id === overlay;
    return closes ? { change: { overlay: undefined } } : undefined;
  }
  if (prompt) return bindings.is("cancel", key) ? { change: { prompt: undefined } } : inPrompt(state, prompt, key);
  if (screen) return inScreen(state, screen, key);
  if (look) return inLook(state, look.cursor, key);

  const bound = bindings.inPlay(key);
  const isPassive = frame.commands.some(({ id, passive }) => id === bound?.id && passive);
  // What only looks, such as the journal, can still be opened in a dialogue.
  const inTalk = frame.dialogue && inDialogue(state, frame.dialogue, key);
  if (inTalk || (frame.dialogue && !isPassive && bound?.group !== "function")) return inTalk;
  if (!bound && state.target !== undefined && bindings.is("cancel", key)) return { change: { target: undefined } };
  if (bound?.group === "function") return { builtIn: bound.id };
  if (frame.outcome !== "playing" && !isPassive) return undefined;
  if (bound?.group === "command") return { send: { type: "run", id: bound.id } };
  const way = DIRECTION_KEYS.find(({ id }) => id === bound?.id);
  if (way && frame.map) return { send: { type: "move", dx: way.dx, dy: way.dy } };
  return key === "Enter" && CLOCKS[frame.clock.name].takesTurns ? { send: { type: "end_turn" } } : undefined;
}

function inPrompt({ frame, bindings }: ControlState, prompt: OpenPrompt, key: string): Intent | undefined {
  const { view, cursor, selected, typed } = prompt;
  const [direction, confirms] = [bindings.direction(key), bindings.is("confirm", key)];
  const change = (changes: Partial<OpenPrompt>): Intent => ({ change: { prompt: { ...prompt, ...changes } } });
  switch (view.type) {
    case "confirm":
      if (key.toLowerCase() === "n") return { change: { prompt: undefined } };
      return bindings.yesKeys.includes(key) ? { answer: { type: "confirm" } } : undefined;
    case "direction": {
      const way = direction ?? (view.yourself && bindings.is("here", key) ? { dx: 0, dy: 0 } : undefined);
      return way && { answer: { type: "direction", ...way } };
    }
    case "number":
    case "text":
      if (key === "Enter") return { answer: typedAnswer(prompt) };
      if (key === "Backspace") return change({ typed: glyphsOf(typed).slice(0, -1).join("") });
      return /^.$/u.test(key) || key === "Space" ? change({ typed: typed + (key === "Space" ? " " : key) }) : undefined;
    case "target":
    case "cell": {
      const moved = steered(frame, bindings, cursor, key);
      if (moved) return change({ cursor: moved });
      const again = bindings.inPlay(key)?.id === view.command;
      return confirms || again || bindings.is("here", key) ? { answer: { type: "cell", ...cursor } } : undefined;
    }
    case "choice": {
      const option = view.options[confirms ? selected : bindings.lettersFor(view.options).indexOf(key)];
      if (option) return picking(option);
      return direction?.dx === 0
        ? change({ selected: stepped(selected, direction.dy, view.options.length) })
        : undefined;
    }
  }
}

/** A disabled option may have the value of one that is not, so it is refused here. */
export function picking({ answer, disabled }: Option): Intent {
  return disabled === undefined ? { answer } : { change: { prompt: undefined, refusal: disabled } };
}

export function typedAnswer({ view, typed }: OpenPrompt): Answer {
  // What is no number is sent as one out of range, so that the game says what it takes.
  const number = /^-?\d{1,19}$/.test(typed.trim()) ? parseNumeric(typed) : 0.5;
  return valueAnswer(view.type === "number" ? number : typed);
}

function inScreen(
  { frame, bindings }: ControlState,
  screen: NonNullable<ControlState["screen"]>,
  key: string,
): Intent | undefined {
  const rows = choosablesIn(frame.screen?.panel.widgets ?? []);
  const confirms = bindings.is("confirm", key);
  const row = rows[confirms ? screen.selected : bindings.lettersFor(rows).indexOf(key)];
  if (row) return { choose: row };
  if (confirms || bindings.is("cancel", key) || bindings.inPlay(key)?.id === screen.order.command) {
    return { change: { screen: undefined } };
  }
  const direction = bindings.direction(key);
  if (direction?.dx !== 0 || rows.length === 0) return undefined;
  return { change: { screen: { ...screen, selected: stepped(screen.selected, direction.dy, rows.length) } } };
}

function inLook({ frame, bindings, look }: ControlState, cursor: Point, key: string): Intent | undefined {
  if (frame.examined?.panels.some(({ keys }) => keys.includes(key))) {
    return { change: { look: { cursor, key: look?.key === key ? undefined : key } } };
  }
  if (bindings.is("cancel", key) || bindings.is("confirm", key) || bindings.inPlay(key)?.id === "look") {
    return { change: { look: look?.key === undefined ? undefined : { cursor } } };
  }
  const moved = steered(frame, bindings, cursor, key);
  return moved && { change: { look: { cursor: moved } }, refresh: true };
}

function stepped(index: number, by: number, count: number): number {
  return index < 0 && by < 0 ? count - 1 : (index + by + count) % count;
}

/** Where a key takes a cursor, if it is one that moves it. */
function steered({ map }: Frame, bindings: Bindings, { x, y }: Point, key: string): Point | undefined {
  if (bindings.is("next", key)) return nextTarget(map, { x, y });
  const way = bindings.direction(key);
  const { width = 1, height = 1 } = map ?? {};
  return way && { x: Math.min(Math.max(x + way.dx, 0), width - 1), y: Math.min(Math.max(y + way.dy, 0), height - 1) };
}

/** The enemy after the one under the cursor, nearest first. With none, any other thing, or else the player. */
export function nextTarget(map: MapView | undefined, cursor?: Point): Point {
  const enemies = hostilesInView(map);
  const targets = enemies.length > 0 || cursor === undefined ? enemies : thingsInView(map);
  const next = (targets.findLastIndex(({ x, y }) => x === cursor?.x && y === cursor.y) + 1) % targets.length;
  const { x, y } = targets[next] ?? playerOf(map) ?? { x: 0, y: 0 };
  return { x, y };
}

export function meaningOfClick(
  { frame, prompt, look, screen, overlay }: ControlState,
  cell: Point,
): Intent | undefined {
  const player = playerOf(frame.map);
  if (overlay ?? screen) return { change: { overlay: undefined, screen: undefined, prompt: undefined } };
  if (look) return { change: { look: { cursor: cell } }, refresh: true };
  if (!player || frame.outcome !== "playing" || (frame.dialogue && !prompt)) return undefined;
  const [dx, dy] = [cell.x - player.x, cell.y - player.y];
  const distance = Math.max(Math.abs(dx), Math.abs(dy));
  const asked = prompt?.view.type;
  if (asked === "cell" || asked === "target") return { answer: { type: "cell", x: cell.x, y: cell.y } };
  if (asked === "direction") {
    return { answer: { type: asked, dx: Math.round(dx / distance) || 0, dy: Math.round(dy / distance) || 0 } };
  }
  if (asked) return { change: { prompt: undefined } };
  if (distance === 0) return undefined;
  return { send: distance === 1 ? { type: "move", dx, dy } : { type: "travel", x: cell.x, y: cell.y } };
}
