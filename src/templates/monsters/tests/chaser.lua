test("it runs at the player", function()
  local scene = scenario("m....@", { m = "chaser" })
  scene:wait(4)
  assert(scene:get("m"):distance_to(scene.player) == 1)
end)

test("it goes to where it last saw the player", function()
  local scene = scenario(
    [[
    m...@#.
    #######
  ]],
    { m = "chaser" }
  )
  scene:wait(1)
  scene.player:move_to({ x = 7, y = 1 })
  scene:wait(3)
  assert(scene:get("m").x == 5)
end)
