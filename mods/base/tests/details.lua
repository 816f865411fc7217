-- The limits and side effects of rules that the other files test in outline.

local combat = require("combat")
local experience = require("play.experience")
local mana = require("play.mana")
local support = require("tests.support")
local plain, soon, stage, with = support.plain, support.soon, support.stage, support.with

local HALL = ("."):rep(25)

test("a monster casts its spells by itself", function()
  local scene = stage("g...@", { g = plain({ flags = { "NEVER_MOVE" }, spells = { "MAGIC_MISSILE" } }) })
  scene:wait(40)
  assert(scene:said("hurls a bolt of force"))
end)

test("BEHAVE_RANGED steps back from an enemy beside it", function()
  local scene = stage("......g@", { g = with("BEHAVE_RANGED") })
  scene:wait(20)
  assert(scene:get("g"):distance_to(scene.player) >= 3)
end)

test("BEHAVE_RANGED shoots from its distance", function()
  local blows = { { method = "shoot", dice = "1" } }
  local scene = stage("g..@", { g = plain({ flags = { "BEHAVE_RANGED" }, blows = blows, accuracy = 100 }) })
  scene:wait(20)
  assert(scene:said("The Goblin shoots you."))
end)

local TIRING = { { "flee", stamina = 10 }, "melee" }

test("one that flees with `stamina` tires, and then fights", function()
  local scene = stage(HALL .. "g@", { g = plain({ flags = { "BEHAVE_FLEE" }, hp = 1, behaviours = TIRING }) })
  local goblin = scene:get("g")
  for _ = 1, 12 do
    scene.player:move_to({ x = goblin.x + 1, y = 1 })
    scene:wait(1)
  end
  assert(goblin.x > 1 and scene:said("turns and fights!"))
end)

test("TELEPORT saves it twice at most", function()
  local scene = stage("@g" .. HALL .. HALL, { g = plain({ flags = { "TELEPORT" }, hp = 5 }) })
  for escape = 1, 3 do
    scene:get("g"):move_to(scene.player)
    scene:wait(1)
    assert((scene:get("g"):distance_to(scene.player) > 5) == (escape < 3))
  end
end)

test("whoever was just held cannot be held again", function()
  local player = stage("@").player
  assert(combat.afflict(player, "base:held", 1) and not combat.afflict(player, "base:held", 1))
end)

test("ALIGNMENT_EVIL misses the warded more often", function()
  local scene =
    stage("ad#@", { a = plain({ flags = { "ALIGNMENT_EVIL" }, level = 0, accuracy = 0 }), d = plain({ evasion = 17 }) })
  scene:get("d"):add_status("warded", 9)
  for _ = 1, 100 do
    assert(not combat.strike(scene:get("a"), scene:get("d"), { dice = 0 }))
  end
end)

test("the noise of a fight wakes a sleeper out of sight", function()
  local legend = { g = plain({ max_hp = 900, held = true }), o = plain({ asleep = true, alertness = 1 }) }
  local scene = stage("#######\n#g@+o.#\n#######", legend)
  for _ = 1, 10 do
    scene:move(-1, 0)
  end
  assert(not scene:get("o").asleep)
end)

test("a blow that misses ends the peace of BEHAVE_IGNORE", function()
  local scene = stage("g@", { g = plain({ flags = { "BEHAVE_IGNORE" }, evasion = 99 }) })
  scene:act(act.attack(scene:get("g")))
  assert(scene:get("g"):is_enemy(scene.player))
end)

test("what was bred drops no loot", function()
  local scene = stage("g#@", { g = with("DROP_CASH") })
  scene:get("g").data.generation = 1
  scene:get("g"):kill()
  assert(#scene.level:entities({ def = "gold" }) == 0)
end)

test("what was bred is worth no experience", function()
  local goblin = stage("g#@", { g = plain() }):get("g")
  goblin.data.generation = 1
  assert(experience.worth(goblin) == 0)
end)

test("stealth keeps sleepers asleep", function()
  local scene = stage("g..@", { g = plain({ asleep = true, alertness = 1 }), ["@"] = { stealth = 100 } })
  scene:wait(30)
  assert(scene:get("g").asleep)
end)

test("starving hurts", function()
  local scene = stage("@")
  scene.player.data.fed_until = world.turn
  scene:wait(30)
  assert(scene.player.hp < scene.player.max_hp)
end)

test("one that picks up takes what it stands on", function()
  local scene = stage("#g#@", { g = plain({ picks_up = true }) })
  local apple = assert(scene.level:spawn("apple", scene:get("g")))
  scene:wait(20)
  assert(apple.holder == scene:get("g"))
end)

test("fire leaves the corpse of one that resists it", function()
  local scene = stage("g#@", { g = plain({ flags = { "RESIST_FIRE", "DROP_CORPSE" }, hp = 1 }) })
  scene:get("g"):damage(4, { element = "fire" })
  assert(#scene.level:entities({ kind = "corpse" }) == 1)
end)

test("the shop in town has stock", function()
  assert(new_game().level:entities({ def = "shopkeeper" })[1]:contents({ def = "healing_potion" })[1])
end)

test("mana comes back", function()
  local scene = stage("@")
  mana.gain(scene.player, -3)
  scene:wait(75)
  assert(mana.of(scene.player) == 3)
end)

test("DRAIN heals the attacker", function()
  local scene = stage("ad#@", { a = plain({ hp = 10, accuracy = 100 }), d = plain() })
  combat.strike(scene:get("a"), scene:get("d"), { dice = 10, effect = "DRAIN" })
  assert(scene:get("a").hp == 15)
end)

test("a smashed door wakes sleepers", function()
  local legend = { r = with("DOOR_BASH"), o = plain({ asleep = true, alertness = 1, sight = 0 }) }
  local scene = stage("#######\n#or+..#\n#######\n@######", legend)
  assert(soon(scene, 200, function()
    return not scene:get("o").asleep
  end))
end)

test("one that has had a breather can run again", function()
  local scene =
    stage("@m" .. HALL .. HALL, { m = plain({ flags = { "BEHAVE_FLEE" }, hp = 2, sight = 20, behaviours = TIRING }) })
  local monster = scene:get("m")
  ---@return boolean
  local function runs()
    monster:move_to({ x = 2, y = 1 })
    scene:wait(1)
    return monster.x > 2
  end
  for _ = 1, 10 do
    assert(runs())
  end
  assert(not runs())
  monster.hp = monster.max_hp
  scene:wait(25)
  monster.hp = 2
  assert(runs())
end)

test("one that is hurt from beyond its sight comes to look", function()
  local scene = stage("@......m" .. HALL, { m = plain({ sight = 1 }) })
  combat.hurt(scene:get("m"), 1, { source = scene.player })
  scene:wait(5)
  assert(scene:get("m").x <= 4)
end)

test("a spell that does no damage ends the peace of BEHAVE_IGNORE", function()
  local scene = stage("@..m", { m = with("BEHAVE_IGNORE"), ["@"] = { spells = { "HOLD" }, max_mana = 20 } })
  assert(not scene:command("cast", { "base:HOLD", scene:get("m") }))
  assert(scene:get("m"):is_enemy(scene.player))
end)

test("the shopkeeper cannot be hurt", function()
  local keeper = stage("@k", { k = "shopkeeper" }):get("k")
  assert(combat.hurt(keeper, 500) == 0 and keeper.valid)
end)

test("changing gear never heals", function()
  local scene = stage("@", { ["@"] = { hp = 2 } })
  scene:command("use", { scene.player:give("old_faithful") })
  assert(scene.player.max_hp == 55 and scene.player.hp < 5)
end)

test("a warrior can cast what a book has taught", function()
  local scene = stage("@")
  scene:command("use", { scene.player:give("quickening_book") })
  assert(soon(scene, 300, function()
    return not scene:command("cast_on_self", { "base:HASTE" })
  end))
end)

test("exploring leaves a dropped stack where it is", function()
  local scene = stage("@" .. HALL)
  scene:command("drop", { scene.player:give("ration", { count = 2 }) })
  scene:command("explore")
  assert(#scene.player:contents() == 0)
end)
