local combat = require("rules.combat")
local holds = require("rules.holds")
local orders = require("tasks.orders")
local ownership = require("rules.ownership")
local sight = require("rules.sight")
local words = require("screens.words")

---@param object void.Object
---@return table
local function contents(object)
  local rows = {}
  for _, resource in ipairs(defs.all("resource")) do
    for allegiance, amounts in pairs(object.holds) do
      local held, whose = amounts[resource.id], allegiance ~= object.owner and state.empires[allegiance]
      if held then
        local name = resource.name .. (whose and " of " .. whose.player.name or "")
        rows[#rows + 1] = { name, math.floor(held + 1e-6), math.floor(holds.capacity(object.class, resource.id)) }
      end
    end
  end
  return { type = "table", columns = { "Holds", "Now", "Most" }, rows = rows, empty = "It holds nothing." }
end

--- A button for each order, which says why if it cannot be given.
---@param empire void.Empire
---@param object void.Object
---@return table[]
local function buttons(empire, object)
  local id, list, barred = { object.id }, {}, {}
  ---@param label string
  ---@param command string
  ---@param why? string
  local function offer(label, command, why)
    table.insert(why and barred or list, words.button(label, command, id, why))
  end
  if object.owner == empire.index then
    for _, task in ipairs(defs.all("task")) do
      if defs.find("command", task.id) and orders.suits(object, task) then
        offer(task.name, task.id, orders.why_not(object, task))
      end
    end
    if object.order then offer("Stop", "void:stop") end
    if object.systems.drive then
      offer(object.fleet and "In fleet " .. object.fleet.id or "Join fleet", "void:join_fleet")
    end
    if object.systems.drive or object.systems.gun then
      offer("If attacked: " .. combat.DEFENCES[object.defence or "return_fire"], "void:set_defence")
    end
    offer("Hand over control", "void:hand_control")
    offer("Give", "void:give", not next(empire.met) and "You have met nobody." or nil)
  elseif object.class.controller then
    offer("Commandeer", "void:commandeer", ownership.why_not_commandeer(object, empire))
    offer("Steal", "void:steal", ownership.why_not_steal(object, empire))
  end
  return table.move(barred, 1, #barred, #list + 1, list)
end

--- The widgets that show an empire's selected object.
---@param empire void.Empire
---@return any[]
return function(empire)
  local object = empire.selected
  if not (object and sight.knows(empire, object)) then return { "Choose something in the list of orbits." } end
  local class = object.class
  ---@type (string|table)[]
  local widgets = { words.heading(object.name), { type = "text", text = class.description, colour = words.FAINT } }
  if not sight.sees(empire, object) then
    widgets[#widgets + 1] = "It is out of sight."
    return widgets
  end
  if object.owner == empire.index then widgets[#widgets + 1] = words.doing(object) end
  widgets[#widgets + 1] = { type = "row", widgets = buttons(empire, object) }
  if not class.natural then
    widgets[#widgets + 1] =
      { type = "bar", label = "Hull", value = object.health, max = class.max_health, colour = "#9dc77b" }
  end
  for name, health in pairs(object.systems) do
    if health < class.subsystem_health then
      widgets[#widgets + 1] =
        { type = "bar", label = (name:gsub("_", " ")), value = health, max = class.subsystem_health }
    end
  end
  widgets[#widgets + 1] = contents(object)
  return widgets
end
