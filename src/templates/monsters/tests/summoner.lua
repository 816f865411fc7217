local HALL = [[
  ......
  m....@
  ......
]]

test("it calls three minions, and no more", function()
  local scene = scenario(HALL, { m = "summoner", ["@"] = { max_hp = 500 } })
  scene:wait(15)
  assert(#scene.level:entities({ def = "summoner_minion" }) == 3)
end)

test("its minions vanish when it dies", function()
  local scene = scenario(HALL, { m = "summoner" })
  scene:wait(1)
  assert(#scene.level:entities({ def = "summoner_minion" }) == 1)
  scene:get("m"):kill()
  assert(#scene.level:entities({ def = "summoner_minion" }) == 0)
end)
