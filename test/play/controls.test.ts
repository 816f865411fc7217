import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Controls } from "../../src/controls/controls.ts";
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
    clock: { name: "speed", interval: 0, pace: 1, behind: 0 },
    player: 0,
    players: [],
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
function setUp(first = frame(), keymap = {}) {
  const sent: Command[] = [];
  let resolve: (frame: Frame | undefined) => void;
  const controls = new Controls(
    first,
    {
      command(command) {
        sent.push(command);
        return new Promise((done) => (resolve = done));
      },
      view: () => Promise.resolve(first),
      changed: () => undefined,
    },
    keymap,
  );
  const reply = async (next: Frame | "lost" = frame()) => {
    resolve(next === "lost" ? undefined : next);
    await vi.advanceTimersByTimeAsync(200);
  };
  return { controls, sent, reply, press: (...keys: string[]) => keys.forEach((key) => controls.press(key, false)) };
}

const asking = { command: "m:use", answers: [], text: "?" };
const options = ["a", "b", "c"].map((text) => ({ text, answer: { type: "value", value: text } as const }));
const choice: PromptView = { ...asking, type: "choice", options };
const answered = (answer: object) => ({ type: "run", id: "m:use", answers: [answer] });

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test("a game's own key wins over a direction key", () => {
  const { press, sent } = setUp();
  press("u");
  expect(sent).toEqual([{ type: "run", id: "m:use" }]);
});

test("a target follows its enemy, starts a prompt's cursor, and ends when the enemy is lost", async () => {
  const commands: Frame["commands"] = [
    ...frame().commands,
    { id: "m:t", label: "", keys: ["Space"], builtIn: "target" },
  ];
  const after = (entities: EntityView[], more: Partial<Frame> = {}) =>
    frame({ commands, map: { ...frame().map!, entities: [entity(1, 5, 5), ...entities] }, ...more });
  const felt = { ...entity(4, 5, 6), seen: false, felt: true } as const;
  const { controls, press, reply, sent } = setUp(after([entity(2, 9, 5), entity(3, 5, 3), felt]));
  const targets = [];
  for (let count = 0; count < 5; count++) {
    press("Space");
    await vi.advanceTimersByTimeAsync(0);
    targets.push(controls.state.target);
  }
  expect([targets, sent]).toEqual([[3, 2, 4, 3, 2], []]);
  press("u");
  await reply(after([entity(2, 8, 5), entity(3, 5, 3)], { prompt: { ...asking, type: "cell" } }));
  expect(controls.state.prompt?.cursor).toEqual({ x: 8, y: 5 });
  press("Enter");
  await reply(after([]));
  expect(controls.state.target).toBeUndefined();
  press("Space");
  expect(controls.state.refusal).toBe("There is no enemy near.");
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
  expect(sent[1]).toEqual(answered({ type: "value", value: "b" }));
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
  [choice, ["ArrowUp", "Enter"], { type: "value", value: "c" }],
  [choice, ["z", "2", "Enter"], { type: "value", value: "b" }],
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

test("a player's own key wins over the game's, and the game can rebind what is built in", () => {
  const cancel = { id: "m:cancel", label: "", keys: ["c"], builtIn: "cancel" };
  const commands = [{ id: "m:use", label: "Use", keys: ["u"] }, cancel];
  const { press, sent } = setUp(frame({ commands, prompt: choice }), { north: ["u"] });
  press("c", "u");
  expect(sent).toEqual([{ type: "move", dx: 0, dy: -1 }]);
});

test("the passing of time leaves a prompt open", async () => {
  const { controls, reply } = setUp(frame({ prompt: choice }));
  void controls.tell({ type: "time", now: 1 });
  await reply(frame({ turn: 1 }));
  expect(controls.state).toMatchObject({ frame: { turn: 1 }, prompt: { view: choice } });
});

test("when another person's go comes, keys wait until they have taken the seat", async () => {
  const { controls, press, sent, reply } = setUp();
  press("l");
  await reply(frame({ players: [{ seat: "person" }, { seat: "person", awaited: true }] }));
  press("l");
  expect([controls.state.handOver, sent.length]).toEqual([1, 1]);
});

test("a key that was typed ahead or is held does not take the next person's seat", async () => {
  const { controls, press, sent, reply } = setUp();
  press("l", "Enter", "l");
  await reply(frame({ players: [{ seat: "person" }, { seat: "person", awaited: true }] }));
  controls.press("Enter", true);
  await vi.advanceTimersByTimeAsync(0);
  expect([controls.state.handOver, sent.length]).toEqual([1, 1]);
  press("Enter");
  await vi.advanceTimersByTimeAsync(0);
  expect(controls.state.handOver).toBeUndefined();
});

test("a frame of another seat that comes by other means waits behind the hand-over screen", () => {
  const players = [
    { name: "Ann", seat: "person", awaited: true },
    { name: "Bo", seat: "person", awaited: true },
  ] as const;
  const start = { id: "m:intro", title: "", place: "start", keys: [], widgets: [] } as const;
  const { controls } = setUp(frame({ players, player: 1, panels: [start] }));
  expect(controls.state.handOver).toBeUndefined();
  controls.show(frame({ players, player: 0 }));
  expect(controls.state.handOver).toBe(1);
});

const talking = (serial: number, ...texts: string[]) =>
  frame({
    dialogue: {
      dialogue: "m:d",
      serial,
      speaker: { name: "" },
      paragraphs: [],
      canSwap: true,
      choices: texts.map((text) => ({ text, nth: 0 })),
    },
  });

test("steps that were typed ahead or are held do not answer a dialogue, and nor does Enter before a choice is marked", async () => {
  const { controls, sent, reply } = setUp();
  for (const key of "lbb") controls.press(key);
  await reply(talking(1, "Yes", "No"));
  controls.press("b", true);
  controls.press("l");
  controls.press("Enter");
  expect(sent).toEqual([{ type: "move", dx: 1, dy: 0 }]);
  controls.press("ArrowDown");
  controls.press("Enter");
  await reply(talking(2, "Yes", "No"));
  controls.press("Enter");
  expect(sent.slice(1)).toEqual([{ type: "reply", choice: { text: "No", nth: 0 } }]);
});

test.each([
  ["Enter", { type: "reply" }],
  ["Space", { type: "reply" }],
  ["Escape", { type: "end_dialogue" }],
  ["s", { type: "end_dialogue", swap: true }],
  ["u", undefined],
])("in a line with no choices, %s sends %j", (key, command) => {
  const { controls, sent } = setUp(talking(1));
  controls.click({ x: 6, y: 5 });
  controls.press(key);
  expect(sent).toEqual(command ? [command] : []);
});
