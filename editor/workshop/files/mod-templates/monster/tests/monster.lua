test("a cinder kobold closes in", function()
  local scene = scenario(
    [[
    #######
    #k...@#
    #######
  ]],
    { k = { "cinder_kobold", asleep = false } }
  )
  scene:wait(5)
  assert(scene:get("k"):distance_to(scene.player) == 1)
end)
