local noise = require("noise")
local support = require("tests.support")
local plain, stage = support.plain, support.stage

test("a monster starts asleep unless its alertness is 0", function()
  local scene = stage("@#..")
  assert(scene.level:spawn("ogre", { x = 3, y = 1 }).asleep)
  assert(not scene.level:spawn("ettin", { x = 4, y = 1 }).asleep)
end)

test("a sleeper wakes only in sight of the player", function()
  local scene = stage("s#@.s", { s = plain({ asleep = true, stationary = true }) })
  scene:wait(30)
  assert(scene:get("s", 1).asleep and not scene:get("s", 2).asleep)
end)

test("deep sleepers wake later than light ones", function()
  local row = ("s"):rep(8)
  local drawing = row .. "@" .. row:gsub("s", "d")
  local scene =
    stage(drawing, { s = plain({ asleep = true, alertness = 1 }), d = plain({ asleep = true, alertness = 255 }) })
  scene:wait(1)
  local awake = { s = 0, d = 0 }
  for which = 1, 8 do
    for letter in pairs(awake) do
      awake[letter] = awake[letter] + (scene:get(letter, which).asleep and 0 or 1)
    end
  end
  assert(awake.s == 8 and awake.d < 5)
end)

test("sound wakes a sleeper behind a door, and not one behind a wall", function()
  local scene = stage("s#@+s", { s = plain({ asleep = true, alertness = 1 }) })
  noise.make(scene.player, 12)
  assert(scene:get("s", 1).asleep and not scene:get("s", 2).asleep)
end)

test("a monster hunts the last place where it knew the player to be", function()
  local scene = stage("g....@..#.", { g = plain({ behaviours = { "melee", "hunt" } }) })
  scene:wait(1)
  scene.player:move_to({ x = 10, y = 1 })
  scene:wait(8)
  assert(scene:get("g").x == 6)
end)

test("a monster in sight is seen to fidget, and heard to talk", function()
  local scene = stage("g.@", { g = { "goblin", stationary = true } })
  scene:wait(200)
  assert(scene:said("The Goblin tests the edge") and scene:said('The Goblin says, "Boots!'))
end)
