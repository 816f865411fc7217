local enchantments = require("rules.enchantments")
local scrolls = require("rules.scrolls")
local shadows = require("rules.shadows")
local turns = require("rules.turns")

--- Health, powers and enchantment, for anyone.
---@param entity Entity
---@param widgets any[]
---@return any[]
local function add_figures(entity, widgets)
  widgets[#widgets + 1] = { type = "bar", label = "HP", value = entity.hp, max = entity.max_hp, colour = "#d8604a" }
  widgets[#widgets + 1] = ("Power %d melee, %d missile"):format(entity.melee_power, entity.missile_power)
  local status, left = enchantments.of(entity)
  if status then
    widgets[#widgets + 1] = { type = "text", text = left .. " " .. status.name, colour = status.colour }
  end
  return widgets
end

define.panel("bearer", {
  draw = function(player)
    local mode = shadows.MODES[state.mode]
    local colour = turns.is_boosted() and "#ffe040" or "#e8dcc0"
    local widgets = add_figures(player, {
      { type = "text", text = mode.sign .. " Shadows: " .. mode.name, colour = "#a8a0d8" },
      { type = "bar", label = "Candle", value = state.candle, max = settings.candle, colour = colour },
    })
    widgets[#widgets + 1] = "Floor " .. player.location.depth .. " of 8"
    if turns.is_boosted() then
      table.insert(widgets, 3, { type = "text", text = "Last-minute boost!", colour = colour })
    end
    return widgets
  end,
})

define.panel("examine", {
  place = "examine",
  draw = function(_, thing)
    if thing.id and thing.kind == "monster" then
      return add_figures(thing, { { type = "heading", text = thing.name } })
    end
  end,
})

define.panel("description", {
  title = "Description",
  place = "examine",
  keys = { ".", "5" },
  draw = function(_, thing)
    if thing.id and thing.kind == "monster" then
      return { { type = "heading", text = thing.name }, thing.description }
    end
  end,
})

define.panel("beyond", {
  title = "Look through",
  place = "examine",
  keys = { ">", "<" },
  draw = function(player, _, cell)
    local level, landing = player.location:beyond(cell)
    if not (level and player:can_see(cell)) then return end
    return {
      "Floor " .. level.depth,
      { type = "map", level = level, centre = landing, radius = player.sight, sight = player.sight },
    }
  end,
})

define.panel("scroll", {
  title = "Scroll",
  place = "screen",
  draw = function(_, scroll)
    return {
      { type = "heading", text = scrolls.name(scroll) },
      scrolls.rule(scroll) or "You will know once you use one.",
    }
  end,
})

define.panel("premise", {
  place = "start",
  draw = function()
    return {
      "The Gate stands open on the eighth floor. Reach it before your candle is out.",
      "Walk into anything to strike three ways. Walk into the open to step, and shoot ahead.",
      "Only a kill heals you. Press s for a shadow to fight beside you, but it burns the candle faster.",
    }
  end,
})

define.panel("ending", {
  place = "ending",
  draw = function(player)
    return {
      ("Floor %d, with %d candle left and %d kills."):format(player.location.depth, state.candle, state.kills or 0),
    }
  end,
})
