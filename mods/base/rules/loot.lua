local offspring = require("rules.offspring")
local treasure = require("things.treasure")

--- For each grade, its flag and the chance of such an item.
local DROPS = {
  { "DROP_ITEMS_COMMON", 0.3 },
  { "DROP_ITEMS_UNCOMMON", 0.3 },
  { "DROP_ITEMS_SUPERB", 0.5 },
  { "DROP_ITEMS_EPIC", 1 },
  { "DROP_ITEMS_ARTEFACT", 1 },
}

-- What a victim holds falls after these handlers, so its loot is only given to it here.
on("death", function(event)
  local victim = event.victim
  -- Or whatever breeds would be a mint.
  if victim.kind ~= "monster" or offspring.generation(victim) > 0 then return end
  if victim:has_flag("DROP_CASH") then treasure.give_gold(victim, victim.level) end
  for grade, drop in ipairs(DROPS) do
    if victim:has_flag(drop[1]) and math.random() < drop[2] then treasure.give(victim, grade, victim.level) end
  end
end)
