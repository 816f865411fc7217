test("a monster closes in and strikes", function()
  local scene = scenario("s....@", { s = { "skeleton", accuracy = 100 } })
  scene:wait(5)
  assert(scene:said("The Skeleton hits you."))
end)

test("a monster goes to where it last saw its enemy", function()
  local scene = scenario("s....@#.", { s = { "skeleton", behaviours = { "melee" } } })
  scene:wait(1)
  scene.player:move_to({ x = 8, y = 1 })
  scene:wait(1)
  assert(scene:get("s").x == 3)
end)

test("a monster with nobody to fight roams", function()
  local scene = scenario("s.#@", { s = "skeleton" })
  while world.turn < 20 and scene:get("s").x == 1 do
    scene:wait(1)
  end
  assert(scene:get("s").x == 2)
end)

test("a goblin flees only when badly hurt", function()
  for hp, column in pairs({ [2] = 3, [5] = 5 }) do
    local scene = scenario("...g.@", { g = { "goblin", hp = hp } })
    scene:wait(1)
    assert(scene:get("g").x == column)
  end
end)

test("a coward runs when hurt at all", function()
  local scene = scenario("..k@", { k = { "kobold", hp = 7 } })
  scene:wait(1)
  assert(scene:said("The Kobold flees!") and scene:get("k").x < 3)
end)

test("a cornered coward turns and fights", function()
  local scene = scenario("#k@.", { k = { "kobold", hp = 1 } })
  scene:wait(1)
  assert(scene:said("The Kobold turns and fights!"))
end)

test("one that flees runs to its own kind", function()
  local drawing = [[
    h.....
    ....g@
    ......
  ]]
  local scene = scenario(drawing, { g = { "goblin", hp = 1 }, h = { "hobgoblin", held = true } })
  scene:wait(3)
  assert(scene:get("g"):distance_to(scene:get("h")) == 1)
end)

test("a ranged monster backs away", function()
  local scene = scenario("....p@", { p = { "hedge_witch", spells = {} } })
  while world.turn < 20 and scene:get("p").x == 5 do
    scene:wait(1)
  end
  assert(scene:get("p").x == 4)
end)

test("a greedy monster goes for gold before it fights", function()
  local scene = scenario("$.g@", { g = "goblin", ["$"] = "gold" })
  scene:wait(3)
  assert(scene:get("$").holder == scene:get("g"))
end)

test("an archer shoots, but not through a friend", function()
  for drawing, shoots in pairs({ ["f...@"] = true, ["f.s.@"] = false }) do
    local scene = scenario(drawing, { f = { "thornlasher", accuracy = 100 }, s = { "skeleton", held = true } })
    scene:wait(20)
    assert(scene:said("The Thornlasher shoots you.") == shoots)
  end
end)

test("a troll's wounds close", function()
  local scene = scenario("T#@", { T = { "cave_troll", hp = 10 } })
  scene:wait(4)
  assert(scene:get("T").hp == 14)
end)

test("a monster in sight is seen to fidget, and heard to talk", function()
  local scene = scenario("g.@", { g = { "goblin", stationary = true } })
  scene:wait(200)
  assert(scene:said("The Goblin tests the edge") and scene:said('The Goblin says, "Boots!'))
end)

test("a sleeper wakes only in the player's sight", function()
  local scene = scenario("s#@.s", { s = { "skeleton", asleep = true, stationary = true } })
  scene:wait(30)
  assert(scene:get("s", 1).asleep and not scene:get("s", 2).asleep)
end)

test("a monster with spells casts them", function()
  local scene = scenario("p..@", { p = { "hedge_witch", spells = { "MAGIC_MISSILE" }, stationary = true } })
  scene:wait(20)
  assert(scene:said("hurls a dart of force"))
end)

--- A witch with one hit point casts one spell.
---@param spell string
---@return Scene
local function cast(spell)
  local witch = { "hedge_witch", hp = 1, spells = { spell }, behaviours = { { "cast", chance = 1 } } }
  local scene = scenario("p.@#................", { p = witch })
  scene:wait(1)
  return scene
end

test("each spell does what it says", function()
  assert(cast("MAGIC_MISSILE").player.hp < 40)
  assert(cast("HEAL"):get("p").hp == 4)
  assert(cast("TELEPORT"):get("p").x > 1)
  assert(cast("HOLD").player.held)
end)
