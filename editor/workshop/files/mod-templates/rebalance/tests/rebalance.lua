test("a kobold covers six steps in four turns", function()
  local scene = scenario(
    [[
    ##########
    #k......@#
    ##########
  ]],
    { k = { "base:kobold", asleep = false } }
  )
  scene:wait(4)
  assert(scene:get("k"):distance_to(scene.player) == 1)
end)
