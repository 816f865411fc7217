local hunger = require("play.hunger")
local mana = require("play.mana")
local support = require("tests.support")

test("race and class decide what the player starts with", function()
  local player = scenario("@", {}, { seed = "1", choices = { race = "elf", class = "mage" } }).player
  assert(player.name == "Elf Mage" and player.sees_invisible and player.spells[1] == "base:MAGIC_MISSILE")
  assert(player:contents({ def = "staff" })[1].equipped)
end)

test("kills raise the player's level", function()
  local scene = scenario("@g", { g = { "goblin", level = 4 } })
  scene:get("g"):kill({ source = scene.player })
  assert(scene.player.level == 2 and scene.player.max_hp > 40 and scene:said("You reach level 2."))
end)

test("the player mends, unless poisoned", function()
  local scene = scenario("@", { ["@"] = { hp = 20 } })
  scene:wait(20)
  local mended = scene.player.hp
  assert(mended > 20)
  scene.player:add_status("poisoned", 9)
  scene:wait(8)
  assert(scene.player.hp == mended - 8)
end)

test("hunger comes slowly, and a ration ends it", function()
  local scene = scenario("@")
  scene:wait(2600)
  assert(scene:said("You are getting hungry.") and scene:panel("status"):find("Hungry"))
  scene:command("eat")
  assert(not hunger.is_hungry(scene.player))
end)

test("a spell costs mana, and without enough it is refused", function()
  local scene = scenario("@..g", { g = support.plain({ held = true }) }, { seed = "1", choices = { class = "mage" } })
  local before = mana.of(scene.player)
  assert(not scene:command("cast", { "base:MAGIC_MISSILE", scene:get("g") }))
  assert(scene:get("g").hp < 50 and mana.of(scene.player) < before)
  mana.gain(scene.player, -100)
  assert(scene:command("cast", { "base:MAGIC_MISSILE", scene:get("g") }) == "You have too little mana.")
end)

test("shooting needs a bow", function()
  for class, refusal in pairs({ warrior = "You have nothing to shoot with.", ranger = false }) do
    local scene = scenario(
      "@..g",
      { g = support.plain({ asleep = true }) },
      { seed = "1", choices = { class = class } }
    )
    assert(scene:command("fire", { scene:get("g") }) == (refusal or nil))
    assert((scene:get("g").hp < 50) == not refusal)
  end
end)

test("a slot holds one item", function()
  local scene = scenario("@")
  local axe = assert(scene.player:give("war_axe"))
  scene:click("inventory", "war axe")
  assert(scene.player.melee_damage == "2d6+1" and not scene.player:contents({ def = "short_sword" })[1].equipped)
  scene:command("stow", { axe })
  assert(scene.player.melee_damage == "1d4")
end)

test("every item can be used with no error", function()
  for _, def in ipairs(defs.all("item")) do
    local scene = support.stage("@" .. ("."):rep(20))
    local refusal = scene:act(act.use(assert(scene.player:give(def))))
    assert(not refusal == (def.on_use ~= nil), def.id)
  end
end)

test("a chest breaks open, and a trapped one poisons", function()
  local scene = scenario("@=", { ["="] = { "chest", trapped = true } })
  local gold = assert(scene:get("="):give("gold"))
  scene:move(1, 0)
  scene:command("pick_up")
  assert(not scene:get("=").valid and not gold.holder and scene.player:has_status("poisoned"))
end)

test("the shop sells for gold, refuses without it, and buys", function()
  local scene = support.stage("@S", { S = "shopkeeper" })
  scene:get("S"):give("healing_potion", { count = 2 })
  assert(scene:click("shop", "healing potion") == "You cannot afford that.")
  scene.player:give("gold", { count = 45 })
  scene:click("shop", "healing potion")
  assert(scene.player:contents({ def = "gold" })[1].count == 5)
  scene:command("sell", { 1 })
  assert(scene.player:contents({ def = "gold" })[1].count == 15 and scene:get("S"):contents()[1].count == 2)
end)

test("rest and explore stop at danger", function()
  local scene = scenario("@..............", { ["@"] = { hp = 5 } })
  assert(not scene:command("explore") and scene.player.x == 2 and not scene:command("rest"))
  scene.level:spawn("goblin", { x = 5, y = 1 }, { asleep = false })
  assert(scene:command("explore") == "Not with an enemy in sight." and scene:command("rest"))
end)

test("the dump lists the defeated in right plurals, and their total", function()
  local scene = scenario("@wwO", { w = "grey_wolf", O = "ogre_mage" })
  for _, foe in ipairs({ scene:get("w", 1), scene:get("w", 2), scene:get("O") }) do
    foe:kill({ source = scene.player })
  end
  assert(scene:panel("character"):find("Defeated Foes\n2 Grey Wolves\n1 Ogre Mage\nTotal: 3 creatures defeated"))
end)

test("looking at a monster describes it", function()
  local scene = scenario("@O", { O = "ogre_mage" })
  local text = assert(scene:panel("examine", { scene:get("O") }))
  assert(text:find("four words") and text:find("Casts Hold") and text:find("keeps its distance"))
end)
