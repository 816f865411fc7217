local enchantments = require("rules.enchantments")
local scrolls = require("rules.scrolls")
local shadows = require("rules.shadows")

--- What ends a turn. A turn is one action, however long that takes.
---@class candle.turns
local turns = {}

local SHADOW_COST = 3
local BOOST_BELOW = 200

state.candle = settings.candle

--- The last-minute boost halves the time of the player's actions, and of their shadows'.
---@return boolean
function turns.is_boosted()
  return state.candle <= BOOST_BELOW
end

--- The light is only drawn: what can be seen stays the same to the last.
---@param player Entity
local function show_flame(player)
  local left = math.ceil(20 * math.min(1, state.candle / settings.candle)) / 20
  local terrain = assert(player.location:terrain_at(player))
  local colour = (terrain.glyph == "<" or terrain.glyph == ">") and terrain.colour or player.def.colour
  if player.light ~= 1.5 + 6.5 * left then
    player.light, player.flicker = 1.5 + 6.5 * left, 1 - 0.75 * left
  end
  if player.colour ~= colour then player.colour = colour end
end

---@param player Entity
local function end_players_turn(player)
  state.walked, state.walking = state.walking, nil
  scrolls.gather(player)
  if player.location:terrain_at(player).id == "candle:gate" then
    message("You set the candle on the Gate, and it swings shut.", "#ffc86e")
    play_sound("gate")
    player:win()
    return
  end
  local was_boosted = turns.is_boosted()
  state.candle = math.max(0, state.candle - 1 - SHADOW_COST * #shadows.all())
  if state.candle == 0 then
    message("The candle goes out.", "#e8806a")
    play_sound("snuff")
    player:lose()
  elseif turns.is_boosted() and not was_boosted then
    message("The flame leaps up for the last time, and you with it.", "#ffe040")
    play_sound("flare")
  end
  show_flame(player)
end

on("acted", function(event)
  local entity = event.entity
  if entity.dead then return end
  local pace, is_ours = enchantments.pass(entity), entity.faction == 0
  local is_player = entity.is_player and not entity.dead
  if state.shadows[1] then shadows.fade() end
  if is_player then end_players_turn(entity) end
  -- After the candle has burnt, so that the player and their shadows gain the boost on the same step.
  local boost = is_ours and turns.is_boosted() and 0.5 or 1
  if pace * boost ~= 1 then event.time = event.time * pace * boost end
end)

on("start", function()
  show_flame(world.player)
end)

return turns
