-- A flag either changes fields by itself, or is asked for by a behaviour or a handler.

---@param name string
---@param description string
---@param aliases? string[] Other spellings in edit files.
---@param modifies? table
local function flag(name, description, aliases, modifies)
  define.flag(name, { description = description, aliases = aliases, modifies = modifies })
end

flag("ALIGNMENT_EVIL", "Holy weapons hurt it more.", { "EVIL" })

flag("BEHAVE_BERSERK", "It hits harder when badly hurt.", { "BERSERK", "BESERK" })
flag("BEHAVE_COWARDLY", "It runs when hurt at all.", { "COWARDLY" })
flag("BEHAVE_FLEE", "It runs when badly hurt.", { "FLEE" })
flag("BEHAVE_GREEDY", "It prefers loot to a fight.", { "GREEDY" })
flag("BEHAVE_IGNORE", "It is peaceful until attacked.", { "IGNORE" }, { peaceful = true })
flag("BEHAVE_RANGED", "It keeps its distance.", { "RANGED" })

flag("DOOR_OPEN", "It opens doors.", { "OPEN_DOOR" }, { opens_doors = true })
flag("WALL_PASS", "It walks through walls.", nil, { passes_walls = true })
flag("NEVER_MOVE", "It stays where it is.", nil, { stationary = true })
flag("INVISIBLE", "It cannot be seen.", nil, { invisible = true })
flag("POISONOUS", "Its blows may poison.")
flag("REGENERATE", "Its wounds close.")

flag("DROP_CORPSE", "It leaves a corpse.", { "CORPSES" }, { corpse = "corpse" })
flag("DROP_CASH", "It carries gold.")
flag("DROP_ITEMS_COMMON", "It may carry a common item.", { "DROP_ITEMS_POOR" })
flag("DROP_ITEMS_UNCOMMON", "It may carry a better item.", { "DROP_ITEMS_GOOD" })

for _, element in ipairs({ "air", "earth", "fire", "water" }) do
  flag("RESIST_" .. element:upper(), "It takes half damage from " .. element .. ".")
  flag("IMMUNE_" .. element:upper(), "It takes no damage from " .. element .. ".")
end
