-- With the setting `stairs_follow`, enemies beside a player come along to the next level.

if not settings.stairs_follow then return end

local quest = require("dungeon.quest")

local BESIDE = { enemy = true, asleep = false, within = 1, unseen = true }

on("leave", function(event)
  state.followers = event.entity:around(BESIDE)
  state.left_on = world.turn
end, { only_players = true, priority = -10 })

on("arrive", function(event)
  local player, followers = event.entity, state.left_on == world.turn and state.followers or {}
  state.followers = nil
  for _, monster in ipairs(followers) do
    local can = monster.valid and monster.follows_stairs and not (monster.stationary or monster.held or monster.afraid)
    -- A boss yields its seal only in its own branch.
    local cell = can and not quest.is_boss(monster) and event.level:random_cell({ from = player, max_steps = 1 })
    if cell then
      monster:move_to(player)
      monster:narrate("{The} follows {other}.", { other = player })
    end
  end
end, { only_players = true })
