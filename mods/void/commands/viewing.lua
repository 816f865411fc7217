local asking = require("commands.asking")
local empires = require("rules.empires")
local orders = require("tasks.orders")
local sight = require("rules.sight")
local space = require("rules.space")

--- Commands that only change what a person is looking at, or let them wait.
---@class void.viewing
local viewing = {}

---@param player Entity
---@param id integer
---@return string?
local function pick(player, id)
  local object, empire = space.find(id), empires.of(player)
  if not (object and sight.knows(empire, object)) then return "You know of no such object." end
  empire.selected, empire.viewing = object, space.bound_for(object)
end

---@param player Entity
---@param id integer
---@return string?
local function view(player, id)
  local empire = empires.of(player)
  if not empire.points[id] then return "You know of no such star." end
  empire.viewing = state.points[id]
end

define.command("select", { label = "Select", hidden = true, interrupt = true, prompts = { orders.NUMBER }, run = pick })
define.command("view", { label = "View", hidden = true, interrupt = true, prompts = { orders.NUMBER }, run = view })

-- These two reach every star and every order by keys alone, as a terminal needs.
local STAR = asking.star("Look at which star?")

define.command("choose_star", { label = "Stars", keys = { "s" }, interrupt = true, prompts = { STAR }, run = view })

local OBJECT = {
  type = "choice",
  text = "Which object?",
  empty = "You know of nothing at this star.",
  options = function(player)
    local empire = empires.of(player)
    local here = assert(empire.viewing)
    local known = sight.known(empire, here)
    for _, ship in ipairs(empire.objects) do
      if ship.trip then known[#known + 1] = ship end
    end
    return orders.options(empire, known, here)
  end,
}

define.command("choose_object", {
  label = "Orders",
  keys = { "o" },
  interrupt = true,
  prompts = { OBJECT },
  run = pick,
  opens = "orders",
})

define.command("next_idle", {
  label = "Next idle",
  keys = { "n" },
  interrupt = true,
  run = function(player)
    local empire = empires.of(player)
    local idle = empires.idle(empire)
    local chosen = idle[1]
    for index, object in ipairs(idle) do
      if object == empire.selected then chosen = idle[index % #idle + 1] end
    end
    if not chosen then return "Everything has its orders." end
    empire.selected, empire.viewing = chosen, space.bound_for(chosen)
  end,
})

--- On these clocks, time passes as soon as a lone player has had their turn.
local CAN_SKIP = { simultaneous = true, simultaneous_timeout = true, sequential = true, sequential_interrupts = true }

---@return boolean
function viewing.can_skip()
  return CAN_SKIP[world.clock] == true
end

define.command("wait_for_news", {
  label = "Wait for news",
  keys = { "w" },
  repeats = true,
  run = function()
    return viewing.can_skip() and act.wait() or "On this clock, time cannot be hurried that way."
  end,
})

return viewing
