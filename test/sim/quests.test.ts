import { expect, test } from "vitest";
import { panelText } from "../../src/protocol/panel-text.ts";
import { enact, Game, load, mod, tiny } from "../support/mods.ts";

const QUEST = `define.quest("q", { title = "Errand", stages = {
  { id = "a", text = "First." },
  { id = "b", text = function(player) return #player:contents() .. " held." end, effect = { give = "coin" } },
  { id = "c", text = "Third.", done_when = { has = "box" } },
  { id = "d", text = "Fourth.", done_when = function() return world.turn >= 2 end } } })
  on("quest", function(event) print(event.quest, event.stage, event.status) end)`;
const SCENE = `local scene = scenario("@r", { r = "rat" })`;
const STARTS = `on("start", function() quests.advance("q", "b") end)`;

function journal(game: Game) {
  const { screen } = game.send({ type: "run", id: "journal" });
  return screen && panelText(screen.panel);
}

test("a quest only goes forwards, and each stage's effect happens once", () => {
  const script = `${SCENE} print(quests.status("q"), quests.stage("q"))
    print(quests.advance("q", "b"), quests.start("q"), quests.advance("q", "a"), quests.advance("q", "b"))
    print(scene.player:contents()[1].count, quests.finish("q", "failed"), quests.finish("q"), quests.advance("q"), quests.status("q"))`;
  expect(enact(QUEST, script)).toEqual([
    "unstarted nil",
    "m:q b active",
    "true false false false",
    "m:q b failed",
    "1 true false false failed",
  ]);
});

test("`done_when` advances a quest after a command and after a turn, and past its last stage it is done", () => {
  const script = `${SCENE} quests.advance("q", "c") scene:wait(1) print("waited") scene.player:give("box") scene:move(-1, 0) scene:wait(1)
    print(table.concat(scene.log, "/"))`;
  expect(enact(QUEST, script)).toEqual([
    "m:q c active",
    "waited",
    "m:q d active",
    "m:q d done",
    "New quest: Errand. Third./Quest: Errand. Fourth./Quest done: Errand.",
  ]);
});

test("each player has a journal, and a change without a player is for all", () => {
  const script = `local scene = scenario("@@") local a, b = table.unpack(world.players)
    quests.advance("q", "c", b) quests.start("q") print(quests.stage("q"), quests.stage("q", b))`;
  expect(enact(QUEST, script).at(-1)).toBe("a c");
});

test("a wrong stage or owner is an error that says what to write", () => {
  expect(() => enact(QUEST, `${SCENE} quests.advance("q", "zzz")`)).toThrow(
    'has no stage "zzz". Its stages are "a", "b", "c", "d".',
  );
  expect(() => enact(QUEST, `${SCENE} quests.start("q", scene:get("r"))`)).toThrow("only players have quests");
  expect(load(tiny(QUEST.replace('id = "c"', 'id = "a"'))).problems).toEqual([
    'm/init.lua:4: this quest has a stage "a" already.',
  ]);
});

test("the journal has the quests of every mod, those under way first, and is offered only in a game with quests", () => {
  const other = mod(
    "n",
    `define.quest("q", { title = "Other", description = "About.", stages = { { id = "x", text = "Over.", ends = "done" } } })
    on("start", function() quests.start("q") end)`,
  );
  const game = new Game(tiny(QUEST + STARTS, other));
  const hash = game.hash;
  expect(journal(game)?.split("\n").filter(Boolean)).toEqual([
    "Journal",
    "=======",
    "Errand",
    "> 1 held.",
    "Other (done)",
    "About.",
    "> Over.",
  ]);
  expect(game.hash).toBe(hash);
  const keys = ({ frame }: Game) => frame.commands.find(({ id }) => id === "journal")?.keys;
  expect([keys(game), keys(new Game(tiny()))]).toEqual([["J"], undefined]);
});

test("a quest outlasts a save, a rename and its mod's absence", () => {
  const { save } = new Game(tiny(QUEST + STARTS));
  const renamed = `${QUEST.replace('"q"', '"r"')} define.migration("r", { renames = { quest = { q = "r" } } })`;
  expect(journal(new Game(tiny(renamed), save))).toContain("1 held.");
  const without = new Game(tiny(), save).wait(2);
  expect(journal(new Game(tiny(QUEST + STARTS), without.save))).toContain("1 held.");
});

test("a stage that an update has dropped is warned of, unless a migration moves the quest on", () => {
  const { save } = new Game(tiny(QUEST + STARTS));
  const updated = QUEST.replace('id = "b"', 'id = "two"');
  expect(new Game(tiny(updated), save).problems).toEqual([
    expect.stringContaining('at the stage "b" of the quest "m:q"'),
  ]);
  const migrated = `${updated} define.migration("two", { run = function() quests.advance("q", "two") end })`;
  expect(new Game(tiny(migrated), save).problems).toEqual([]);
});

test("a quest whose stage has been dropped does not go back, and `done_when` cannot change the world", () => {
  const { save } = new Game(
    tiny(`${QUEST} on("start", function() quests.advance("q", "b") quests.advance("q", "c") end)`),
  );
  const updated = `${QUEST.replace('id = "c"', 'id = "three"')} on("turn", function() print(quests.advance("q", "b")) end)`;
  expect(new Game(tiny(updated), save).wait().printed).toEqual(["false"]);
  const writing = QUEST.replace("return world.turn >= 2", "state.x = 1");
  expect(() => enact(writing, `${SCENE} quests.advance("q", "d") scene:wait(1)`)).toThrow("m/init.lua:5:");
});
