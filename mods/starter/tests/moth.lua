-- `tallow test starter` runs these. Each draws a small level.

test("a moth flies up to the player", function()
  local scene = scenario(
    [[
    ########
    #m....@#
    ########
  ]],
    { m = "moth" }
  )
  scene:wait(6)
  assert(scene:get("m"):distance_to(scene.player) == 1)
end)

test("eating a moth heals", function()
  local scene = scenario(
    [[
    ####
    #m@#
    ####
  ]],
    { m = "moth", ["@"] = { hp = 1 } }
  )
  scene:get("m"):kill()
  scene:move(-1, 0)
  local corpse = assert(scene.player:nearest({ kind = "corpse" }))
  scene:act(act.eat(corpse))
  assert(scene.player.hp >= 6)
  assert(scene:said("warmth"))
end)
