local support = require("tests.support")
local harm, plain, stage = support.harm, support.plain, support.stage

test("a monster closes in, and strikes with its own verb", function()
  local scene = stage("g....@", { g = plain({ accuracy = 100, blows = { { dice = "3", verb = "nibbles" } } }) })
  scene:wait(5)
  assert(scene:said("The Goblin nibbles you."))
end)

test("a blow misses when its roll falls short of the evasion, unless the target sleeps", function()
  assert(harm({ accuracy = 0 }, { evasion = 200 }) == 0)
  assert(harm({ accuracy = 0 }, { evasion = 200, asleep = true }) == 10)
end)

test("armour absorbs its share, but never the last point", function()
  assert(harm({}, { armour = 30 }) == 7)
  assert(harm({}, { armour = 100 }) == 1)
end)

for _, element in ipairs({ "AIR", "EARTH", "FIRE", "WATER" }) do
  test("RESIST_" .. element .. " halves that element, and no other", function()
    assert(harm({ melee_effect = element }, { flags = { "RESIST_" .. element } }) == 5)
    assert(harm({ melee_effect = element == "AIR" and "FIRE" or "AIR" }, { flags = { "RESIST_" .. element } }) == 10)
  end)

  test("IMMUNE_" .. element .. " stops that element, and not plain blows", function()
    assert(harm({ melee_effect = element }, { flags = { "IMMUNE_" .. element } }) == 0)
    assert(harm({}, { flags = { "IMMUNE_" .. element } }) == 10)
  end)
end

test("BEHAVE_BERSERK hits harder only when badly hurt", function()
  assert(harm({ flags = { "BEHAVE_BERSERK" } }) == 10)
  assert(harm({ flags = { "BEHAVE_BERSERK" }, hp = 1 }) == 15)
  assert(harm({ hp = 1 }) == 10)
end)

test("ALIGNMENT_EVIL suffers more from holy blows", function()
  assert(harm({ tags = { "holy" } }) == 10)
  assert(harm({ tags = { "holy" } }, { flags = { "ALIGNMENT_EVIL" } }) == 15)
end)

test("ALIGNMENT_EVIL does less to the warded", function()
  assert(harm({}, { tags = { "warded" } }) == 10)
  assert(harm({ flags = { "ALIGNMENT_EVIL" } }, { tags = { "warded" } }) == 8)
end)

test("only POISONOUS poisons with a plain blow", function()
  for _, flags in ipairs({ {}, { "POISONOUS" } }) do
    local scene = stage("g@", { g = plain({ flags = flags, accuracy = 100 }) })
    scene:wait(40)
    assert(scene:said("You are poisoned.") == (#flags == 1))
  end
end)

test("each blow effect gives its status", function()
  local effects =
    { SLAM = "dazed", HOLD = "held", FEAR = "afraid", SLOW = "slowed", WEAKEN = "weakened", BLIND = "blinded" }
  for effect, status in pairs(effects) do
    local scene = stage("g@", { g = plain({ accuracy = 100, blows = { { effect = effect, dice = "1" } } }) })
    scene:wait(40)
    assert(scene:said("You are " .. status), effect)
  end
end)

test("a thief takes gold, and its death gives it back", function()
  local scene = stage("x@......", { x = { "xvart", accuracy = 100, flags = {} } })
  scene.player:give("gold", { count = 7 })
  scene:wait(1)
  assert(not scene.player:contents({ def = "gold" })[1])
  scene:get("x"):kill()
  assert(scene.level:entities({ def = "gold" })[1].count == 7)
end)

test("GENDER_FEMALE and GENDER_MALE set the pronouns", function()
  for flag, their in pairs({ GENDER_FEMALE = "her", GENDER_MALE = "his", DOOR_OPEN = "its" }) do
    local scene = stage("g@", { g = plain({ flags = { flag, "BEHAVE_BERSERK" }, hp = 1, accuracy = 100 }) })
    scene:wait(1)
    assert(scene:said("maddened by " .. their .. " wounds"), flag)
  end
end)

test("INVISIBLE is seen only with true sight, or by a fresh wound", function()
  local scene = stage("g.@", { g = support.with("INVISIBLE") })
  local player, goblin = scene.player, scene:get("g")
  assert(not player:can_see(goblin))
  player:add_status("true_sight", 5)
  assert(player:can_see(goblin))
  player:remove_status("true_sight")
  goblin:damage(1)
  assert(player:can_see(goblin))
end)

test("a monster with a missile shoots from afar", function()
  local scene = stage("f...@", { f = { "thornlasher", accuracy = 100 } })
  scene:wait(20)
  assert(scene:said("The Thornlasher flings a thorn at you."))
end)

--- A caster that is nearly dead thinks of one spell on every go.
---@param spell string
---@return Scene
local function cast(spell)
  local caster = plain({ hp = 5, level = 3, spells = { spell }, spell_frequency = 1, behaviours = { "cast" } })
  local scene = stage("p.@................", { p = caster })
  scene:wait(1)
  return scene
end

test("magic missile and each elemental spell hurt", function()
  assert(cast("MAGIC_MISSILE").player.hp < 1000)
  for _, element in ipairs({ "AIR", "EARTH", "FIRE", "WATER" }) do
    assert(cast(element .. "_BOLT").player.hp < 1000, element)
    assert(cast(element .. "_BREATH").player.hp < 1000, element)
  end
end)

test("heal, hold, teleport, haste, slow, scare and summon do what they say", function()
  assert(cast("HEAL"):get("p").hp == 18)
  assert(cast("HOLD").player.held)
  assert(cast("TELEPORT"):get("p").x > 15)
  assert(cast("HASTE"):get("p").speed == 20)
  assert(cast("SLOW").player.speed < 10)
  assert(cast("SCARE").player.afraid)
  assert(cast("SUMMON"):said("summons"))
end)
