-- A flag either changes fields by itself, or is asked for by a behaviour or a handler.

---@param name string
---@param description string
---@param aliases? string[] Other spellings in edit files.
---@param modifies? table
local function flag(name, description, aliases, modifies)
  define.flag(name, { description = description, aliases = aliases, modifies = modifies })
end

-- In combat.lua.
flag("ALIGNMENT_EVIL", "Holy weapons hurt it more, and wards hinder it.", { "EVIL" })
flag("BEHAVE_BERSERK", "It hits harder when badly hurt.", { "BERSERK", "BESERK" })
flag("POISONOUS", "Its blows may poison.")

-- In rules/harm.lua.
flag("INVISIBLE", "Only true sight shows it, or a fresh wound.", nil, { invisible = true })
for _, element in ipairs(require("rules.elements")) do
  flag("RESIST_" .. element.id:upper(), "It takes half damage from " .. element.id .. ".")
  flag("IMMUNE_" .. element.id:upper(), "It takes no damage from " .. element.id .. ".")
end

-- In minds/.
flag("BEHAVE_COWARDLY", "It runs when hurt at all, and shoots when it can.", { "COWARDLY" })
flag("BEHAVE_FLEE", "It runs when badly hurt.", { "FLEE" })
flag("BEHAVE_GREEDY", "It prefers loot to a fight, and uses what it finds.", { "GREEDY" })
flag("BEHAVE_IGNORE", "It is peaceful until attacked.", { "IGNORE" }, { peaceful = true })
flag("BEHAVE_RANGED", "It keeps its distance.", { "RANGED" })
flag("BREED_MULTIPLY", "It multiplies.")
flag("REGENERATE", "Its wounds close.")
flag("TELEPORT", "It vanishes to a far place when badly hurt.")
flag("TELEPORT_AWAY", "It sends its enemies far away.")
flag("TELEPORT_BLINK", "It blinks out of reach.")
flag("TELEPORT_TO", "It pulls its enemies to its side.")
flag("DOOR_BASH", "It smashes doors.", nil, { opens_doors = true })
flag("DOOR_OPEN", "It opens doors.", { "OPEN_DOOR" }, { opens_doors = true })
flag("WALL_KILL", "It tears through walls.")
flag("WALL_PASS", "It walks through walls.", nil, { passes_walls = true })
flag("NEVER_MOVE", "It stays where it is.", nil, { stationary = true })

-- In rules/loot.lua and things/corpses/.
flag("DROP_CASH", "It carries gold.")
flag("DROP_CORPSE", "It leaves a corpse.", { "CORPSES" }, { corpse = "corpse" })
flag("DROP_ITEMS_COMMON", "It may carry a common item.", { "DROP_ITEMS_POOR" })
flag("DROP_ITEMS_UNCOMMON", "It may carry an uncommon item.", { "DROP_ITEMS_GOOD" })
flag("DROP_ITEMS_SUPERB", "It may carry a superb item.")
flag("DROP_ITEMS_EPIC", "It carries an epic item.")
flag("DROP_ITEMS_ARTEFACT", "It carries an artefact.")

-- In rules/pronouns.lua.
flag("GENDER_FEMALE", "She is female.")
flag("GENDER_MALE", "He is male.")

-- In rules/company.lua.
flag("GOT_ESCORT", "It has an escort.")
flag("GOT_ESCORTS", "It has several escorts.")
flag("GOT_FRIEND", "It is found with another of its kind.")
flag("GOT_FRIENDS", "It is found in packs.")
