local colours = require("rules.colours")

--- Gives an eater a status, and says what it is good for. An ailment speaks for itself.
---@param eater Entity
---@param id string
---@param turns integer
return function(eater, id, turns)
  local status = defs.get("status", id)
  eater:add_status(id, turns)
  if not status.harmful then
    eater:narrate("Its nature takes hold of {the}: " .. status.name .. ".", { colour = colours.notable })
  end
end
