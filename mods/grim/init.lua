-- A rebalance of every undead monster, in mods that this one has never heard of.

-- The miasma example makes the dead dangerous enough, so with it they gain less.
local toughness = mods.has("miasma") and 1.25 or settings.toughness

-- This runs once for each monster, after `extends`. So a child of the skeleton is made tougher once, and not twice.
patch.each("monster", function(def)
  if def.type ~= "undead" then return end
  return {
    max_hp = { multiply = toughness },
    flags = { add = { "base:RESIST_WATER" }, remove = { "base:BEHAVE_FLEE" } },
  }
end)
