define.monster("adventurer", {
  name = "Adventurer",
  glyph = "@",
  colour = "#fff4dc",
  type = "humanoid",
  frequency = 0,
  faction = 0,
  max_hp = 40,
  melee_damage = "1d6+1",
  accuracy = 4,
  evasion = 11,
  opens_doors = true,
  behaviours = {},
})

state.experience = 0

on("start", function()
  if settings.starting_potions > 0 then world.player:give("healing_potion", { count = settings.starting_potions }) end
end)

on("death", function(event)
  local player = world.player
  if event.killer ~= player or event.victim == player or event.victim.kind ~= "monster" then return end
  state.experience = state.experience + event.victim.level
  if state.experience >= 6 * player.level * (player.level + 1) then
    player.level = player.level + 1
    player.max_hp = player.def.max_hp + 5 * (player.level - 1)
    player.accuracy = player.def.accuracy + player.level - 1
    message("You reach level " .. player.level .. ".", "#ffc86e")
  end
end)

--- Finds the hidden doors and traps near an entity, each by a chance.
---@param searcher Entity
---@param within integer
---@param chance number
local function search(searcher, within, chance)
  local level = searcher.location
  for _, cell in ipairs(level:cells_near(searcher, within)) do
    local secret = level:secret_at(cell)
    if secret and searcher:can_see(cell) and math.random() < chance then
      level:reveal(cell)
      searcher:narrate("{The} {finds|find} a hidden " .. secret.name .. ".", { colour = "#ffc86e" })
    end
  end
end

define.action("search", {
  perform = function(searcher)
    search(searcher, 3, 0.8)
  end,
})

on("turn", function(event)
  local player = world.player
  if event.turn % 5 == 0 and not player:has_status("poisoned") then player:heal(1) end
  search(player, 1, 0.4)
end)

on("arrive", function(event)
  if event.entity.is_player and world.turn > 0 then message("You come to " .. event.level.name .. ".") end
end)
