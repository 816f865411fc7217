import { describe, expect, test } from "vitest";
import { enact, Game, mod, tiny } from "../support/mods.ts";

const INIT = `
  define.mark("doom", { name = "doom", colour = "#f00", dangerous = true })
  define.behaviour("go", { think = function(self) return act.move_towards(self.data.goal or state.goal or world.player) end })
  define.behaviour("idle", { think = function() return act.wait() end })
  define.monster("hound", { extends = "rat", behaviours = { "go" } })
  define.monster("idler", { extends = "rat", behaviours = { "idle" } })
  patch.monster("hero", { max_hp = 100000 })`;

/** A scene in which `h` heads for `state.goal`, or else the player, and `s` stands for `friend`. */
function scene(rows: string[], friend = `"hound"`): string {
  return `local scene = scenario("${rows.join("\\n")}", { h = "hound", s = ${friend}, r = "rat" })
    local hound, hero = scene:get("h"), scene.player
    --- How many turns a monster takes to come beside a place, and how many steps.
    local function journey(monster, place)
      local steps = 0
      for turn = 1, 80 do
        local x, y = monster.x, monster.y
        scene:wait(1)
        if monster.x ~= x or monster.y ~= y then steps = steps + 1 end
        if monster:distance_to(place) == 1 then return turn, steps end
      end
      return "never", steps
    end`;
}

/** A corridor, and a second way between its ends that lies this many rows below. */
function loop(top: string, depth = 2): string[] {
  return [top, ...Array<string>(depth - 1).fill(`.${"#".repeat(top.length - 2)}.`), ".".repeat(top.length)];
}

describe.each([
  ["a player", "@..s.h.", "hero"],
  ["a monster", "r..s.h.", `scene:get("r")`],
  ["a cell", "...s.h.", "{ x = 1, y = 1 }"],
])("on its way to %s, a chaser", (_, top, goal) => {
  const drawn = (depth: number, friend: string) =>
    `${scene([...loop(top, depth), ...(top.includes("@") ? [] : ["#######", "@######"])], friend)} state.goal = ${goal}`;

  test.each(["stationary", "asleep", "held"])("goes straight round a friend that is %s", (field) => {
    expect(enact(INIT, `${drawn(2, `{ "idler", ${field} = true }`)} print(journey(hound, state.goal))`)).toEqual([
      "7 7",
    ]);
  });

  test("goes round a friend once that has stood for a while", () => {
    expect(enact(INIT, `${drawn(2, `"idler"`)} print(journey(hound, state.goal))`)).toEqual(["11 9"]);
  });

  test("takes a long way round a friend that will never move", () => {
    expect(enact(INIT, `${drawn(30, `"rat"`)} print(journey(hound, state.goal))`)).toEqual(["63 63"]);
  });

  test("waits when the way round is absurdly long", () => {
    expect(enact(INIT, `${drawn(60, `"rat"`)} print(journey(hound, state.goal))`)).toEqual(["never 1"]);
  });
});

test("a chaser goes round a friend that is busy fighting", () => {
  expect(enact(INIT, `${scene(loop("..@s.h.."), `"wolf"`)} print(journey(hound, hero))`)).toEqual(["10 10"]);
});

test("a flanker keeps to its way while those in front are killed and replaced", () => {
  const script = `${scene(loop("..@sssssh..", 4), `"wolf"`)}
    local steps, seen = 0, {}
    while hound:distance_to(hero) > 1 and steps < 60 do
      local cell = hound.x .. "," .. hound.y
      scene:wait(1)
      steps = steps + 1
      local front = scene.level:entities_at({ x = 4, y = 1 }, { kind = "monster" })[1]
      if front and steps % 3 == 0 then front:kill() scene.level:spawn("wolf", { x = 6, y = 1 }) end
      if cell ~= hound.x .. "," .. hound.y then assert(not seen[cell], "it turned back") seen[cell] = true end
    end
    print(hound.x, hound.y)`;
  expect(enact(INIT, script)).toEqual(["2 1"]);
});

test("the next in a queue steps up when the one at the front is killed", () => {
  const script = `${scene(loop("..@shhhh..."), `"wolf"`)}
    scene:wait(1) scene:get("s"):kill() scene:wait(1) print(hound.x, hound.y)`;
  expect(enact(INIT, script)).toEqual(["4 1"]);
});

test.each([
  ["the front", "@...........hhhhhhhh.", 10],
  ["the back", ".hhhhhhhh...........@", 10],
  ["a slow front", "@...........shhhhhhh.", 4],
])("nobody leaves a queue that is moving, when %s goes first", (_, top, speed) => {
  const script = `${scene(loop(top), `{ "hound", speed = ${speed} }`)}
    local strays = 0
    while not hero:nearest({ within = 1 }) do
      scene:wait(1)
      for _, each in ipairs(scene.level:entities({ def = "hound" })) do strays = strays + (each.y > 1 and 1 or 0) end
    end
    print(strays)`;
  expect(enact(INIT, script)).toEqual(["0"]);
});

test("two that meet head on in a corridor both arrive", () => {
  const script = `${scene([...loop("...h.h..."), "#########", "@########"])}
    local other = scene:get("h", 2)
    hound.data.goal, other.data.goal = { x = 9, y = 1 }, { x = 1, y = 1 }
    scene:wait(40) print(hound.x, hound.y, other.x, other.y)`;
  expect(enact(INIT, script)).toEqual(["9 1 1 1"]);
});

test.each([
  ["a player", "hero"],
  ["a monster", `scene:get("r")`],
  ["a cell", "{ x = 5, y = 8 }"],
])("a crowd surrounds %s, and then stands still", (_, goal) => {
  const rows = Array.from({ length: 11 }, (_row, y) => `....${{ 2: "@", 7: "r" }[y] ?? "."}.......hhh`);
  const script = `${scene(rows)} state.goal = ${goal}
    local function places()
      local sum = 0
      for _, each in ipairs(scene.level:entities({ def = "hound" })) do sum = sum + each.id * (each.x * 31 + each.y) end
      return sum
    end
    scene:wait(40)
    local before, beside = places(), 0
    for _, each in ipairs(scene.level:entities({ def = "hound" })) do beside = beside + (each:distance_to(state.goal) == 1 and 1 or 0) end
    scene:wait(7) print(beside, places() == before)`;
  expect(enact(INIT, script)).toEqual(["8 true"]);
});

test("a locked door is a way only for one that opens doors and has its key", () => {
  const script = `${scene(loop("@..+h.."))}
    scene.level:set_lock({ x = 4, y = 1 }, "jail")
    hound.opens_doors = true print(#hound:path_to(hero))
    hound:give("box", { unlocks = "jail" }) hound.opens_doors = false print(#hound:path_to(hero))
    hound.opens_doors = true print(#hound:path_to(hero), journey(hound, hero))`;
  expect(enact(INIT, script)).toEqual(["9", "9", "4 4 3"]);
});

describe("path_to gives the way that is then taken", () => {
  /** Random levels with walls, doors, locks, danger and a crowd. `walk` follows `path`, and each level checks it. */
  const levels = (crowd: string, walk: string) => `
    local checked = 0
    for seed = 1, 60 do
      local rows = {}
      local rng = scenario("@", {}, { seed = tostring(seed) }) and world.rng
      for y = 1, 12 do
        local row = {}
        for x = 1, 16 do row[x] = rng:weighted({ ["."] = 12, ["#"] = 4, ["+"] = 1, s = 2 }) end
        row[1], row[16] = y == 2 and "@" or y == 10 and "r" or row[1], y == 6 and "h" or row[16]
        rows[y] = table.concat(row)
      end
      local traits = { "hound", opens_doors = seed % 2 == 0, passes_walls = seed % 7 == 0 }
      local scene = scenario(table.concat(rows, "\\n"), { h = traits, s = ${crowd}, r = "rat" }, { seed = tostring(seed) })
      local level, hound = scene.level, scene:get("h")
      for y = 1, 12 do for x = 1, 16 do
        local cell = { x = x, y = y }
        if level:terrain_at(cell).name == "door" and math.random(2) == 1 then level:set_lock(cell, "jail") end
        if math.random(8) == 1 then level:mark(cell, "doom") end
      end end
      if seed % 4 == 0 then hound:give("box", { unlocks = "jail" }) end
      state.goal = ({ scene.player, scene:get("r"), level:random_cell() })[seed % 3 + 1]
      local path = hound:path_to(state.goal)
      assert(path or not hound:step_towards(state.goal))
      for _, cell in ipairs(path or {}) do
        if level:entities_at(cell, { kind = "monster" })[1] then
          assert(not hound:step_towards(state.goal), "seed " .. seed .. " did not wait")
          break
        end
        ${walk}
        assert(hound.x == cell.x and hound.y == cell.y, "seed " .. seed .. " left its path")
        checked = checked + 1
      end
    end
    print(checked)`;

  test("by move_towards, among those who stay where they are", () => {
    const walk = `local shut = not hound.passes_walls and level:terrain_at(cell).name == "door" scene:wait(shut and 2 or 1)`;
    expect(Number(enact(INIT, levels(`{ "idler", asleep = true }`, walk))[0])).toBeGreaterThan(500);
  });

  test("by step_towards, among those who could move", () => {
    const walk = `local dx, dy = hound:step_towards(state.goal)
      local to = { x = hound.x + dx, y = hound.y + dy }
      if not hound.passes_walls and level:terrain_at(to).name == "door" then level:set_terrain(to, "open_door") end
      hound:move_to(to)`;
    expect(Number(enact(INIT, levels(`"idler"`, walk))[0])).toBeGreaterThan(400);
  });
});

test("a save and a load, or a panel that asks the way, change nothing in the middle of a chase", () => {
  const rows = [
    "###############",
    "#<............#",
    "#.####.######.#",
    "#.............#",
    "#.####.######.#",
    "#.............#",
    "###############",
  ];
  const mods = (extra: string) =>
    tiny(
      mod("m", {
        "init.lua": `${INIT} ${extra}
          define.behaviour("run", { think = function() return act.move_away(world.player) end })
          on("start", function()
            local level = world.player.location
            local quarry = level:spawn("rat", { x = 7, y = 4 }, { behaviours = { "run" }, speed = 4 })
            for index = 1, 24 do
              local hound = level:spawn("hound", level:random_cell(), { speed = 8 + index % 5, asleep = index == 9 })
              hound.data.goal = index <= 14 and quarry or index <= 17 and { x = 14, y = 6 } or nil
            end
          end)
          on("turn", function(event)
            local hounds = world.player.location:entities({ def = "hound" })
            hounds[event.turn % #hounds + 1].asleep = event.turn % 3 == 0
          end)`,
        "levels/maze.recipe": "fixed_map maze",
        "vaults/maze.vault": ["map", ...rows].join("\n"),
      }),
    );
  const panel = `define.panel("ways", { draw = function(player)
    for _, each in ipairs(player.location:entities({ def = "hound" })) do each:step_towards({ x = 2, y = 6 }) each:step_away(player) end
  end })`;
  const start = { seed: "1", at: { kind: "recipe", id: "m:maze" } } as const;
  const places = (game: Game) => game.all("m:hound").map(({ x, y }) => [x, y]);
  const [straight, watched] = [new Game(mods(""), start), new Game(mods(panel), start)];
  let resumed = new Game(mods(""), start);
  for (let turn = 0; turn < 25; turn++) {
    for (const game of [straight, watched, resumed]) game.send({ type: "bot" });
    expect([resumed.hash, places(watched)]).toEqual([straight.hash, places(straight)]);
    resumed = new Game(mods(""), resumed.save);
  }
  expect([straight.problems, watched.problems, places(straight).length]).toEqual([[], [], 24]);
});

test("a queue goes on the same after a save, though what one was making for has been picked up", () => {
  const mods = tiny(`${INIT}
    define.behaviour("take", { think = function(self) if world.turn == 3 then self:give(state.box) end end })
    on("start", function()
      local level = world.player.location
      for x = 2, 7 do for y = 2, 4, 2 do level:set_terrain({ x = x, y = y }, "wall") end end
      world.player:move_to({ x = 10, y = 2 })
      local goals = { level:spawn("box", { x = 7, y = 3 }), level:spawn("box", { x = 7, y = 3 }) }
      for x = 3, 4 do level:spawn("hound", { x = x, y = 3 }).data.goal = goals[x - 2] end
      state.box = goals[1]
      level:spawn("rat", { x = 5, y = 3 }, { stationary = true, behaviours = { "take" } })
    end)
    on("start", function() for _, hound in ipairs(world:entities({ def = "hound" })) do hound.speed = 2 end end)`);
  const game = new Game(mods);
  for (let turn = 0; turn < 8; turn++) {
    const restored = new Game(mods, game.save);
    expect(restored.wait().hash).toBe(game.wait().hash);
  }
});
