--- The player stands on the corpse of a monster. Behind the wall a skeleton sleeps.
---@param monster string|table
---@return Scene
local function over_corpse(monster)
  local scene = scenario("@m#s", { m = monster, s = { "skeleton", asleep = true } })
  scene:get("m"):kill()
  scene:move(1, 0)
  return scene
end

test("a bat's corpse hastes its eater for a while", function()
  local scene = over_corpse("cave_bat")
  scene:command("eat")
  assert(scene:said("You eat the Cave Bat corpse.") and scene.player.speed == 20)
  scene:wait(8)
  assert(scene.player.speed == 10)
end)

test("an adder's corpse poisons its eater", function()
  local scene = over_corpse("rock_adder")
  scene:command("eat")
  assert(scene.player:has_status("poisoned"))
end)

test("an imp's essence burns those beside it, and guards its eater against fire", function()
  local scene = over_corpse("cinder_imp")
  assert(scene.player.hp == 37)
  scene:command("eat")
  assert(scene.player:has_flag("RESIST_FIRE"))
end)

test("an ogre's corpse wakes sleepers, but only while it is carried", function()
  local scene = over_corpse({ "ogre", flags = { "DROP_CORPSE" } })
  assert(scene:get("s").asleep)
  scene:command("pick_up")
  assert(not scene:get("s").asleep)
end)

test("a ghoul's corpse rises when it has rotted", function()
  local scene = over_corpse("ghoul")
  scene:wait(149)
  assert(scene:said("A Skeleton shakes off the last of its flesh."))
end)
