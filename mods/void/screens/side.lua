local empires = require("rules.empires")
local victory = require("rules.victory")
local words = require("screens.words")

define.panel("summary", {
  draw = function(player)
    local empire = empires.of(player)
    return {
      words.heading(player.name),
      {
        type = "bar",
        label = "Worlds",
        value = #empires.having(empire, "world"),
        max = victory.worlds_needed(),
        colour = player.colour,
      },
      ("%d people in %d objects"):format(empires.population(empire), #empire.objects),
    }
  end,
})

--- Whether any of an empire's objects of a role has an order.
---@param empire void.Empire
---@param role string
---@return boolean
local function is_busy(empire, role)
  for _, object in ipairs(empires.having(empire, role)) do
    if object.order then return true end
  end
  return false
end

--- The next thing for a new player to do, and the role of what does it.
---@param empire void.Empire
---@return string?, string?
local function advice(empire)
  local worlds = #empires.having(empire, "world")
  if worlds > 2 then return end
  if world.turn < 10 and not is_busy(empire, "scout") then return "Tell your scout to Explore.", "scout" end
  if not is_busy(empire, "laboratory") then return "Tell your laboratory what to Research.", "laboratory" end
  if not is_busy(empire, "yard") then
    return "Tell your shipyard what to Build: colony ships first, then frigates.", "yard"
  end
  for _, chart in
    pairs(empires.having(empire, "settler")[1] and not is_busy(empire, "settler") and empire.charted or {})
  do
    if chart.object.class.role == "world" and not chart.owner then
      return "You know of a free world. Tell your colony ship to Settle it.", "settler"
    end
  end
  return worlds == 1 and "Let time pass, while your ships and your people work."
    or "Build a refinery and an academy on each new world. To fight, tell frigates to Join fleet, and open Fleets."
end

define.panel("guide", {
  title = "Guide",
  order = 10,
  draw = function(player)
    local empire = empires.of(player)
    local text, role = advice(empire)
    local object = role and empires.having(empire, role)[1]
    return text
      and {
        text,
        object and object ~= empire.selected and words.button("Show " .. object.name, "select", { object.id }) or nil,
      }
  end,
})

define.panel("welcome", {
  title = "Void",
  place = "start",
  draw = function()
    return {
      "You have one world, a few buildings and two ships. Win by holding over half of all the worlds, or by researching Ascension and building the Beacon.",
      "Choose a star on the map to see what orbits it. Choose an object there to give it orders. The guide at the side suggests what to do next.",
    }
  end,
})
