local objects = require("rules.objects")
local sight = require("rules.sight")

--- How objects are shown, as far as an empire knows them.
---@class void.words
local words = {}

words.FAINT = "#a6967e"

--- What one of a player's own objects is doing.
---@param object void.Object
---@return string
function words.doing(object)
  local order = object.order
  if object.trip then return ("to %s, %d ticks"):format(object.trip.to.name, object.trip.left) end
  if object.unfinished then return "being built" end
  if object.engaged then return "fighting " .. object.engaged.name end
  if not order then return next(object.systems) and (objects.why_idle(object) or "idle") or "" end
  local about = order.target and order.target.name
    or type(order.parameter) == "userdata" and order.parameter.kind == "technology" and order.parameter.vague_name
  return order.task.name
    .. (about and ": " .. about or "")
    .. (order.waiting and ", waiting for " .. order.waiting or "")
end

--- A row that selects an object.
---@param empire void.Empire
---@param object void.Object
---@return table
function words.row(empire, object)
  local owner = state.empires[sight.owner(empire, object) or 0]
  local detail = object.owner == empire.index and words.doing(object) or owner and owner.player.name or ""
  if detail == "" then detail = object.class.name end
  return {
    text = object.name,
    glyph = object.class.glyph,
    colour = owner and owner.player.colour or words.FAINT,
    detail = (object.landed and object.class.independent and "landed, " or "") .. detail,
    command = "void:select",
    answers = { object.id },
    selected = object == empire.selected,
  }
end

---@param text string
---@return table
function words.heading(text)
  return { type = "heading", text = text }
end

---@param label string
---@param command string
---@param answers any[]
---@param disabled? string
---@return table
function words.button(label, command, answers, disabled)
  return { type = "button", label = label, command = command, answers = answers, disabled = disabled }
end

return words
