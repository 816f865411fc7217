--- The last place where a monster saw or heard an enemy. `melee` and sounds set it, and `hunt` follows it.
---@class base.trail
local trail = {}

--- The turns after which a trail is cold. It outlasts the longest way round a friend.
local PATIENCE = 50

---@param monster Entity
---@param place Entity|Cell
function trail.set(monster, place)
  local data = monster.data
  data.trail_x, data.trail_y, data.trail_turn = place.x, place.y, world.turn
end

---@param monster Entity
---@return Cell?
function trail.of(monster)
  local data = monster.data
  if data.trail_turn and world.turn - data.trail_turn <= PATIENCE then return { x = data.trail_x, y = data.trail_y } end
end

---@param monster Entity
function trail.forget(monster)
  monster.data.trail_turn = nil
end

return trail
