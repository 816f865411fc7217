local ROOM = [[
  .........
  .T..@....
  .........
]]

test("the blow is marked first, and lands three turns later", function()
  local scene = scenario(ROOM, { T = "tyrant" })
  scene:wait(3)
  assert(scene.level:is_dangerous(scene.player) and scene.player.hp == scene.player.max_hp)
  scene:wait(1)
  assert(scene.player.hp < scene.player.max_hp)
end)

test("a heavy hit interrupts it", function()
  local scene = scenario(ROOM, { T = "tyrant" })
  scene:wait(1)
  scene:get("T"):damage(15)
  assert(not scene.level:is_dangerous(scene.player))
end)

test("the bot steps out from under it", function()
  local scene = scenario(ROOM, { T = "tyrant" })
  scene:wait(1)
  scene:bot(3)
  assert(scene.player.hp == scene.player.max_hp)
end)

test("he musters goblins in his second phase, is quick in his third, and musters none once dead", function()
  local scene = scenario(ROOM, { T = "tyrant" })
  scene:get("T"):damage(70)
  scene:wait(1)
  assert(scene:get("T").speed == 20)
  scene:get("T"):kill()
  scene:wait(9)
  assert(#world:entities({ def = "goblin" }) == 1)
end)
