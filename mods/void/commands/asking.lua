local empires = require("rules.empires")

--- Prompts that several commands share.
---@class void.asking
local asking = {}

--- An object, a fleet or an alliance is given by its number, which a button supplies.
asking.NUMBER = { type = "number", text = "Which one?", min = 1 }

--- Asks for one of the empires that the player has met, or their own.
---@param text string
---@param suits fun(player: Entity, other: integer, first: any): any
---@return Prompt
function asking.empire(text, suits)
  ---@param player Entity
  ---@param first any
  ---@return Option[]
  local function options(player, first)
    local own, list = empires.of(player), {}
    for index, other in ipairs(state.empires) do
      if suits(player, index, first) and (own.met[index] or own == other) then
        list[#list + 1] = { text = other.player.name, colour = other.player.colour, value = index }
      end
    end
    return list
  end
  return { type = "choice", text = text, options = options, empty = "You have met nobody for that." }
end

return asking
