local colours = require("rules.colours")
local offspring = require("rules.offspring")

--- What kills are worth, and the levels that they bring.
---@class base.experience
local experience = {}

state.experience = 0

--- The experience with which a level is left for the next.
---@param level integer
---@return integer
function experience.needed(level)
  return 4 * level * level * level + 12 * level
end

--- What another monster has brought is worth nothing, so that nobody farms it.
---@param monster Entity
---@return integer
function experience.worth(monster)
  if offspring.generation(monster) > 0 then return 0 end
  return monster.experience or (1 + monster.level * monster.level) * (monster.unique and 4 or 1)
end

--- Gives a player one level. Every fourth also makes them harder to hit.
---@param player Entity
function experience.advance(player)
  player:change({
    level = { add = 1 },
    evasion = { add = player.level % 4 // 3 },
  })
  player:change(defs.get("player_class", world.choices.class).gains)
end

on("death", function(event)
  local player, victim = world.player, event.victim
  if event.killer ~= player or victim == player or victim.kind ~= "monster" then return end
  state.experience = state.experience + experience.worth(victim)
  while state.experience >= experience.needed(player.level) and player.level < 50 do
    experience.advance(player)
    message("You reach level " .. player.level .. ".", colours.notable)
    player:play_sound("level_up")
  end
end, { only_players = true })

return experience
