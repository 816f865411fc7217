local combat = require("rules.combat")
local empires = require("rules.empires")
local fleets = require("rules.fleets")
local holds = require("rules.holds")
local objects = require("rules.objects")
local orders = require("tasks.orders")
local ownership = require("rules.ownership")
local sight = require("rules.sight")
local space = require("rules.space")
local ui = require("screens.ui")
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

--- What an object is worth in a race or a fight. What a stranger's technology adds is not to be seen.
---@param empire void.Empire
---@param object void.Object
---@return table?
local function figures(empire, object)
  local class = object.class
  ---@param field string
  ---@return number
  local function figure(field)
    return object.owner == empire.index and objects.figure(object, field) or class[field]
  end
  local parts = { not class.natural and ("mass %.0f"):format(object.mass) or nil }
  local drive, area = class.subsystems.drive, class.surface_area
  parts[#parts + 1] = drive and ("speed %g"):format(figure("thrust") * drive)
  parts[#parts + 1] = class.fire_power > 0
      and ("fire power %g at %g steps"):format(figure("fire_power"), class.fire_range)
    or nil
  parts[#parts + 1] = class.armour > 0 and ("armour %g"):format(figure("armour")) or nil
  parts[#parts + 1] = area > 0 and ("surface %g of %g free"):format(space.free_area(object), area) or nil
  return parts[1] and ui.aside(table.concat(parts, ", "):gsub("^%l", string.upper) .. ".")
end

--- A row for each task, with what it does or else why it cannot be ordered. Those that can come first.
---@param object void.Object
---@return table
local function tasks(object)
  local open, barred = {}, {}
  for _, task in ipairs(defs.all("task")) do
    if defs.find("command", task.id) and orders.suits(object, task) then
      local why = orders.why_not(object, task)
      table.insert(why and barred or open, {
        text = task.name,
        detail = not why and task.description or nil,
        command = task.id,
        answers = { object.id },
        disabled = why,
        selected = object.order and object.order.task == task,
      })
    end
  end
  return { type = "list", items = table.move(barred, 1, #barred, #open + 1, open) }
end

--- What can be done at once with an object of one's own.
---@param empire void.Empire
---@param object void.Object
---@return table[]
local function settings(empire, object)
  local id, list = { object.id }, {}
  if object.systems.drive then
    list[#list + 1] = object.fleet and ui.button("Leave fleet " .. object.fleet.id, "void:leave_fleet", id)
      or ui.button("Join fleet", "void:join_fleet", id)
  end
  if object.systems.drive or object.systems.gun then
    local label = "If attacked: " .. combat.DEFENCES[object.defence or "return_fire"]:lower()
    list[#list + 1] = ui.button(label, "void:set_defence", id)
  end
  list[#list + 1] = ui.button("Hand over control", "void:hand_control", id)
  list[#list + 1] = ui.button("Give", "void:give", id, not next(empire.met) and "You have met nobody." or nil)
  return list
end

--- What can be done about an object that is not one's own.
---@param empire void.Empire
---@param object void.Object
---@return table[]
local function approaches(empire, object)
  local id, list = { object.id }, {}
  if object.class.role == "world" and not sight.owner(empire, object) then
    local settler
    for _, ship in ipairs(empires.having(empire, "settler")) do
      if not (settler or ship.order or ship.unfinished) then settler = ship end
    end
    list[1] = settler and ui.button("Settle with " .. settler.name, "void:settle", { settler.id, object.id })
      or ui.button("Settle", "void:settle", {}, "You have no idle colony ship.")
  end
  if not sight.sees(empire, object) then return list end
  if combat.is_foe(empire.index, object) then
    for _, fleet in ipairs(fleets.of(empire)) do
      list[#list + 1] = ui.button("Attack with fleet " .. fleet.id, "void:fleet_attack", { fleet.id, object.id })
    end
    list[1] = list[1] or ui.button("Attack", "void:fleet_attack", {}, "You have no fleet.")
  end
  if object.class.controller then
    list[#list + 1] = ui.button("Commandeer", "void:commandeer", id, ownership.why_not_commandeer(object, empire))
    list[#list + 1] = ui.button("Steal", "void:steal", id, ownership.why_not_steal(object, empire))
  end
  if ownership.can_give(object, empire) then list[#list + 1] = ui.button("Give", "void:give", id) end
  return list
end

---@param object void.Object
---@param widgets any[]
local function add_health(object, widgets)
  local class = object.class
  if class.natural then return end
  table.insert(
    widgets,
    { type = "bar", label = "Hull", value = object.health, max = class.max_health, colour = "#9dc77b" }
  )
  for name, health in pairs(object.systems) do
    if health < class.subsystem_health then
      local label = name:gsub("_", " "):gsub("^%l", string.upper)
      table.insert(widgets, { type = "bar", label = label, value = health, max = class.subsystem_health })
    end
  end
end

--- The widgets that show an empire's selected object.
---@param empire void.Empire
---@return any[]
return function(empire)
  local object = empire.selected
  if not (object and sight.knows(empire, object) and object.class.valid) then
    return { ui.heading("Orders"), ui.aside("Choose something at a star, to see it and to give it orders.") }
  end
  local owner = state.empires[sight.owner(empire, object)]
  local whose = owner == empire and "Yours" or owner and owner.player.name .. "'s" or "Nobody's"
  local where = object.point and "at " .. object.point.name or "on its way to " .. space.bound_for(object).name
  ---@type (string|table)[]
  local widgets = { ui.heading(object.name), ui.aside(("%s, %s. %s"):format(whose, where, object.class.description)) }
  local is_seen, takes_orders = sight.sees(empire, object), owner == empire and not object.unfinished
  if is_seen then
    widgets[#widgets + 1] = figures(empire, object)
    add_health(object, widgets)
  end
  if owner == empire then
    local doing = words.doing(object):gsub("^%l", string.upper)
    local stop = (object.order or object.engaged) and ui.button("Stop", "void:stop", { object.id }) or nil
    if doing ~= "" then table.insert(widgets, ui.group("row", { doing, stop })) end
  else
    table.insert(widgets, ui.group("row", approaches(empire, object)))
  end
  if takes_orders then table.insert(widgets, tasks(object)) end
  table.insert(widgets, is_seen and contents(object) or ui.aside("It is out of sight."))
  if takes_orders then table.insert(widgets, ui.group("row", settings(empire, object))) end
  return widgets
end
