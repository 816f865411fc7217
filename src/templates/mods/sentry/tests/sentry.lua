test("a sentry holds its post while the player keeps away", function()
  local hall = [[
    ########
    #k....@#
    ########
  ]]
  local scene = scenario(hall, { k = "sentry" })
  scene:wait(3)
  assert(scene:get("k"):distance_to(scene.player) == 5)
end)

test("a sentry goes for a player who comes near", function()
  local cell = [[
    #####
    #k.@#
    #####
  ]]
  local scene = scenario(cell, { k = "sentry" })
  scene:wait(2)
  assert(scene:get("k"):distance_to(scene.player) == 1)
end)
