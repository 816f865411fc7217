test("a jackdaw comes within two steps, and no nearer", function()
  local scene = scenario(
    [[
    ########
    #b....@#
    ########
  ]],
    { b = "jackdaw" }
  )
  scene:wait(8)
  assert(scene:get("b"):distance_to(scene.player) == 2)
end)
