local support = require("tests.support")
local plain, stage = support.plain, support.stage

test("a barrage is marked first, and misses whoever steps out", function()
  local scene = stage("C....@...", { C = { "hill_giant", stationary = true } })
  scene:wait(1)
  assert(scene.level:is_dangerous(scene.player))
  scene:move(1, 0)
  scene:move(1, 0)
  scene:wait(2)
  assert(not scene:said("caught in it") and not scene.level:is_dangerous({ x = 6, y = 1 }))
end)

test("a charge crashes into whoever stays in the lane", function()
  local scene = stage("m...@", { m = "minotaur" })
  scene:wait(2)
  assert(scene:said("The Minotaur crashes into you!"))
end)

--- Whether a player on open ground suffers from a monster's first warned attack.
---@param monster table
---@param dodges boolean
---@return boolean
local function suffers(monster, dodges)
  local open = ("........."):rep(3, "\n")
  local row = monster.behaviours[1] == "burst" and "...m@...." or ".m..@...."
  local scene = stage(open .. "\n" .. row .. "\n" .. open, { m = monster, ["@"] = { max_hp = 1000, speed = 7 } })
  scene:act(act.wait())
  assert(scene:get("m").winding_up and scene.level:is_dangerous(scene.player))
  while scene:get("m").valid and scene:get("m").winding_up do
    scene:act(dodges and scene.level:is_dangerous(scene.player) and act.move(1, 1) or act.wait())
  end
  return scene:said("crashes into you") or scene:said("You are caught in it")
end

test("at any speed, a marked blow misses whoever walks out of it, and hits whoever stays", function()
  for _, attack in ipairs({ "charge", "barrage", "burst" }) do
    for _, speed in ipairs({ 5, 10, 11, 20, 40 }) do
      local monster = plain({ behaviours = { attack }, speed = speed })
      assert(not suffers(monster, true) and suffers(monster, false), attack .. " at speed " .. speed)
    end
  end
end)

test("a boar, a minotaur and a griffon each leave a step out of their lane", function()
  for _, id in ipairs({ "wild_boar", "minotaur", "griffon" }) do
    local monster = { id, behaviours = { "charge" } }
    assert(not suffers(monster, true) and suffers(monster, false), id)
  end
end)

test("a gaze leaves two moves in which to hide, however fast the gazer", function()
  for _, hides in ipairs({ true, false }) do
    local scene = stage("R..@.\n####.\n####.", { R = plain({ behaviours = { "gaze" }, speed = 40 }) })
    scene:act(act.wait())
    scene:act(act.wait())
    scene:act(hides and act.move(1, 1) or act.wait())
    assert(scene:said("meet the gaze") ~= hides)
  end
end)

test("a blow breaks a gaze", function()
  local scene = stage("R.@", { R = "basilisk" })
  scene:wait(1)
  scene:get("R"):damage(5)
  scene:wait(3)
  assert(scene:said("The Basilisk blinks.") and not scene:said("meet the gaze"))
end)

test("a jelly splits, and the halves share its health", function()
  local scene = stage("..j..#@", { j = "ochre_jelly" })
  scene:get("j"):damage(10, { source = scene.player })
  scene:wait(1)
  local halves = scene.level:entities({ def = "ochre_jelly" })
  assert(#halves == 2 and halves[1].hp + halves[2].hp == 100)
end)

test("a phoenix leaves an egg, which hatches only once", function()
  local scene = stage("B..#@", { B = "phoenix" })
  scene:get("B"):kill()
  scene:wait(9)
  scene.level:entities({ def = "phoenix" })[1]:kill()
  assert(#scene.level:entities({ def = "phoenix_egg" }) == 0)
end)

test("a necromancer raises the corpses that it sees", function()
  local scene = stage("pg...@", { p = "necromancer", g = plain({ flags = { "DROP_CORPSE" } }) })
  scene:get("g"):kill()
  scene:wait(1)
  assert(#scene.level:entities({ def = "skeleton" }) == 1)
end)

test("a mimic looks like a chest until the player is beside it", function()
  local scene = stage("m..@", { m = "mimic" })
  scene:wait(3)
  assert(scene:get("m").glyph == "=")
  scene:move(-1, 0)
  scene:move(-1, 0)
  assert(scene:get("m").glyph == "m")
end)
