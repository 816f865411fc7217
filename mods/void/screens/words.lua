local holds = require("rules.holds")
local news = require("rules.news")
local objects = require("rules.objects")
local sight = require("rules.sight")
local ui = require("screens.ui")

--- How objects are shown, as far as an empire knows them.
---@class void.words
local words = {}

--- How far the building of an object has come, in hundredths. It is never all built while it is a frame.
---@param frame void.Object
---@return integer
local function progress(frame)
  local done, all = frame.health, frame.class.max_health
  for resource, least in pairs(frame.class.minimum) do
    done, all = done + math.min(least, holds.amount(frame, resource)), all + least
  end
  return math.min(99, math.floor(100 * math.max(0, done) / all))
end

--- What one of a player's own objects is doing.
---@param object void.Object
---@return string
function words.doing(object)
  local order = object.order
  if object.trip then return ("to %s, %s"):format(object.trip.to.name, news.counted(object.trip.left, "turn")) end
  if object.unfinished and object.class.valid then return progress(object) .. "% built" end
  local fault = objects.why_idle(object)
  if fault then return fault end
  if object.engaged then return "fighting " .. object.engaged.name end
  if not (order and order.task.valid) then return next(object.systems) and "idle" or "" end
  local subject, about = order.parameter, order.target and order.target.name
  if type(subject) == "userdata" and subject.valid and subject.kind == "technology" then
    about = ("%s, %d%%"):format(subject.vague_name, math.floor(objects.empire(object).progress[subject.id] or 0))
  end
  return order.task.name
    .. (about and ": " .. about or "")
    .. (order.waiting and ", waiting for " .. order.waiting or "")
end

--- A row that selects an object.
---@param empire void.Empire
---@param object void.Object
---@return table
function words.row(empire, object)
  local owner, class = state.empires[sight.owner(empire, object)], object.class
  if objects.is_shelved(object) then return { text = object.name, glyph = "?", detail = "its mod is not loaded" } end
  local is_seen = sight.sees(empire, object)
  local is_wreck = is_seen and object.health <= 0
  local detail = owner == empire and not is_wreck and words.doing(object)
    or owner ~= empire and owner and owner.player.name
    or ""
  if detail == "" then
    detail = (owner == empire and "your " or class.controller and "free " or "") .. class.name:lower()
  end
  if is_wreck then
    detail = detail .. ", wreck"
  elseif object.unfinished then
    detail = detail .. (owner == empire and "" or ", unfinished")
  elseif is_seen and object.health < class.max_health then
    detail = ("%s, hull %.0f%%"):format(detail:gsub("%.$", ""), 100 * object.health / class.max_health)
  end
  return {
    text = object.name,
    glyph = class.glyph,
    colour = owner and owner.player.colour or ui.FAINT,
    detail = (object.landed and class.independent and "landed, " or "") .. detail,
    command = "void:select",
    answers = { object.id },
    selected = object == empire.selected,
  }
end

return words
