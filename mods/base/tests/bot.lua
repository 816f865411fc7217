test("the bot fights what it sees", function()
  local scene = scenario("@...g", { g = { "goblin", held = true } })
  scene:bot(20)
  assert(not scene:get("g").valid)
end)

test("the bot gives up on a runner that it cannot catch, and takes the stairs", function()
  local ring = { ("."):rep(30), "." .. ("#"):rep(28) .. ".", ">.........@..g" .. ("."):rep(16) }
  local runner = { "goblin", max_hp = 1000, hp = 200, speed = 11, flags = { "BEHAVE_FLEE" } }
  local scene = scenario(table.concat(ring, "\n"), { g = runner, ["@"] = { max_hp = 1000 } })
  local level = scene.level
  for _ = 1, 200 do
    if scene.level == level then scene:bot(1) end
  end
  assert(scene.level ~= level)
end)

test("near death, the bot drinks before it fights", function()
  local scene = scenario("@g", { g = { "goblin", held = true }, ["@"] = { hp = 5 } })
  scene:bot(1)
  assert(scene.player.hp > 20)
end)

test("the bot steps out from under a coming blow", function()
  local scene = scenario("C....@...", { C = { "hill_giant", stationary = true } })
  scene:wait(1)
  scene:bot(3)
  assert(not scene:said("caught in it"))
end)

test("the bot fetches better gear and wears it", function()
  local scene = scenario("@..[", { ["["] = "mail_shirt" })
  scene:bot(6)
  assert(scene:get("[").equipped)
end)

test("the bot rests while it is hurt, and eats when it is hungry", function()
  local scene = scenario("@>", { ["@"] = { hp = 20 } })
  scene:bot(10)
  assert(scene.player.x == 1)
  scene:wait(2600)
  scene:bot(1)
  assert(scene:said("You eat the ration."))
end)

test("the bot explores, and then takes the stairs", function()
  local scene = scenario("@..+..>")
  scene:bot(9)
  assert(scene.level.branch == "base:town")
end)
