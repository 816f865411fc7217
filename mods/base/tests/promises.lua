-- What docs/base.md tells the player, where no other file tests it.

local combat = require("combat")
local quest = require("dungeon.quest")
local support = require("tests.support")
local uniques = require("rules.uniques")
local plain, stage = support.plain, support.stage

local GOLD, RED = "#ffc86e", "#f0604a"

test("a blow hits if d20, half the level and accuracy reach evasion", function()
  ---@param evasion integer
  ---@return integer
  local function hits(evasion)
    local dummy = plain({ evasion = evasion, max_hp = 10000 })
    local scene, count = stage("ad#@", { a = plain({ level = 6, accuracy = 2 }), d = dummy }), 0
    for _ = 1, 200 do
      count = count + (combat.strike(scene:get("a"), scene:get("d"), { dice = 0 }) and 1 or 0)
    end
    return count
  end
  assert(hits(6) == 200 and hits(7) < 200 and hits(25) > 0 and hits(26) == 0)
end)

test("a unique is marked however it came", function()
  local scene = stage("@#g..", { g = plain() })
  uniques.promote(scene:get("g"))
  assert(scene:get("g").underline == GOLD)
  assert(scene.level:spawn("warlord", { x = 5, y = 1 }).underline == GOLD)
end)

test("a monster from deeper down is marked when another calls it", function()
  local scene = stage("@#g..", { g = plain({ behaviours = { { "reinforce", calls = "ogre", count = 1 } } }) })
  scene:get("g"):damage(40)
  assert(scene.level:entities({ def = "ogre" })[1].underline == RED)
end)

test("a corpse rots in 150 turns", function()
  local scene = stage("@#g", { g = "goblin" })
  scene:get("g"):kill()
  scene:wait(149)
  assert(#scene.level:entities({ kind = "corpse" }) == 1)
  scene:wait(1)
  assert(#scene.level:entities({ kind = "corpse" }) == 0)
end)

test("a boss that dies deep in the rock still opens a way home", function()
  local scene = new_game({ seed = "1" })
  scene.player:send_to("fortress", 5)
  local level = scene.level
  local boss = level:entities({ def = "warlord" })[1]
  boss.passes_walls = true
  for _, cell in ipairs(level:cells_near(boss, 1)) do
    level:set_terrain(cell, "wall")
  end
  boss:kill()
  local portal = assert(quest.way_on(level))
  assert(level:terrain_at(portal).id == "base:portal_home" and quest.is_open("keep"))
end)
