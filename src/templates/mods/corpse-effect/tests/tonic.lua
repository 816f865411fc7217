test("eating a mint snail heals", function()
  local scene = scenario(
    [[
    ####
    #s@#
    ####
  ]],
    { s = "mint_snail", ["@"] = { hp = 1 } }
  )
  scene:get("s"):kill()
  scene:move(-1, 0)
  scene:act(act.eat(assert(scene.player:nearest({ kind = "corpse" }))))
  assert(scene.player.hp >= 9)
  assert(scene:said("mint."))
end)
