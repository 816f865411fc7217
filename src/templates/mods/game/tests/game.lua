test("a potion heals, and is used up", function()
  local scene = scenario("@", { ["@"] = { hp = 5 } })
  scene:command("potion")
  assert(scene.player.hp == 20)
  assert(scene:command("potion") == "You have no potion.")
end)

test("a bomb hurts only the enemies within three steps", function()
  local scene = scenario("O..@...O", { O = "ogre" })
  local near, far = scene:get("O", 1), scene:get("O", 2)
  scene.player:give("bomb")
  scene:command("bomb")
  assert(near.hp == near.max_hp - 10)
  assert(far.hp == far.max_hp)
end)

test("picking up the crown wins", function()
  local scene = scenario("@^", { ["^"] = "crown" })
  scene:move(1, 0)
  scene:command("pick_up")
  assert(scene.outcome == "won")
end)

test("the bot can win", function()
  for seed = 1, 10 do
    local scene = new_game({ seed = tostring(seed) })
    scene:bot(1500)
    if scene.outcome == "won" then return end
  end
  error("it won none of ten games")
end)
