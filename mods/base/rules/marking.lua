--- The line under a monster that warns the player of it.
---@class base.marking
local marking = {}

--- A monster this many levels above its place is marked.
local OUT_OF_DEPTH = 2
local GOLD, RED = "#ffc86e", "#f0604a"
local DEEP = "out of depth"

--- Marks a unique in gold, and an enemy from deeper down in red, unless a mod has set or cleared the mark.
---@param monster Entity
function marking.mark(monster)
  local level = monster.location
  local deep = level and monster.faction ~= 0 and monster.level >= level.difficulty + OUT_OF_DEPTH
  if not (monster.unique or deep) then return end
  -- It may have been promoted since it was marked.
  if monster.underline == RED and monster.note == DEEP then
    monster.underline, monster.note = nil, nil
  end
  monster:set_default("underline", monster.unique and GOLD or RED)
  monster:set_default("note", not monster.unique and DEEP or deep and "unique, " .. DEEP or "unique")
end

return marking
