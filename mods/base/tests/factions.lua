local support = require("tests.support")
local plain, stage = support.plain, support.stage

test("the player is faction 0, and other factions are at peace with each other", function()
  local scene = stage("ab#@", { a = plain({ faction = 1 }), b = plain({ faction = 2 }) })
  scene:wait(30)
  assert(scene.player.faction == 0 and not scene:get("a"):is_enemy(scene:get("b")))
end)

test("monsters fight when hate says so", function()
  local scene = stage("ab#@", { a = plain({ faction = 1, hates = { 2 } }), b = plain({ faction = 2 }) })
  scene:wait(40)
  assert(scene:get("a"):is_enemy(scene:get("b")) and scene:get("b").hp < 50)
end)

test("a stray arrow starts a feud", function()
  local scene = stage("f.g.@", { f = { "thornlasher", accuracy = 100 }, g = plain({ faction = 2, held = true }) })
  assert(support.soon(scene, 200, function()
    return scene:get("g"):is_enemy(scene:get("f"))
  end))
  assert(scene:said("A stray thorn flies at the Goblin!") and scene:said("The Goblin turns on the Thornlasher!"))
end)

test("a comrade is forgiven twice", function()
  local scene = stage("ab#@", { a = plain(), b = plain() })
  for wounds = 1, 3 do
    scene:get("b"):damage(1, { source = scene:get("a") })
    assert(scene:get("b"):is_enemy(scene:get("a")) == (wounds == 3))
  end
end)
