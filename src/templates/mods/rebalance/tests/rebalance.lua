test("a goblin covers six steps in four turns", function()
  local scene = scenario(
    [[
    ##########
    #g......@#
    ##########
  ]],
    { g = "base:goblin" }
  )
  scene:wait(4)
  assert(scene:get("g"):distance_to(scene.player) == 1)
end)
