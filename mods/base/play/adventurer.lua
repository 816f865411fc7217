local colours = require("rules.colours")
local hunger = require("play.hunger")

define.monster("adventurer", {
  name = "Adventurer",
  description = "That is you.",
  glyph = "@",
  colour = "#fff4dc",
  type = "humanoid",
  frequency = 0,
  faction = 0,
  max_hp = 40,
  max_mana = 3,
  melee_damage = "1d4",
  accuracy = 3,
  evasion = 11,
  opens_doors = true,
  behaviours = {},
})

--- Finds the hidden doors and traps near an entity, each by a chance.
---@param searcher Entity
---@param within integer
---@param chance number
local function search(searcher, within, chance)
  local level = searcher.location
  for _, cell in ipairs(level:secrets_near(searcher, within)) do
    if searcher:can_see(cell) and math.random() < chance then
      searcher:narrate(
        "{The} {finds|find} a hidden " .. level:secret_at(cell).name .. ".",
        { colour = colours.notable }
      )
      searcher:disturb()
      level:reveal(cell)
    end
  end
end

define.action("search", {
  perform = function(searcher)
    search(searcher, 3, 0.8)
  end,
})

--- The turns in which the player goes from nearly dead to whole.
local RECOVERY = 200

---@param player Entity
local function recover(player)
  if player.hp == player.max_hp or player:has_status("poisoned") or hunger.is_starving(player) then return end
  local pace = player:has_flag("REGENERATE") and 2 or 1
  local mended = (player.data.mended or 0) + player.max_hp % RECOVERY * pace
  player:heal(player.max_hp // RECOVERY * pace + mended // RECOVERY)
  player.data.mended = mended % RECOVERY
end

on("turn", function()
  local player = world.player
  recover(player)
  search(player, 1, 0.4)
end)

on("arrive", function(event)
  if world.turn > 0 then message("You come to " .. event.level.name .. ".") end
end, { only_players = true })
