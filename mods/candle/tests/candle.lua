local support = require("tests.support")

test("a turn burns 1, however long it takes", function()
  local scene = scenario("@..")
  scene:move(1, 0)
  scene:command("stay")
  scene:command("stay")
  assert(state.candle == settings.candle - 3 and world.turn == 2)
end)

test("the game is lost when the candle is out", function()
  local scene = scenario("@..")
  state.candle = 2
  scene:move(1, 0)
  assert(scene.outcome == "playing")
  scene:move(1, 0)
  assert(scene.outcome == "lost")
end)

test("standing on the Gate wins, even with the last point", function()
  local scene = scenario("@_")
  state.candle = 1
  scene:move(1, 0)
  assert(scene.outcome == "won")
end)

test("the last-minute boost halves the time of the player's actions, and is shown", function()
  local scene = scenario("@....")
  assert(not scene:panel("bearer"):find("boost"))
  state.candle = 200
  for _ = 1, 4 do
    scene:move(1, 0)
  end
  assert(world.turn == 2 and scene:panel("bearer"):find("Last%-minute boost"))
end)

test("the light shrinks and wavers as it burns, and sight does not", function()
  local scene = scenario("@.")
  local light, flicker = scene.player.light, scene.player.flicker
  state.candle = 300
  scene:move(1, 0)
  assert(scene.player.light < light and scene.player.flicker > flicker and scene.player.sight == 6)
end)

test("resigning loses", function()
  local scene = scenario("@")
  scene:command("resign", { true })
  assert(scene.outcome == "lost")
end)

test("on a stair the player has its colour", function()
  local scene = scenario("@><.")
  for _, colour in ipairs({ "#60a0ff", "#60e070", "#ffffff" }) do
    scene:move(1, 0)
    assert(scene.player.colour == colour)
  end
end)

test("after a stair there is no attack, and the new floor's monsters move first", function()
  local scene = scenario("@>")
  scene:move(1, 0)
  local below, landing = scene.level:beyond(scene.player)
  for _, monster in ipairs(assert(below):entities({ kind = "monster" })) do
    monster:remove()
  end
  local values = { max_hp = 100, melee_power = 5, missile_power = 0, speed = 10, behaviours = { "stalk" } }
  local beside = assert(below):random_cell({ from = assert(landing), min_steps = 1, max_steps = 1 })
  local guard = assert(assert(below):spawn("moth", assert(beside), values))
  scene:command("climb")
  assert(scene.level == below and guard.hp == 100 and scene.player.hp == 25)
end)

test("examining shows figures, a description, and what lies beyond a stair in sight", function()
  local scene = scenario("m@>#>", { m = support.dummy() })
  local monster, stair = scene:get("m"), { x = 3, y = 1 }
  assert(assert(scene:panel("examine", { monster })):find("8 melee, 4 missile"))
  assert(assert(scene:panel("description", { monster })):find(monster.description, 1, true))
  scene.level:beyond(stair)
  assert(assert(scene:panel("beyond", { stair, stair })):find("Floor 1"))
  assert(not scene:panel("beyond", { stair, { x = 5, y = 1 } }))
end)

test("there are eight floors, with the Gate on the last", function()
  local scene = scenario("@", { ["@"] = { max_hp = 9999 } })
  scene.player:send_to("dungeon", 8)
  assert(scene.level:terrain_at({ x = 33, y = 5 }).id == "candle:gate")
end)
