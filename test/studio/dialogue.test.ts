import { expect, test } from "vitest";
import { layOut } from "../../editor/views/workshop/dialogue/graph-layout.ts";
import { runModTests } from "../../src/lab/mod-tests.ts";
import { open, VIEW, withMod } from "./studio.ts";

const SAGE = `define.dialogue("talk", { start = { { when = { has = { gold = 5 } }, next = "rich" }, "start", "behind" }, nodes = {
  start = { text = "Hello.", next = "never", choices = { { text = "Gift?", once = true, effect = { give = "gold" }, next = "start" }, { text = "Bye." } } },
  rich = { text = function(_, speaker) return speaker.name end },
  behind = { text = "B", next = "island" },
  island = { text = "I", next = "behind" },
  never = {} } })
define.monster("sage", { name = "Sage", glyph = "s", peaceful = true, behaviours = {}, dialogue = "talk" })`;
const EMPTY = { seed: "1", stage: { rows: ["@......"], legend: {} } };

test("the graph has each node's line, conditions and effects, and marks what cannot be reached", () => {
  const graph = open(withMod(SAGE), EMPTY).studio.dialogueGraph("m:talk")!;
  expect(graph.nodes.map(({ name, depth, origin }) => [name, depth, origin.line])).toEqual([
    ["rich", 0, 3],
    ["start", 0, 2],
    ["behind", undefined, 4],
    ["island", undefined, 5],
    ["never", undefined, 6],
  ]);
  expect(graph.starts[0]).toMatchObject({ to: "rich", condition: "when has 5 gold" });
  expect(graph.nodes[1].links).toMatchObject([
    { choice: "Gift?", condition: "once", effect: "gives gold" },
    { choice: "Bye." },
    { isDead: true },
  ]);

  const { cards, edges } = layOut(graph);
  const overlaps = cards.filter((a) => cards.some((b) => a !== b && a.x === b.x && a.y <= b.y && b.y < a.y + a.height));
  expect([cards.length, edges.length, overlaps]).toEqual([6, 7, []]);
});

test("it starts at any node, with a speaker that is summoned once, and the timeline goes back through it", () => {
  const { studio } = open(withMod(SAGE), EMPTY);
  const start = (node: string) => studio.command({ type: "dialogue", dialogue: "m:talk", node }, VIEW);
  expect(start("rich").dialogue?.paragraphs).toEqual(["Sage"]);
  const frame = start("island");
  expect([frame.dialogue?.node, frame.map?.entities.filter(({ name }) => name === "Sage").length]).toEqual([
    "island",
    1,
  ]);
  expect(studio.seek(1, VIEW).dialogue?.node).toBe("rich");
  expect(start("gone").refusal).toContain('has no node "gone"');
});

test("a conversation in the preview can be saved as a test, which passes", () => {
  const { studio } = open(withMod(SAGE), { seed: "1", stage: { rows: ["@s."], legend: { s: { id: "m:sage" } } } });
  studio.command({ type: "move", dx: 1, dy: 0 });
  studio.command({ type: "reply", choice: { text: "Gift?", nth: 0 } });
  studio.command({ type: "end_dialogue", swap: true });
  const { lua = "" } = studio.writeTest("talk");
  expect(lua).toMatch(/scene:reply\("Gift\?"\)\s+scene:end_dialogue\(true\)/);
  const { results } = runModTests(withMod({ "init.lua": SAGE, "tests/t.lua": lua }), ["m"]);
  expect(results.map(({ problem }) => problem)).toEqual([undefined]);
});
