--- The last place where a monster saw or heard an enemy. `melee` and sounds set it, and `hunt` follows it.
---@class base.trail
local trail = {}

--- The turns after which a trail is cold. It outlasts the longest way round a friend.
local PATIENCE = 50

--- Gives a monster a place to hunt towards, in place of any that it had.
---@param monster Entity The hunter.
---@param place Entity|Cell A cell, or where an entity is now.
function trail.set(monster, place)
  local data = monster.data
  data.trail_x, data.trail_y, data.trail_turn = place.x, place.y, world.turn
end

--- The place that a monster is hunting towards.
---@param monster Entity The hunter.
---@return Cell? # Nothing if it has no trail, or one that is over 50 turns old.
function trail.of(monster)
  local data = monster.data
  if data.trail_turn and world.turn - data.trail_turn <= PATIENCE then return { x = data.trail_x, y = data.trail_y } end
end

--- Ends a monster's hunt.
---@param monster Entity The hunter.
function trail.forget(monster)
  monster.data.trail_turn = nil
end

return trail
