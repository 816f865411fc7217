local toughness = mods.has("miasma") and 1.5 or 2

patch.each("monster", function(def)
  if def.type == "undead" then return { max_hp = { multiply = toughness }, flags = { add = { "RESIST_FIRE" } } } end
end)
