local empires = require("rules.empires")

--- Prompts that several commands share.
---@class void.asking
local asking = {}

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
      if other.player.outcome == "playing" and (own.met[index] or own == other) and suits(player, index, first) then
        list[#list + 1] = { text = other.player.name, colour = other.player.colour, value = index }
      end
    end
    return list
  end
  return { type = "choice", text = text, options = options, empty = "You have met nobody for that." }
end

--- Asks for one of the points that the player knows.
---@param text string
---@return Prompt
function asking.star(text)
  ---@param player Entity
  ---@return Option[]
  local function options(player)
    local empire, list = empires.of(player), {}
    for _, point in ipairs(state.points) do
      local detail = empire.points[point.id] == "scanned" and "unvisited" or nil
      if empire.points[point.id] then list[#list + 1] = { text = point.name, detail = detail, value = point.id } end
    end
    return list
  end
  return { type = "choice", text = text, options = options }
end

return asking
