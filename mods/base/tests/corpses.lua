local hunger = require("play.hunger")
local support = require("tests.support")
local plain, stage = support.plain, support.stage

local CORPSES = { kind = "corpse" }

--- The player stands on the corpse of a monster. Behind the wall a goblin sleeps.
---@param monster string|table
---@return Scene
local function over_corpse(monster)
  local scene = stage("@m....#s", { m = monster, s = plain({ asleep = true }) })
  scene:get("m"):kill()
  scene:move(1, 0)
  return scene
end

--- The same, for a plain monster with one corpse effect.
---@param effect string|table
---@return Scene
local function over(effect)
  return over_corpse(plain({ flags = { "DROP_CORPSE" }, corpse_effects = { effect } }))
end

test("overkill and fire destroy the body", function()
  for _, case in ipairs({ { 8, nil, 1 }, { 40, nil, 0 }, { 8, "fire", 0 } }) do
    local scene = stage("@g", { g = { "goblin", armour = 0 } })
    scene:get("g"):damage(case[1], { element = case[2] })
    assert(#scene.level:entities(CORPSES) == case[3])
  end
end)

test("the bodiless leave an essence", function()
  assert(over_corpse("shade").level:entities(CORPSES)[1].name == "essence of Shade")
end)

test("a corpse decays, on the floor or carried", function()
  for _, command in ipairs({ "wait", "pick_up" }) do
    local scene = over_corpse("jackal")
    scene:command(command)
    scene:wait(140)
    assert(#world:entities(CORPSES) == 1)
    scene:wait(10)
    assert(#world:entities(CORPSES) == 0)
  end
end)

test("a corpse barely feeds", function()
  local scene = over_corpse("jackal")
  scene:wait(100)
  local before = hunger.left(scene.player)
  scene:command("eat")
  assert(hunger.left(scene.player) - before == 24)
end)

test("eating one gives a boost that suits the creature, for a while", function()
  local scene = over_corpse("fire_elemental")
  scene:command("eat")
  assert(scene.player:has_flag("RESIST_FIRE"))
  scene:wait(100)
  assert(not scene.player:has_flag("RESIST_FIRE"))
end)

test("many have a price", function()
  local scene = over_corpse("mummy")
  scene:command("eat")
  assert(scene.player:has_status("warded") and scene.player:has_status("drained"))
end)

test("living kin hit harder at whoever carries their dead, and say why", function()
  for _, case in ipairs({ { "goblin", "goblinoid", 12 }, { "kobold", "goblinoid", 10 }, { "goblin", "undead", 10 } }) do
    local scene = stage("g@", { g = plain({ type = case[2], accuracy = 100, blows = { { dice = "10" } } }) })
    scene.player:give("corpse", { was = case[1] })
    require("combat").strike(scene:get("g"), scene.player, { dice = 10 })
    assert(1000 - scene.player.hp == case[3] and scene:said("one of ours") == (case[3] == 12))
  end
end)

test("living kin also hit more often", function()
  local scene = stage("g@", { g = plain({ accuracy = 0 }), ["@"] = { max_hp = 1000, evasion = 21 } })
  scene:wait(100)
  assert(not scene:said("stabs you"))
  scene.player:give("corpse", { was = "goblin" })
  scene:wait(100)
  assert(scene:said("stabs you"))
end)

for effect, status in pairs({ venom = "poisoned", price = "sick", plague = "sick" }) do
  test("eating " .. effect .. " leaves one " .. status, function()
    local scene = over(effect)
    scene:command("eat")
    assert(scene.player:has_status(status))
  end)
end

test("boost, hearty, cleansing, displacing and gilded reward the eater", function()
  local scene = over_corpse("cave_bat")
  scene:command("eat")
  assert(scene.player.speed == 20)
  scene = over("hearty")
  scene.player.hp = 1
  scene:command("eat")
  assert(scene.player.hp > 250)
  scene = over("cleansing")
  scene.player:add_status("slowed")
  scene:command("eat")
  assert(not scene.player:has_status("slowed"))
  scene = over("displacing")
  scene:command("eat")
  assert(scene:said("You are suddenly elsewhere."))
  scene = over("gilded")
  scene:command("eat")
  assert(scene.player:contents({ def = "gold" })[1].count == 20)
end)

for effect, status in pairs({ heavy = "burdened", talisman = "warded", haunted = "afraid" }) do
  test("carrying " .. effect .. " leaves one " .. status, function()
    local scene = over(effect)
    scene:command("pick_up")
    assert(support.soon(scene, 120, function()
      return scene.player:has_status(status)
    end))
  end)
end

test("a reek wakes sleepers, but only while it is carried", function()
  local scene = over("reek")
  scene:get("s"):move_to({ x = 8, y = 1 })
  scene:command("pick_up")
  assert(scene:get("s").asleep)
  scene.player:move_to({ x = 6, y = 1 })
  scene:wait(1)
  assert(not scene:get("s").asleep)
end)

test("flare, spores and scream strike as it falls", function()
  assert(over({ "flare", dice = "100" }).player.hp < 950)
  assert(over("spores").player:has_status("dazed"))
  assert(over("scream"):said("one last scream"))
end)

test("restless, infested, split and raise bring monsters", function()
  for effect, told in pairs({ restless = "shakes off", infested = "crawls out", split = "splits", raise = "rises" }) do
    local scene = over(effect)
    scene:wait(151)
    assert(scene:said(told), effect)
  end
end)

test("two monsters that raise each other stop", function()
  local scene = stage("t.#@", { t = "twin_of_dusk" })
  local deaths = 0
  for _ = 1, 10 do
    for _, twin in ipairs(scene.level:entities({ field = "corpse_effects", kind = "monster" })) do
      twin:kill()
      deaths = deaths + 1
    end
    scene:wait(10)
  end
  assert(deaths == 4)
end)
