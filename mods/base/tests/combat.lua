-- A row with no walls is a corridor: nothing leaves the drawing.

--- The health that the player loses to one sure blow of a goblin with these values.
---@param goblin table
---@param player? table
---@return integer
local function harm(goblin, player)
  goblin[1], goblin.accuracy, goblin.behaviours = "goblin", 100, { "melee" }
  goblin.blows = goblin.blows or { { dice = "10" } }
  local scene = scenario("g@", { g = goblin, ["@"] = player })
  scene:wait(1)
  return scene.player.max_hp - scene.player.hp
end

test("a monster deals its blow's dice, or else its melee damage", function()
  assert(harm({}) == 10)
  assert(harm({ blows = {}, melee_damage = "7" }) == 7)
end)

test("a blow misses when its roll falls short of the evasion", function()
  assert(harm({}, { evasion = 200 }) == 0)
end)

test("a sleeper cannot evade", function()
  local scene = scenario("@g", { g = { "goblin", evasion = 200, max_hp = 50, asleep = true } })
  scene:move(1, 0)
  assert(scene:said("You hit the Goblin"))
end)

test("armour absorbs its share, but never the last point", function()
  assert(harm({}, { armour = 30 }) == 7)
  assert(harm({}, { armour = 100 }) == 1)
end)

test("resistance halves an element's damage, and immunity stops it", function()
  local fire = { { effect = "FIRE", dice = "10" } }
  assert(harm({ blows = fire }, { flags = { "RESIST_FIRE" } }) == 5)
  assert(harm({ blows = fire }, { flags = { "IMMUNE_FIRE" } }) == 0)
  assert(harm({ blows = fire }, { flags = { "IMMUNE_WATER" } }) == 10)
end)

test("a berserker hits harder only when badly hurt", function()
  assert(harm({ flags = { "BEHAVE_BERSERK" } }) == 10)
  assert(harm({ flags = { "BEHAVE_BERSERK" }, hp = 1 }) == 15)
end)

test("holy blows hurt the evil more", function()
  assert(harm({ tags = { "holy" } }) == 10)
  assert(harm({ tags = { "holy" } }, { flags = { "ALIGNMENT_EVIL" } }) == 15)
end)

test("a poisonous monster poisons, and a slam dazes", function()
  for monster, status in pairs({ rock_adder = "poisoned", ogre = "dazed" }) do
    local scene = scenario("m@", { m = { monster, accuracy = 100 }, ["@"] = { max_hp = 900 } })
    while world.turn < 60 and not scene.player:has_status(status) do
      scene:wait(1)
    end
    assert(scene.player:has_status(status), status)
  end
end)

test("the player mends a little every five turns, unless poisoned", function()
  local scene = scenario("@", { ["@"] = { hp = 20 } })
  scene:wait(10)
  assert(scene.player.hp == 22)
  scene.player:add_status("poisoned", 9)
  scene:wait(5)
  assert(scene.player.hp == 17)
end)

test("kills raise the player's level", function()
  local scene = scenario("@g", { g = { "goblin", level = 50 } })
  scene:get("g"):kill({ source = scene.player })
  assert(scene.player.level == 2 and scene.player.max_hp > 40)
end)

test("the Warlord's death wins the game", function()
  local scene = scenario("@W", { W = "warlord" })
  scene:get("W"):kill()
  assert(scene.outcome == "won")
end)
