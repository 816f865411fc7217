import { describe, expect, test } from "vitest";
import type { StartOptions } from "../../src/protocol/command.ts";
import { enact, Game, load, mod, tiny } from "../support/mods.ts";

const talker = (dialogue: string, more = "") => `define.dialogue("talk", ${dialogue})
  define.monster("sage", { name = "Sage", glyph = "s", peaceful = true, dialogue = "talk" }) ${more}`;
const MEET = `local scene = scenario("@s.", { s = "sage" }) local sage = scene:get("s") scene:move(1, 0)`;
const SHOW = `print(scene.line, table.concat(scene.choices, "|"))`;
const STAGE: StartOptions = { seed: "1", stage: { rows: ["@s."], legend: { s: { id: "m:sage" } } } };
const EAST = { type: "move", dx: 1, dy: 0 } as const;
const choose = (text: string) => ({ type: "reply", choice: { text, nth: 0 } }) as const;

const NODES = `{ nodes = {
  start = { text = "Hello.", choices = {
    { text = "Once.", once = true, effect = { give = { coin = 3 } }, next = "more" },
    { text = "Pay.", effect = { take = { coin = 2 } }, next = "start" },
    { text = "Bye." } } },
  more = { text = function() return "Number " .. math.random(1000) end, next = "start" } } }`;
const SCRIPT = `{ script = function(player, speaker)
  local total = 0
  say({ "One.", "Two." })
  while true do
    local n = ask("Total " .. total, { { text = "Add", value = 5 }, total > 0 and "Stop", { text = "No", disabled = "Never." } })
    if n == "Stop" then break end
    total = total + n
  end
  player:give("coin", { count = total })
end }`;

describe("nodes", () => {
  test("a choice is offered while it can be paid for, and one with `once` only once; none takes time", () => {
    const script = `${MEET} ${SHOW} scene:reply("Once") scene:reply() ${SHOW} scene:reply("Pay") ${SHOW}
      scene:reply("Bye") print(scene.line, world.turn, scene.player:contents()[1].count, scene.player.x)`;
    expect(enact(talker(NODES), script)).toEqual(["Hello. Once.|Bye.", "Hello. Pay.|Bye.", "Hello. Bye.", "nil 0 1 1"]);
  });

  test("the first branch that holds is taken, and a node with nothing to show passes on", () => {
    const dialogue = `{ start = { { when = { has = "box" }, next = "boxed" }, { unless = function(player, speaker) return speaker.hp < 10 end, next = "hub" }, "hurt" },
      nodes = { boxed = { text = "A box." }, hurt = { text = "Ow." }, well = { text = "Fine." },
        hub = { choices = { { text = "Hidden", when = function() return false end } }, next = "well" } } }`;
    const again = `scene:end_dialogue() scene:move(1, 0) print(scene.line)`;
    const script = `${MEET} print(scene.line) sage.hp = 5 ${again} scene.player:give("box") ${again}`;
    expect(enact(talker(dialogue), script)).toEqual(["Fine.", "Ow.", "A box."]);
  });

  test("two mods add choices to one node, before its last", () => {
    const adding = (id: string) =>
      mod(id, `patch.dialogue("m:talk", { choices = { add = { { from = "start", text = "${id}" } } } })`, {
        dependencies: { m: "*" },
      });
    const game = new Game(tiny(talker(NODES), adding("a"), adding("b")), STAGE);
    expect(game.send(EAST).dialogue?.choices.map(({ text }) => text)).toEqual(["Once.", "a", "b", "Bye."]);
    expect(game.problems).toEqual([]);
  });

  test.each([
    [
      `{ nodes = {\n start = { choices = {\n { text = "a",\n next = "frend" } } },\n friend = {} } }`,
      '4: the dialogue "m:talk" has no node "frend". Did you mean "friend"?',
    ],
    [`{ nodes = { start = {\n next = { "start",\n { next = "x" } } } } }`, '3: the dialogue "m:talk" has no node "x".'],
    [
      `{ nodes = { start = {} }, choices = {\n { from = "strat", text = "a" } } }`,
      '2: the dialogue "m:talk" has no node "strat". Did you mean "start"?',
    ],
    [`{\n nodes = { hello = {} } }`, '2: this dialogue has no node "start". Add one, or name the first in "start".'],
    [`{}`, '1: a dialogue needs "nodes" or a "script".'],
    [
      `{ nodes = { start = {\n effect = { quest = "q", stage = "secnd" } } } }`,
      '2: the quest "m:q" has no stage "secnd". Did you mean "second"?',
    ],
    [`{ nodes = { start = {\n effect = { stage = "second" } } } }`, '2: "stage" needs a "quest" beside it.'],
  ])("a mistake is an error on its own line: %s", (dialogue, problem) => {
    const quest = `define.quest("q", { title = "Q", stages = { { id = "second", text = "" } } })`;
    expect(load(tiny(talker(dialogue, quest))).problems).toEqual([`m/init.lua:${problem}`]);
  });

  test("a circle of silent nodes is an error and no hang", () => {
    const game = new Game(tiny(talker(`{ nodes = { start = { next = "start" } } }`)), STAGE);
    expect(game.send(EAST).dialogue).toBeUndefined();
    expect(game.problems).toEqual([expect.stringContaining('came back to the node "start"')]);
  });

  test("a condition cannot change the world, and one that fails hides its choice, also as an `unless`", () => {
    const dialogue = `{ nodes = { start = { text = "Hi", choices = {
      { text = "a", when = function(player) player:give("coin") return true end }, { text = "b", unless = function() error("x") end }, { text = "c" } } } } }`;
    const game = new Game(tiny(talker(dialogue)), STAGE);
    expect(game.send(EAST).dialogue?.choices.map(({ text }) => text)).toEqual(["c"]);
    expect(game.send(choose("a")).refusal).toBe("That cannot be chosen.");
  });

  test("an enemy with a dialogue is warned of, unless its mod has said that it is one", () => {
    const foe = (more: string) =>
      load(tiny(talker(NODES, `define.monster("foe", { name = "Foe", glyph = "f",\n dialogue = "talk", ${more} })`)))
        .problems;
    expect(foe("")).toEqual([expect.stringMatching(/:\d+: this monster is an enemy.*Add peaceful = true/)]);
    expect([foe("peaceful = false"), foe("faction = 0")]).toEqual([[], []]);
  });
});

describe("a script", () => {
  test("goes from line to line with its locals, and gets the value or the text of a choice", () => {
    const script = `${MEET} ${SHOW} scene:reply() ${SHOW} print(scene:reply("No")) scene:reply("Add") scene:reply("Add") ${SHOW}
      scene:reply("Stop") print(scene.line, scene.player:contents()[1].count)`;
    expect(enact(talker(SCRIPT), script)).toEqual([
      "One.\nTwo. ",
      "Total 0 Add|No",
      "Never.",
      "Total 10 Add|Stop|No",
      "nil 10",
    ]);
  });

  test.each([
    [
      talker(`{ script = function() perform(act.wait()) end }`),
      "perform can only be used in a behaviour's script: a dialogue takes no time.",
    ],
    [
      talker(`{ nodes = { start = { effect = function() say("x") end } } }`),
      "say can only be used in a dialogue's script",
    ],
    [talker(`{ script = function() ask("x", { false }) end }`), "ask needs at least one choice."],
    [talker(`{ script = function() coroutine.yield() end }`), "a dialogue can wait only in say and ask."],
  ])("a wait in the wrong place says where it belongs: %#", (init, message) => {
    const game = new Game(tiny(init), STAGE);
    expect(game.send(EAST).dialogue).toBeUndefined();
    expect(game.problems).toEqual([expect.stringContaining(`m/init.lua:1: ${message}`)]);
  });
});

describe("leaving", () => {
  const DEAL = `{ script = function(player)
    player:give("box") say("A") say("B") player:give("coin") ask("C", { "x" }) player:give("coin") end }`;
  const HELD = `print(scene.line, scene:said("Sage: C"), #scene.player:contents({ def = "box" }), scene.player:contents({ def = "coin" })[1].count)`;

  test.each(["scene:end_dialogue()", "scene:wait(1)", "scene:bot_move()"])(
    "%s runs it up to the next question, and no further",
    (leave) => {
      expect(enact(talker(DEAL), `${MEET} sage:move_to({ x = 3, y = 1 }) ${leave} ${HELD}`)).toEqual(["nil true 1 1"]);
    },
  );

  test("a circle of lines goes round once", () => {
    const circle = `{ nodes = { start = { text = "A", next = "b" }, b = { text = "B", effect = { give = "coin" }, next = "start" } } }`;
    expect(enact(talker(circle), `${MEET} scene:end_dialogue() print(scene.player:contents()[1].count)`)).toEqual([
      "1",
    ]);
  });

  test("a prompt changes nothing until it is answered", () => {
    const command = `define.command("c", { label = "C", prompts = { { type = "confirm", text = "?" } }, run = function() end })`;
    const game = new Game(tiny(talker(DEAL, command)), STAGE);
    game.send(EAST);
    const { hash } = game;
    expect([game.run("m:c").frame.dialogue?.paragraphs, game.hash]).toEqual([["A"], hash]);
    expect(game.send({ type: "run", id: "m:c", answers: [{ type: "confirm" }] }).dialogue).toBeUndefined();
  });

  test.each(["player:win()", "player:kill()", "player:add_status('still', 3)"])(
    "a step is not taken after %s",
    (end) => {
      const init = talker(
        `{ script = function(player) say("A") ${end} end }`,
        `define.status("still", { name = "", modifies = { held = true } })`,
      );
      const script = `local scene = scenario(".@s", { s = "sage" }) scene:move(1, 0) scene:move(-1, 0) print(scene.player.x)`;
      expect(enact(init, script)).toEqual(["2"]);
    },
  );

  test("a script that talks for ever can be left", () => {
    expect(
      enact(
        talker(`{ script = function() while true do say("La") end end }`),
        `${MEET} scene:end_dialogue() print(scene.line)`,
      ),
    ).toEqual(["nil"]);
  });

  test("a speaker in a corridor can be stepped past, and travel passes one unless it is the goal", () => {
    expect(enact(talker(NODES), `${MEET} scene:end_dialogue(true) print(scene.player.x, sage.x, world.turn)`)).toEqual([
      "2 1 1",
    ]);
    const [past, onto] = [2, 1].map((x) => new Game(tiny(talker(NODES)), STAGE).send({ type: "travel", x, y: 0 }));
    expect([past.dialogue, past.turn, onto.dialogue?.node, onto.travelling]).toEqual([undefined, 1, "start", false]);
  });

  test("a second dialogue waits for the first, and the dying keep their name", () => {
    const more = `define.dialogue("last", { nodes = { start = { text = "Alas." } } })
      on("death", function(event) world.player:start_dialogue("last", event.victim) end)`;
    const script = `${MEET} sage:kill() print(scene.line) scene:reply("Bye") print(scene.line, scene:said("Sage: Alas."))`;
    expect(enact(talker(NODES, more), script)).toEqual(["Hello.", "Alas. true"]);
  });
});

describe("saves and edits", () => {
  test.each([
    [NODES, [EAST, choose("Once."), { type: "reply" }, choose("Pay."), choose("Bye."), EAST]],
    [SCRIPT, [EAST, { type: "reply" }, choose("Add"), choose("Add"), choose("Stop"), EAST]],
  ] as const)(
    "a game that is saved and loaded at every line goes on as one that never stopped: %#",
    (dialogue, commands) => {
      const mods = tiny(talker(dialogue));
      const whole = new Game(mods, STAGE);
      let broken = new Game(mods, STAGE);
      for (const command of commands) {
        const { dialogue: shown, refusal } = whole.send(command);
        broken.send(command);
        broken = new Game(mods, broken.save);
        expect([refusal, broken.problems, broken.frame.dialogue, broken.hash]).toEqual([
          undefined,
          [],
          shown,
          whole.hash,
        ]);
      }
    },
  );

  test("an edit shows in the open line; one that removes the node ends the dialogue, and the next begins", () => {
    const game = new Game(tiny(talker(NODES)), STAGE);
    game.send(EAST);
    expect(game.reload(tiny(talker(NODES.replace("Hello.", "Hail.")))).frame.dialogue?.paragraphs).toEqual(["Hail."]);
    game.send(choose("Once."));
    expect(game.reload(tiny(talker(NODES.replaceAll("more", "other")))).frame.dialogue).toBeUndefined();
    expect(game.send(EAST).dialogue?.choices.map(({ text }) => text)).toEqual(["Pay.", "Bye."]);
  });

  test("the dialogue that waited behind one which an edit has ended begins", () => {
    const more = `define.dialogue("next", { nodes = { start = { text = "Next." } } })
      on("start", function() world.player:start_dialogue("talk", nil, "more") world.player:start_dialogue("next") end)`;
    const game = new Game(tiny(talker(NODES, more)), STAGE);
    expect(game.reload(tiny(talker(NODES.replaceAll("more", "other"), more))).frame.dialogue?.paragraphs).toEqual([
      "Next.",
    ]);
  });

  test("an edit to the script that waits ends the dialogue, and it can be started again", () => {
    const game = new Game(tiny(talker(SCRIPT)), STAGE);
    game.send(EAST);
    expect(game.reload(tiny(talker(SCRIPT.replace("say(", "say('Zero.') say(")))).frame.dialogue).toBeUndefined();
    expect(game.send(EAST).dialogue?.paragraphs).toEqual(["Zero."]);
  });
});

describe("what comes naturally", () => {
  test("a node that takes is open only to a player who can pay", () => {
    const dialogue = `{ nodes = {
      start = { text = "Well?", choices = { { text = "Buy", next = "sold" }, { text = "Haggle", next = { "sold", "poor" } } } },
      sold = { text = "Sold.", effect = { take = { "coin", "coin" }, give = "box" } }, poor = { text = "Too poor." } } }`;
    const script = `${MEET} ${SHOW} scene:reply("Haggle") print(scene.line) scene:reply()
      scene.player:give("coin", { count = 2 }) scene:move(1, 0) scene:reply("Buy") print(scene.line, #scene.player:contents())`;
    expect(enact(talker(dialogue), script)).toEqual(["Well? Haggle", "Too poor.", "Sold. 1"]);
  });

  test("an effect that returns text refuses its choice, which is not used up", () => {
    const dialogue = `{ nodes = { sold = { text = "Sold." }, start = { text = "Well?", choices = { { text = "Buy", once = true, next = "sold",
      effect = function(player, speaker) if speaker.hp > 5 then return "No." end return player:give("box") end } } } } }`;
    const script = `${MEET} scene:reply("Buy") ${SHOW} sage.hp = 5 scene:reply("Buy") print(scene.line)`;
    expect(enact(talker(dialogue), script)).toEqual(["No. Buy", "Sold."]);
  });

  test("ask leaves out nil as it does false", () => {
    const dialogue = `{ script = function(player) ask("Q", { player.data.a and "A", "B", player.data.c and "C", "D" }) end }`;
    expect(enact(talker(dialogue), `${MEET} ${SHOW}`)).toEqual(["Q B|D"]);
  });

  test.each([
    [`say("One.", "Two.")`, "say takes one line."],
    [`quests:start("job")`, "quests.start is no method. Call it with a dot"],
  ])("%s is an error that says what to write", (call, message) => {
    const game = new Game(tiny(talker(`{ script = function(player, speaker) ${call} end }`)), STAGE);
    game.send(EAST);
    expect(game.problems).toEqual([expect.stringContaining(message)]);
  });

  test("a hook that can never run is warned of, unless it is inherited", () => {
    const game = new Game(
      tiny(`define.terrain("plate", { name = "plate", glyph = "_", on_bump = function() end })
        define.terrain("shut", { name = "gate", glyph = "+", solid = true, on_bump = function() end })
        define.terrain("open", { extends = "shut", solid = false })
        define.action("jab", { on_turn = function() end, perform = function() end })`),
      { seed: "1" },
    );
    expect(game.problems.toSorted()).toEqual([
      expect.stringMatching(/:1: this terrain is not solid/),
      expect.stringMatching(/:4: this action has no "wind_up"/),
    ]);
  });
});
