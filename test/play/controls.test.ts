import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Controls } from "../../editor/play/controls.ts";
import type { Command } from "../../src/protocol/command.ts";
import type { EntityView, Frame } from "../../src/protocol/frame.ts";
import type { PromptView } from "../../src/protocol/panel.ts";

const look = { name: "", glyph: "@", colour: "#ffffff", kind: "monster", definition: "m:x", asleep: false, seen: true };
const entity = (id: number, x: number, y: number): EntityView => ({ ...look, id, x, y, hostile: id !== 1 });

function frame(changes: Partial<Frame> = {}): Frame {
  const entities = [entity(1, 5, 5), entity(2, 9, 5), entity(3, 5, 3)];
  const cells = { looks: [], terrain: new Uint16Array(100), light: new Uint8Array(100), tints: [] };
  return {
    title: "",
    seed: "",
    turn: 0,
    outcome: "playing",
    travelling: false,
    panels: [],
    log: [],
    effects: [],
    problems: [],
    console: [],
    map: { key: "", name: "", width: 10, height: 10, player: 1, entities, ...cells },
    commands: [{ id: "m:use", label: "Use", keys: ["u"] }],
    ...changes,
  };
}

/** Controls whose commands are answered only when the test says. */
function setUp(first = frame()) {
  const sent: Command[] = [];
  let resolve: (frame: Frame | undefined) => void;
  const controls = new Controls(first, (command) => {
    sent.push(command);
    return new Promise((done) => (resolve = done));
  });
  const reply = async (next: Frame | "lost" = frame()) => {
    resolve(next === "lost" ? undefined : next);
    await vi.advanceTimersByTimeAsync(200);
  };
  return { controls, sent, reply, press: (...keys: string[]) => keys.forEach((key) => controls.press(key, false)) };
}

const asking = { command: "m:use", answers: [], text: "?" };
const choice: PromptView = { ...asking, type: "choice", options: [{ text: "a" }, { text: "b" }, { text: "c" }] };
const answered = (answer: object) => ({ type: "run", id: "m:use", answers: [answer] });

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test("a game's own key wins over a direction key", () => {
  const { press, sent } = setUp();
  press("u");
  expect(sent).toEqual([{ type: "run", id: "m:use" }]);
});

test("a held key does not pile up behind a slow turn", async () => {
  const { controls, sent, reply } = setUp();
  for (let count = 0; count < 10; count++) controls.press("l", count > 0);
  await reply();
  expect(sent).toHaveLength(1);
});

test("a key typed ahead is read against the prompt that it meets", async () => {
  const { press, sent, reply } = setUp();
  press("u", "b");
  await reply(frame({ prompt: choice }));
  expect(sent[1]).toEqual(answered({ type: "choice", index: 1 }));
});

test("keys typed ahead are dropped when a command is lost", async () => {
  const { press, sent, reply } = setUp();
  press("l", "l");
  await reply("lost");
  expect(sent).toHaveLength(1);
});

test("a key that is still held does not answer a prompt", () => {
  const { controls, sent } = setUp(frame({ prompt: choice }));
  controls.press("a", true);
  expect(sent).toEqual([]);
});

test.each([
  [choice, ["ArrowUp", "Enter"], { type: "choice", index: 2 }],
  [choice, ["z", "2", "Enter"], { type: "choice", index: 1 }],
  [{ ...asking, type: "direction" }, ["u"], { type: "direction", dx: 1, dy: -1 }],
  [{ ...asking, type: "confirm" }, ["Y"], { type: "confirm" }],
  [{ ...asking, type: "cell" }, ["Enter"], { type: "cell", x: 5, y: 3 }],
  [{ ...asking, type: "cell" }, ["Space", "l", "j", "Enter"], { type: "cell", x: 9, y: 6 }],
] as const)("prompt %#: its keys give its answer", (prompt, keys, answer) => {
  const { press, sent } = setUp(frame({ prompt }));
  press(...keys);
  expect(sent).toEqual([answered(answer)]);
});

test("Escape cancels a prompt, and keys move again", () => {
  const { press, sent } = setUp(frame({ prompt: choice }));
  press("Escape", "b");
  expect(sent).toEqual([{ type: "move", dx: -1, dy: 1 }]);
});

test("travel goes on while the frame says so, and a key stops it and does nothing else", async () => {
  const { controls, press, sent, reply } = setUp();
  controls.click({ x: 0, y: 0 });
  await reply(frame({ travelling: true }));
  press("l");
  await reply(frame({ travelling: true }));
  expect(sent).toEqual(Array.from({ length: 2 }, () => ({ type: "travel", x: 0, y: 0 })));
});

test("a click beside the player is a step, so that it can attack", () => {
  const { controls, sent } = setUp();
  controls.click({ x: 6, y: 4 });
  expect(sent).toEqual([{ type: "move", dx: 1, dy: -1 }]);
});

test("a finished game takes no more moves", () => {
  const { controls, press, sent } = setUp(frame({ outcome: "lost" }));
  press("l", "u");
  controls.click({ x: 0, y: 0 });
  expect(sent).toEqual([]);
});

test("a command that repeats goes on until a key is pressed, and that key does nothing else", async () => {
  const { press, sent, reply } = setUp();
  press("u");
  await reply(frame({ travelling: true }));
  press("l");
  await reply(frame({ travelling: true }));
  expect(sent).toEqual([
    { type: "run", id: "m:use" },
    { type: "run", id: "m:use" },
  ]);
});
