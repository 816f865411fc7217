local enchantments = require("rules.enchantments")
local support = require("tests.support")

local SELF, EAST = { dx = 0, dy = 0 }, { dx = 1, dy = 0 }

test("walking picks up every scroll underfoot, in the same turn", function()
  local scene = scenario("@?", { ["?"] = "fast" })
  scene.level:spawn("poison", { x = 2, y = 1 })
  scene:move(1, 0)
  assert(#scene.player:contents() == 2 and state.candle == settings.candle - 1)
end)

test("a scroll is unknown until used, but for being healthy and like its twin", function()
  local scene = scenario("@??", { ["?"] = "fast" })
  scene:move(1, 0)
  scene:move(1, 0)
  local stack = scene.player:contents()[1]
  assert(stack.count == 2 and assert(scene:panel("scroll", { stack })):find('healthy scroll "%u+"'))
  scene:command("read_healthy", { 1, SELF })
  assert(stack.count == 1 and assert(scene:panel("scroll", { stack })):find("scroll of speed\nFor 20 turns"))
end)

test("one key lists the healthy first, and the other the harmful", function()
  for command, status in pairs({ read_healthy = "fast", read_harmful = "slow" }) do
    local scene = scenario("@")
    scene.player:give("slow")
    scene.player:give("fast")
    scene:command(command, { 1, SELF })
    assert(scene.player:has_status(status) and #scene.player:contents() == 1)
  end
end)

test("a scroll affects the nearest in its direction, and a wall blocks it", function()
  local scene = scenario("@..mm", { m = support.dummy() })
  scene:command("read_harmful", { scene.player:give("weak"), EAST })
  assert(scene:get("m", 1):has_status("weak") and not scene:get("m", 2):has_status("weak"))
  scene = scenario("@#m", { m = support.dummy() })
  scene:command("read_harmful", { scene.player:give("weak"), EAST })
  assert(not scene:get("m"):has_status("weak"))
end)

test("teleporting moves with no attack", function()
  local scene = scenario("m@..............\n#############mmm", { m = support.dummy() })
  scene:command("read_healthy", { scene.player:give("teleport"), SELF })
  assert(scene.player.x > 12 and support.wounds(scene, 4) == "0 0 0 0")
end)

test("there is a scroll for each of the 11 enchantments", function()
  for _, status in ipairs(defs.all("status")) do
    local scene = scenario("@")
    scene:command("read_healthy", { scene.player:give(status.id), SELF })
    local held, turns = enchantments.of(scene.player)
    assert(held == status and turns == defs.get("item", status.id).duration - 1)
  end
  assert(#defs.all("status") == 11)
end)
