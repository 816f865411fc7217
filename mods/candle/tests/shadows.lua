local shadows = require("rules.shadows")
local support = require("tests.support")

local ROOM = ".........\n....@....\n........."

--- A scene with one shadow, moved to a cell.
---@param drawing string
---@param x integer
---@param y integer
---@param legend? table
---@return Scene, Entity
local function with_shadow(drawing, x, y, legend)
  local scene = scenario(drawing, legend or { m = support.dummy() })
  scene:command("create_shadow")
  local shadow = shadows.all()[1]
  shadow:move_to({ x = x, y = y })
  return scene, shadow
end

test("a shadow appears beside the player, and there are at most two", function()
  local scene = scenario(ROOM)
  assert(not scene:command("create_shadow") and not scene:command("create_shadow"))
  assert(scene:command("create_shadow") and scene.player:distance_to(shadows.all()[2]) == 1)
end)

test("each shadow burns 3 more", function()
  local scene = scenario(ROOM)
  scene:command("create_shadow")
  scene:command("create_shadow")
  assert(state.candle == settings.candle - 4 - 7)
end)

test("creating and destroying take half the time, and changing mode is no turn", function()
  local scene = scenario(ROOM)
  scene:command("create_shadow")
  local candle = state.candle
  scene:command("shadow_mode")
  assert(world.turn == 0 and state.candle == candle)
  scene:command("destroy_shadows")
  assert(world.turn == 1 and #shadows.all() == 0)
end)

test("a shadow walks the same way, the opposite way, or stays", function()
  for presses, column in ipairs({ 4, 5, 6 }) do
    local scene, shadow = with_shadow(ROOM, 5, 1)
    for _ = 1, presses do
      scene:command("shadow_mode")
    end
    scene:move(1, 0)
    assert(shadow.x == column and scene:panel("bearer"):find(({ ">&<", ".&.", "=&>" })[presses], 1, true))
  end
end)

test("if the player does anything but walk, it stays", function()
  local scene, shadow = with_shadow(ROOM, 5, 1)
  scene:move(1, 0)
  scene:command("stay")
  scene:command("stay")
  assert(shadow.x == 6)
end)

test("it acts in its own turn, so a slow shadow falls behind", function()
  local scene, shadow = with_shadow(ROOM, 1, 1)
  require("rules.enchantments").give(shadow, "slow", 9)
  for _ = 1, 4 do
    scene:move(0, 1)
  end
  assert(select(2, require("rules.enchantments").of(shadow)) == 7)
end)

test("the boost hastens shadows too", function()
  local scene, shadow = with_shadow(ROOM, 1, 1)
  state.candle = 100
  for _ = 1, 4 do
    scene:move(1, 0)
  end
  assert(shadow.x == 5)
end)

test("it is gone out of sight, and on another floor", function()
  local scene, shadow = with_shadow("@.#.", 4, 1)
  scene:command("stay")
  assert(not shadow.valid)
  scene, shadow = with_shadow(".@>", 1, 1)
  scene:move(1, 0)
  scene:command("climb")
  assert(not shadow.valid)
end)

test("its attack passes the player, and hits only enemies", function()
  local scene = with_shadow("..@#.\n.....\n.....", 1, 1)
  scene:move(1, 0)
  scene:move(1, 0)
  assert(scene.player.hp == 30)
end)

test("it never hits a foe 9 or more cells from the player, or one that they do not know of", function()
  for drawing, lost in pairs({ ["@#.......\n........m"] = "4", ["@#........\n.........m"] = "0" }) do
    local scene = with_shadow(drawing:gsub("^@#", "@."), 3, 2)
    require("rules.enchantments").give(scene.player, "stun", 9)
    scene:move(1, 0)
    assert(support.wounds(scene, 1) == lost)
  end
  local scene = with_shadow("@........\n........m", 3, 2)
  scene.player.feels = 0
  require("rules.enchantments").give(scene.player, "stun", 9)
  scene:move(1, 0)
  assert(support.wounds(scene, 1) == "0")
end)

test("its kill heals the player and every shadow, and its death harms nobody", function()
  local scene, shadow = with_shadow("@...\n...m", 1, 2, { m = support.dummy({ hp = 1 }) })
  scene.player.hp, shadow.hp = 1, 1
  scene:move(1, 0)
  assert(scene.player.hp == 30 and shadow.hp == 30)
  scene.player.hp = 5
  shadow:kill({ source = scene.player })
  assert(scene.player.hp == 5 and scene.outcome == "playing")
end)
