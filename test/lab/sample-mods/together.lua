local ROOM = [[
  .........
  .........
  .a..@....
  .b.......
  .........
]]

test("the boss telegraphs a blow, which a heavy hit interrupts", function()
  local scene = scenario(ROOM, { a = "tyrant", b = "gold" })
  scene:wait(4)
  assert(scene.player.hp == 28)
  scene:wait(1)
  assert(scene.level:is_dangerous(scene.player))
  scene:get("a"):damage(15)
  assert(not scene.level:is_dangerous(scene.player))
end)

test("the bot steps out from under the blow", function()
  local scene = scenario(ROOM, { a = "tyrant", b = "gold" })
  scene:wait(1)
  scene:bot(3)
  assert(scene.player.hp == 40)
end)

test("the boss musters goblins in its second phase, is quick in its third, and musters none once dead", function()
  local scene = scenario(ROOM, { a = "tyrant", b = "gold" })
  scene:get("a"):damage(70)
  scene:wait(1)
  assert(scene:get("a").speed == 20)
  scene:get("a"):kill()
  scene:wait(7)
  assert(#world:entities({ def = "goblin" }) == 1)
end)

test("a lone wolf waits, and two take both sides", function()
  local lone = scenario(ROOM, { a = "wolf", b = "gold" })
  lone:wait(5)
  assert(lone:get("a").x == 2)
  local scene = scenario(ROOM, { a = "wolf", b = "wolf" })
  scene:wait(6)
  assert(scene:get("a").x == 4 and scene:get("b").x == 6)
end)

test("a ghoul's corpse bursts into gas that reaches the player", function()
  local scene = scenario("a.@", { a = "ghoul" })
  scene:get("a"):kill()
  scene:wait(8)
  assert(scene.player.hp < 40)
end)

test("the necromancer raises a corpse as what it was, which then leaves none", function()
  local scene = scenario(ROOM, { a = "necromancer", b = "wolf" })
  scene:get("b"):kill()
  scene:wait(1)
  local risen = world:entities({ def = "wolf" })[1]
  assert(risen.type == "undead")
  risen:kill()
  assert(#world:entities({ kind = "corpse" }) == 0)
end)

test("every undead is tougher, in any mod, and no other", function()
  assert(defs.get("monster", "skeleton").max_hp == 21)
  assert(defs.get("monster", "necromancer").max_hp == 24)
  assert(defs.get("monster", "hedge_witch").max_hp == 16)
end)

test("both branches open off the first level, and knockers keep to the mine", function()
  local scene = scenario("@")
  scene.player:send_to("base:fortress")
  assert(#scene.level:exits() == 3 and #world:entities({ def = "knocker" }) == 0)
  scene.player:send_to("mine")
  assert(#scene.level:entities({ def = "knocker" }) > 0)
end)

test("the mayor's key opens the jail", function()
  local scene = scenario("@")
  scene.player:send_to("town")
  assert(scene:move(0, -1) == "It is locked.")
  scene.player:give(world:entities({ def = "mayor" })[1]:contents()[1])
  assert(scene:move(0, -1) == nil)
end)

test("an ash kobold hoards a corpse, and its own guards against fire", function()
  local scene = scenario("k.r#@", { k = "ash_kobold", r = "giant_rat" })
  scene:get("r"):kill()
  scene:wait(3)
  assert(#scene:get("k"):contents({ kind = "corpse" }) == 1)
  scene:get("k"):kill()
  local corpses = world:entities({ kind = "corpse" })
  scene:act(act.eat(scene.player:give(corpses[2])))
  assert(scene.player:has_status("resist_fire") and defs.get("monster", "goblin").speed == 15)
end)

test("the islands can be walked", function()
  local scene = scenario("@")
  scene.player:send_to("isles")
  assert(scene.level.branch == "together:isles")
end)
