--- The line under a monster that warns the player of it.
---@class base.marking
local marking = {}

--- A monster this many levels above its place is marked.
local OUT_OF_DEPTH = 2
local DEEP = "out of depth"

--- Marks a unique in gold, and an enemy from deeper down in red.
---@param monster Entity
function marking.mark(monster)
  local level = monster.location
  local deep = level and monster.faction ~= 0 and monster.level >= level.difficulty + OUT_OF_DEPTH
  if monster.unique then
    monster.underline, monster.note = "#ffc86e", deep and "unique, " .. DEEP or "unique"
  elseif deep then
    monster.underline, monster.note = "#f0604a", DEEP
  end
end

return marking
