-- What happens to the monsters that a level is furnished with. One that a mod spawns stays as it was asked for.

local classes = require("rules.classes")
local company = require("rules.company")
local uniques = require("rules.uniques")

local UNIQUE_CHANCE = 1 / 30
local CLASS_CHANCE = 1 / 5
--- A monster this many levels above its place is marked.
local OUT_OF_DEPTH = 2

--- The ids of the uniques that the world has had, as there is only one of each.
state.uniques = {}

---@param monster Entity
local function mark(monster)
  local deep = monster.level >= monster.location.difficulty + OUT_OF_DEPTH
  if monster.unique then
    monster.underline, monster.note = "#ffc86e", deep and "unique, out of depth" or "unique"
  elseif deep then
    monster.underline, monster.note = "#f0604a", "out of depth"
  end
end

on("spawn", function(event)
  local monster = event.entity
  if monster.kind ~= "monster" or not monster.planned then return end
  if monster.unique then
    -- One that never comes by chance was put here on purpose.
    if state.uniques[monster.def.id] and monster.frequency > 0 then return monster:remove() end
    state.uniques[monster.def.id] = true
  elseif monster.uniqable and math.random() < UNIQUE_CHANCE then
    uniques.promote(monster)
  elseif #monster.classes > 0 and math.random() < CLASS_CHANCE then
    classes.apply(monster, world.rng:pick(monster.classes))
  end
  mark(monster)
  company.gather(monster)
end)
