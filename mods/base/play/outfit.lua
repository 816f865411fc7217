local experience = require("play.experience")

--- Makes a new adventurer one who has come this far, for the arena.
---@param player Entity
---@param level integer
---@param gear Entity[]
return function(player, level, gear)
  for _ = player.level + 1, level do
    experience.advance(player)
  end
  state.experience = experience.needed(player.level - 1)
  for _, item in ipairs(gear) do
    if item.slot or item:has_tag("book") then item.on_use(item, player) end
  end
  player:heal(player.max_hp)
end
