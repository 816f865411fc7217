local empires = require("rules.empires")
local holds = require("rules.holds")
local news = require("rules.news")
local objects = require("rules.objects")

--- The ways in which an object changes hands. Each gives the reason if it cannot be done.
---@class void.ownership
local ownership = {}

--- The turns for which a gift waits for its new owner's crew.
local GRACE = 30

--- Makes an empire the owner, through the class's own controlling resource or else its most numerous aboard.
---@param object void.Object
---@param empire void.Empire
local function seize(object, empire)
  news.tell(object.owner, object.name .. " has been taken by " .. empire.player.name .. "!", "bad")
  objects.hand_to(object, empire.index)
  local crew, most = object.holds[empire.index], 0
  for resource, amount in pairs(crew[object.class.controller] and {} or crew) do
    if amount > most then
      object.controller, most = resource, amount
    end
  end
  if not object.unfinished then objects.commission(object) end
end

---@param object void.Object
---@param empire void.Empire
---@return string?
local function why_not_take(object, empire)
  if object.owner == empire.index then return "It is yours." end
  if not object.class.controller then return "It cannot be controlled." end
  if not object.holds[empire.index] then return "Nobody of yours is aboard." end
end

---@param object void.Object
---@param empire void.Empire
---@return string?
function ownership.why_not_steal(object, empire)
  return why_not_take(object, empire)
    or not object.owner and "It has no owner to steal it from."
    or object.holds[object.owner] and "Somebody of its owner's is aboard."
    or nil
end

---@param object void.Object
---@param empire void.Empire
---@return string?
function ownership.steal(object, empire)
  return ownership.why_not_steal(object, empire) or seize(object, empire)
end

---@param object void.Object
---@param empire void.Empire
---@return string?
function ownership.why_not_commandeer(object, empire)
  local _, ours = holds.people(object, empire.index)
  local _, theirs = holds.people(object, object.owner)
  return why_not_take(object, empire)
    or not empires.understands(empire, object.class) and "You do not understand it."
    or ours <= theirs and "Your people aboard must have more intelligence in all than its owner's."
    or nil
end

---@param object void.Object
---@param empire void.Empire
---@return string?
function ownership.commandeer(object, empire)
  return ownership.why_not_commandeer(object, empire) or seize(object, empire)
end

--- An empire can give what it owns, and what it has taken its own crew out of.
---@param object void.Object
---@param empire void.Empire
---@return boolean
function ownership.can_give(object, empire)
  return (object.owner or object.left_by) == empire.index
end

--- The new owner keeps it for a while with no crew, though it decays meanwhile.
---@param object void.Object
---@param giver void.Empire
---@param empire void.Empire
function ownership.give(object, giver, empire)
  news.tell(giver.index, "You have given " .. object.name .. " to " .. empire.player.name .. ".")
  news.tell(empire.index, giver.player.name .. " has given you " .. object.name .. ".", "good")
  objects.hand_to(object, empire.index)
  object.awaiting = world.turn + GRACE
end

--- Hands control to any of the people aboard, whoever's they are.
---@param object void.Object
---@param empire integer
---@param resource string
function ownership.hand_control(object, empire, resource)
  if empire ~= object.owner then
    news.tell(empire, objects.empire(object).player.name .. " has handed you control of " .. object.name .. ".", "good")
    objects.hand_to(object, empire)
  end
  object.remote, object.calm, object.controller = nil, false, resource ~= object.class.controller and resource or nil
end

return ownership
