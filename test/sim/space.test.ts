import { describe, expect, test } from "vitest";
import { enact, Game, tiny } from "../support/mods.ts";

const OVERLAYS = `
  define.mark("doom", { name = "doom", colour = "#f00", dangerous = true })
  define.layer("gas", { name = "gas", colour = "#0f0", spread = 0.5, decay = 0.2,
    on_turn = function(entity) entity.data.choked = true end })`;

function travel(game: Game, x: number, y: number) {
  while (game.send({ type: "travel", x, y }).travelling);
  return game;
}

describe("a door", () => {
  test("opens when walked into, blocks sight until then, and closes unless something is in it", () => {
    const script = `local scene = scenario("@+r", { r = "rat" })
      local hero, rat, door = scene.player, scene:get("r"), { x = 2, y = 1 }
      print(hero:can_see(rat))
      scene:move(1, 0) print(hero:can_see(rat), hero.x)
      local coin = scene.level:spawn("coin", door) print(scene:act(act.close(door)))
      coin:remove() scene:act(act.close(door)) print(hero:can_see(rat))`;
    expect(enact("", script)).toEqual(["false", "true 1", "Something is in the way.", "false"]);
  });

  test("that is locked needs its own key", () => {
    const script = `local scene = scenario("@+")
      scene.level:set_lock({ x = 2, y = 1 }, "jail")
      scene.player:give("box", { unlocks = "larder" }) print(scene:move(1, 0))
      scene.player:give("box", { unlocks = "jail" }) print(scene:move(1, 0), scene.level:terrain_at({ x = 2, y = 1 }).name)`;
    expect(enact("", script)).toEqual(["It is locked.", "nil open door"]);
  });

  test.each([
    [false, "1"],
    [true, "4"],
  ])("lets a monster with opens_doors = %s reach column %s", (opens, column) => {
    const init = `define.behaviour("come", { think = function() return act.move_towards(world.player) end })`;
    const script = `local scene = scenario("r+..@", { r = { "rat", behaviours = { "come" }, opens_doors = ${opens} } })
      scene:wait(6) print(scene:get("r").x)`;
    expect(enact(init, script)).toEqual([column]);
  });
});

test("stairs lead down and back to the same level, where no time has passed", () => {
  const game = new Game(
    tiny(`define.behaviour("tick", { think = function() print("tick") end })
      on("start", function() world.player.location:spawn("rat", { x = 11, y = 2 }, { hp = 4, behaviours = { "tick" } }) end)`),
  );
  expect(game.run("tiny:exit").frame.refusal).toBe("There is no way to another level here.");
  const upper = travel(game, 6, 3).frame.map?.key;
  const ticks = game.printed.length;
  expect(game.run("tiny:exit").wait(5).all("tiny:hero")).toMatchObject([{ x: 3, y: 1 }]);
  expect(game.printed).toHaveLength(ticks);
  expect(game.run("tiny:exit").frame.map?.key).toBe(upper);
  expect([game.all("tiny:hero"), game.all("tiny:rat")]).toMatchObject([[{ x: 6, y: 3 }], [{ health: { hp: 4 } }]]);
});

test("a player remembers terrain and things out of sight, but not monsters", () => {
  const game = new Game(
    tiny(`patch.monster("hero", { sight = 2 })
      on("start", function()
        world.player.location:spawn("coin", { x = 2, y = 3 })
        world.player.location:spawn("rat", { x = 2, y = 4 })
      end)`),
  );
  expect(game.frame.map?.entities).toHaveLength(3);
  for (let step = 0; step < 5; step++) game.send({ type: "move", dx: 1, dy: 0 });
  const { map } = game.frame;
  expect(map?.entities).toMatchObject([{ name: "coin", seen: false }, { name: "Hero" }]);
  expect([map?.light[13], map?.terrain[13] !== 0, map?.terrain[22]]).toEqual([0, true, 0]);
});

test("only those who see the invisible find it", () => {
  const script = `local hero = scenario("@r", { r = { "rat", invisible = true } }).player
    print(#hero:around()) hero.sees_invisible = true print(#hero:around())`;
  expect(enact("", script)).toEqual(["0", "1"]);
});

test("ties in a query go to the straighter line, then to the older entity", () => {
  const script = `local hero = scenario("a.b\\n.@c\\n.d.", {
      a = { "rat", name = "a" }, b = { "rat", name = "b" }, c = { "rat", name = "c" }, d = { "rat", name = "d" } }).player
    for _, rat in ipairs(hero:around()) do print(rat.name) end`;
  expect(enact("", script)).toEqual(["c", "d", "a", "b"]);
});

describe("travel", () => {
  test("goes only to known cells", () => {
    expect(travel(new Game(tiny()), 10, 1).frame).toMatchObject({ refusal: "You know no way there.", turn: 0 });
  });

  test("stops when an enemy is in sight", () => {
    const game = new Game(tiny(`on("start", function() world.player.location:spawn("rat", { x = 2, y = 4 }) end)`));
    expect(travel(game, 6, 1).frame.turn).toBe(1);
  });

  test("goes round a dangerous mark, as a monster's path does round what it avoids", () => {
    const script = `local scene = scenario("@..\\n...")
      local hero, goal, between = scene.player, { x = 3, y = 1 }, { x = 2, y = 1 }
      print(hero:path_to(goal)[1].y, hero:path_to(goal, { between })[1].y)
      scene.level:mark(between, "doom")
      scene:act(act.travel(goal)) print(hero.y)`;
    expect(enact(OVERLAYS, script)).toEqual(["1 2", "2"]);
  });
});

test("a mark goes after its turns, or with its owner", () => {
  const script = `local scene = scenario("@.r", { r = "rat" })
    local level = scene.level
    level:mark({ x = 1, y = 1 }, "doom", { turns = 2 })
    level:mark({ x = 2, y = 1 }, "doom", { owner = scene:get("r") })
    scene:wait(1) print(#level:marked("doom"))
    scene:wait(1) print(#level:marked("doom"))
    scene:get("r"):kill() print(#level:marked("doom"), level:is_dangerous({ x = 2, y = 1 }))`;
  expect(enact(OVERLAYS, script)).toEqual(["2", "1", "0 false"]);
});

test("a layer spreads to monsters on this side of a wall, and fades", () => {
  const script = `local scene = scenario("r#..@", { r = "rat" })
    scene.level:add_to_layer({ x = 3, y = 1 }, "gas", 50)
    scene:wait(6) print(scene.player.data.choked, scene:get("r").data.choked)
    scene:wait(40) print(scene.level:layer_at(scene.player, "gas"))`;
  expect(enact(OVERLAYS, script)).toEqual(["true nil", "0"]);
});

test("terrain hears who steps on it", () => {
  const init = `define.terrain("plate", { extends = "floor", on_enter = function(entity) print(entity.name) end })`;
  expect(enact(init, `scenario("@_", { _ = { terrain = "plate" } }):move(1, 0)`)).toEqual(["Hero"]);
});
