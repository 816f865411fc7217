local asking = require("commands.asking")
local combat = require("rules.combat")
local empires = require("rules.empires")
local fleets = require("rules.fleets")
local holds = require("rules.holds")
local news = require("rules.news")
local orders = require("tasks.orders")
local ownership = require("rules.ownership")
local sight = require("rules.sight")
local space = require("rules.space")

--- Defines a command on one of the player's own objects.
---@param id string
---@param command table
---@param run fun(object: void.Object, answer: any): string?
local function on_own(id, command, run)
  command.hidden, command.prompts = true, { orders.NUMBER, command.prompts }
  command.run = function(player, subject, answer)
    local object = orders.own(player, subject)
    if not object then return "That is not yours." end
    return run(object, answer)
  end
  define.command(id, command)
end

on_own("stop", { label = "Stop" }, function(object)
  object.order, object.engaged = nil, nil
end)

local DEFENCE = {
  type = "choice",
  text = "What should it do when attacked?",
  options = function()
    local list = {}
    for value, text in pairs(combat.DEFENCES) do
      list[#list + 1] = { text = text, value = value }
    end
    return list
  end,
}

on_own("set_defence", { label = "Auto-defence", prompts = DEFENCE }, function(object, defence)
  object.defence = defence
end)

local STRANGER = asking.empire("Give it to whom?", function(player, other)
  return other ~= empires.of(player).index
end)

define.command("give", {
  label = "Give",
  hidden = true,
  interrupt = true,
  prompts = { orders.NUMBER, STRANGER },
  run = function(player, subject, other)
    local object, empire = space.find(subject), empires.of(player)
    if not (object and ownership.can_give(object, empire)) then return "That is not yours." end
    ownership.give(object, empire, state.empires[other])
  end,
})

on_own("leave_fleet", { label = "Leave fleet" }, fleets.leave)

local CREW = {
  type = "choice",
  text = "Hand control to whom?",
  empty = "Nobody is aboard.",
  options = function(player, subject)
    local object, list = orders.own(player, subject), {}
    for index, empire in ipairs(state.empires) do
      for resource in pairs(object and object.holds[index] or {}) do
        list[#list + 1] =
          { text = holds.resource(resource).name, detail = empire.player.name, value = index .. " " .. resource }
      end
    end
    return list
  end,
}

on_own("hand_control", { label = "Hand over control", prompts = CREW }, function(object, answer)
  local empire, resource = answer:match("(%d+) (.*)")
  ownership.hand_control(object, math.tointeger(tonumber(empire)) --[[@as integer]], resource)
end)

for id, label in pairs({ steal = "Steal", commandeer = "Commandeer" }) do
  define.command(id, {
    label = label,
    hidden = true,
    prompts = { orders.NUMBER },
    run = function(player, subject)
      local object, empire = space.find(subject), empires.of(player)
      if not (object and sight.knows(empire, object)) then return "You know of no such object." end
      local refusal = ownership[id](object, empire)
      if not refusal then news.tell(empire.index, object.name .. " is yours.", "good") end
      return refusal
    end,
  })
end
