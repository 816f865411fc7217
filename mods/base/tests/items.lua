--- The player gets an item and uses it.
---@param item string
---@return Scene
local function using(item)
  local scene = scenario("@#..........", { ["@"] = { hp = 1 } })
  scene:act(act.use(assert(scene.player:give(item))))
  return scene
end

test("the player starts with potions, and one heals, cures poison and is used up", function()
  local scene = scenario("@", { ["@"] = { hp = 1 } })
  scene.player:add_status("poisoned", 9)
  scene:command("use", { 1 })
  assert(scene.player.hp == 25 and scene.player:contents()[1].count == 1)
end)

test("a haste potion doubles speed", function()
  assert(using("haste_potion").player.speed == 20)
end)

test("a scroll of escape moves its reader", function()
  assert(using("escape_scroll").player.x > 2)
end)

test("a slot holds one item, and using that again stows it", function()
  local scene = using("short_sword")
  local player = scene.player
  local axe, coat = assert(player:give("war_axe")), assert(player:give("leather_coat"))
  scene:act(act.use(axe))
  scene:act(act.use(coat))
  assert(player.melee_damage == "2d6+1" and player.armour == 15)
  scene:act(act.use(axe))
  assert(player.melee_damage == "1d6+1" and player.armour == 15)
end)

test("the player picks up an item before the corpse on it, and drops it again", function()
  local scene = scenario("@g", { g = "goblin" })
  scene:get("g").flags = { "DROP_CORPSE" }
  scene:get("g"):give("gold", { count = 3 })
  scene:get("g"):kill()
  scene:move(1, 0)
  scene:command("pick_up")
  scene:command("drop", { 2 })
  assert(scene:said("You pick up 3 gold pieces.") and scene:said("You drop the 3 gold pieces."))
end)

test("a chest breaks open, and a trapped one poisons", function()
  local scene = scenario("@=", { ["="] = { "chest", trapped = true } })
  local gold = assert(scene:get("="):give("gold"))
  scene:move(1, 0)
  scene:command("pick_up")
  assert(not scene:get("=").valid and not gold.holder and scene.player:has_status("poisoned"))
end)
