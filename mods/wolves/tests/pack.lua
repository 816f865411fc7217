local ROOM = [[
  .........
  .........
  .a..@....
  .b.......
  .........
]]

test("a lone wolf waits for a friend", function()
  local scene = scenario(ROOM, { a = "wolf", b = "gold" })
  scene:wait(5)
  assert(scene:get("a").x == 2)
end)

test("two wolves take both sides", function()
  local scene = scenario(ROOM, { a = "wolf", b = "wolf" })
  scene:wait(6)
  assert(scene:get("a").x == 4 and scene:get("b").x == 6)
end)

test("a wolf hunts what only its friend has seen", function()
  local scene = scenario("b.....a......@", { a = { "wolf", speed = 10 }, b = { "wolf", speed = 10, sight = 1 } })
  scene:wait(3)
  assert(scene:get("b").group.data.prey == scene.player)
end)
