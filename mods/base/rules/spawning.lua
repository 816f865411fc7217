-- What happens to the monsters that a level is furnished with. Of those that a mod spawns, a unique is marked.

local classes = require("rules.classes")
local company = require("rules.company")
local marking = require("rules.marking")
local uniques = require("rules.uniques")

local UNIQUE_CHANCE = 1 / 30
local CLASS_CHANCE = 1 / 5

--- The ids of the uniques that the world has had, as there is only one of each.
state.uniques = {}

on("spawn", function(event)
  local monster = event.entity
  if monster.kind ~= "monster" then return end
  if not monster.planned then
    if monster.unique then marking.mark(monster) end
    return
  end
  if monster.unique then
    -- One that never comes by chance was put here on purpose.
    if state.uniques[monster.def.id] and monster.frequency > 0 then return monster:remove() end
    state.uniques[monster.def.id] = true
  elseif monster.uniqable and math.random() < UNIQUE_CHANCE then
    uniques.promote(monster)
  elseif #monster.classes > 0 and math.random() < CLASS_CHANCE then
    classes.apply(monster, world.rng:pick(monster.classes))
  end
  marking.mark(monster)
  company.gather(monster)
end)
