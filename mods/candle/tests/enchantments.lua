local enchantments = require("rules.enchantments")
local support = require("tests.support")
local wounds = support.wounds

--- A scene whose player has an enchantment for 9 turns.
---@param id string
---@param drawing string
---@param monster? table
---@return Scene
local function under(id, drawing, monster)
  local scene = scenario(drawing, { m = monster or support.dummy() })
  enchantments.give(scene.player, id, 9)
  return scene
end

test("an enchantment lasts its number of turns, however short they are", function()
  local scene = under("might", "@")
  for _ = 1, 8 do
    scene:command("stay")
  end
  assert(scene:panel("bearer"):find("1 might"))
  scene:command("stay")
  assert(not scene.player:has_status("might"))
end)

test("a new one ends the old, and of two alike the longer remains", function()
  local player = under("might", "@").player
  enchantments.give(player, "might", 3)
  assert(select(2, enchantments.of(player)) == 9)
  enchantments.give(player, "might", 12)
  assert(select(2, enchantments.of(player)) == 12)
  enchantments.give(player, "weak", 1)
  assert(player:has_status("weak") and not player:has_status("might"))
end)

test("regenerate heals in full at the end of a turn", function()
  local scene = under("regenerate", "@")
  scene.player.hp = 1
  scene:command("stay")
  assert(scene.player.hp == 30)
end)

test("poison takes a quarter of full health, rounded up", function()
  local scene = under("poison", "@")
  scene:command("stay")
  assert(scene.player.hp == 22)
end)

test("fast halves the time of an action, and slow doubles it", function()
  for id, time in pairs({ fast = 2, slow = 8 }) do
    local scene = under(id, "@....")
    for _ = 1, 4 do
      scene:move(1, 0)
    end
    assert(world.turn == time)
  end
end)

test("might attacks in melee, and then with a missile", function()
  local scene = under("might", "@m")
  scene:move(1, 0)
  assert(wounds(scene, 1) == "12")
  scene = under("might", "@.m.m")
  scene:get("m").hp = 8
  scene:move(1, 0)
  assert(not scene:get("m").valid and scene:get("m", 2).hp == 96)
end)

test("weak deals a quarter, rounded down", function()
  local scene = under("weak", "@m")
  scene.player.melee_power = 11
  scene:move(1, 0)
  assert(wounds(scene, 1) == "2")
end)

test("stun keeps one in place, and one still attacks", function()
  local scene = under("stun", "@..m")
  scene:move(1, 0)
  assert(scene.player.x == 1 and wounds(scene, 1) == "4")
end)

test("fear misses only what is adjacent", function()
  for drawing, lost in pairs({ ["@m"] = "0", ["@.m"] = "0", ["@..m"] = "4" }) do
    local scene = under("fear", drawing)
    scene:move(1, 0)
    assert(wounds(scene, 1) == lost, drawing)
  end
end)

test("reflect turns a missile back, and not a melee attack", function()
  local scene = under("reflect", "@.m", support.hunter())
  scene:wait(1)
  assert(scene.player.hp == 30 and wounds(scene, 1) == "4")
  scene:wait(1)
  assert(scene.player.hp == 22)
end)

test("invulnerable takes no damage, and can be replaced", function()
  local scene = under("invulnerable", "@m", support.hunter())
  scene:wait(3)
  assert(scene.player.hp == 30 and enchantments.give(scene.player, "slow", 1))
  assert(not scene.player:has_status("invulnerable"))
end)

test("antimagic keeps off every enchantment but itself", function()
  local player = under("antimagic", "@").player
  assert(not enchantments.give(player, "fast", 99) and not player:has_status("fast"))
  enchantments.give(player, "antimagic", 20)
  assert(select(2, enchantments.of(player)) == 20)
end)
