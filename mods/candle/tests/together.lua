-- Where two rules meet.

local enchantments = require("rules.enchantments")
local shadows = require("rules.shadows")
local support = require("tests.support")

local SELF, EAST = { dx = 0, dy = 0 }, { dx = 1, dy = 0 }
local ROOM = "..............\n....@.........\n.............."

local function with_shadow(drawing, x, y, legend)
  local scene = scenario(drawing, legend or { m = support.dummy() })
  scene:command("create_shadow")
  local shadow = shadows.all()[1]
  shadow:move_to({ x = x, y = y })
  return scene, shadow
end

test("a shadow keeps step on the turn that the boost begins", function()
  local scene, shadow = with_shadow(ROOM, 5, 1)
  state.candle = 202
  scene:move(1, 0)
  assert(shadow.x == scene.player.x, "the shadow is at " .. shadow.x)
end)

test("regenerate heals at the end of the turn in which it is read", function()
  local scene = scenario("@m", { m = support.hunter(), ["@"] = { hp = 5 } })
  scene:command("read_healthy", { scene.player:give("regenerate"), SELF })
  assert(scene.outcome == "playing")
end)

test("a monster that dies of the player's poison heals the player", function()
  local scene = scenario("@..m", { m = support.hunter({ hp = 10, missile_power = 0 }), ["@"] = { hp = 5 } })
  scene:command("read_harmful", { scene.player:give("poison"), EAST })
  assert(not scene:get("m").valid, "it lives")
  assert(scene.player.hp == 30, "not healed")
end)

test("poison works on a monster that does nothing", function()
  local scene = scenario("@..m", { m = support.dummy() })
  scene:command("read_harmful", { scene.player:give("poison"), EAST })
  scene:wait(5)
  assert(support.wounds(scene, 1) == "75", support.wounds(scene, 1))
end)

test("add_status obeys antimagic, and remove_status ends an enchantment", function()
  local scene = scenario("@..")
  enchantments.give(scene.player, "poison", 9)
  scene.player:remove_status("poison")
  scene:move(1, 0)
  assert(scene.player.hp == 30, "still poisoned")
  enchantments.give(scene.player, "antimagic", 9)
  scene.player:add_status("weak", 5)
  scene:move(1, 0)
  assert(not scene.player:has_status("weak"), "two enchantments")
end)

test("a monster's enchantment counts its own turns, out of sight too", function()
  local scene = scenario("@#" .. ("."):rep(30) .. "m", { m = support.hunter() })
  enchantments.give(scene:get("m"), "poison", 3)
  scene:wait(5)
  assert(support.wounds(scene, 1) == "75" and not scene:get("m"):has_status("poison"), support.wounds(scene, 1))
end)

test("a slow monster strikes half as often, and a fast one twice", function()
  for id, lost in pairs({ slow = 2, fast = 8 }) do
    local scene = scenario("@m", { m = support.hunter({ melee_power = 1 }) })
    enchantments.give(scene:get("m"), id, 99)
    scene:wait(4)
    assert(30 - scene.player.hp == lost, id)
  end
end)

test("a monster's reflect hurts the player, and two mirrors bounce once", function()
  local scene = scenario("@..m", { m = support.dummy() })
  enchantments.give(scene.player, "reflect", 9)
  enchantments.give(scene:get("m"), "reflect", 9)
  scene:move(1, 0)
  assert(scene.player.hp == 26 and support.wounds(scene, 1) == "0")
end)

test("a kill by reflection heals", function()
  local scene = scenario("@.m", { m = support.hunter({ hp = 1 }), ["@"] = { hp = 5 } })
  enchantments.give(scene.player, "reflect", 9)
  scene:wait(1)
  assert(not scene:get("m").valid and scene.player.hp == 30)
end)

test("a monster's melee attack strikes the player and a shadow at once", function()
  local scene, shadow = with_shadow("@m\n..", 1, 2, { m = support.dummy() })
  local monster = scene:get("m")
  monster.behaviours = { { "stalk" } }
  scene:command("stay")
  scene:command("stay")
  assert(scene.player.hp < 30 and shadow.hp == scene.player.hp)
end)

test("the player's attacks never hurt a shadow, and a missile passes one", function()
  local scene, shadow = with_shadow("@....m", 3, 1)
  state.mode = 3
  scene:move(1, 0)
  assert(support.wounds(scene, 1) == "4")
  scene:move(1, 0)
  assert(scene.player.x == 2 and shadow.hp == 30)
end)

test("a shadow's missile passes the player and hits the foe beyond", function()
  local scene = with_shadow("..@.m", 1, 1)
  enchantments.give(scene.player, "stun", 9)
  scene.player.missile_power = 0
  scene:move(1, 0)
  assert(scene.player.hp == 30 and support.wounds(scene, 1) == "4")
end)

test("the player's kill heals both shadows", function()
  local scene = scenario(ROOM .. "\n#############m", { m = support.dummy() })
  scene:command("create_shadow")
  scene:command("create_shadow")
  local first, second = table.unpack(shadows.all())
  first.hp, second.hp = 1, 1
  scene:get("m"):kill({ source = scene.player })
  scene:command("stay")
  assert(first.hp == 30 and second.hp == 30)
end)

test("a shadow is gone when the player teleports away, and another can be made", function()
  local scene, shadow = with_shadow(".@" .. ("."):rep(16), 1, 1)
  scene:command("read_healthy", { scene.player:give("teleport"), SELF })
  assert(not shadow.valid and not scene:command("create_shadow"))
end)

test("a shadow needs a free cell, and the refusal costs nothing", function()
  local scene = scenario("###\n#@#\n###")
  assert(scene:command("create_shadow") and state.candle == settings.candle)
end)

test("a scroll can be aimed in all eight directions", function()
  for dx = -1, 1 do
    for dy = -1, 1 do
      local scene = scenario("m.m.m\n.....\nm.@.m\n.....\nm.m.m", { m = support.dummy() })
      scene:command("read_harmful", { scene.player:give("weak"), { dx = dx, dy = dy } })
      assert(scene.level:entities_at({ x = 3 + 2 * dx, y = 3 + 2 * dy })[1]:has_status("weak"))
    end
  end
end)

test("fast and the boost multiply", function()
  local scene = scenario("@....")
  state.candle = 100
  enchantments.give(scene.player, "fast", 9)
  for _ = 1, 4 do
    scene:move(1, 0)
  end
  assert(world.turn == 1)
end)

test("poison kills, and regenerate does not raise the dead", function()
  local scene = scenario("@", { ["@"] = { hp = 8 } })
  enchantments.give(scene.player, "poison", 9)
  scene:command("stay")
  assert(scene.outcome == "lost")
  scene = scenario("@m", { m = support.hunter({ melee_power = 99 }) })
  enchantments.give(scene.player, "regenerate", 9)
  scene:wait(1)
  assert(scene.outcome == "lost")
end)

test("an up stair leads back, and climbing off a stair is refused", function()
  local scene = scenario("@>", { ["@"] = { max_hp = 9999 } })
  assert(scene:command("climb") and state.candle == settings.candle)
  scene = new_game()
  local top = scene.level
  scene.player:move_to(top:exits()[1].cell)
  scene:command("climb")
  assert(scene.level.depth == 2)
  scene:command("climb")
  assert(scene.level == top)
end)
