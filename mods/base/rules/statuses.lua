local colours = require("rules.colours")

declare.field("status", "description", { type = "string", default = "", doc = "What it does, for a player." })
declare.field("status", "harmful", { type = "boolean", default = false, doc = "It is an ailment, which cures end." })

--- An ailment is told as it starts: "The Kobold is slowed."
---@param id string
---@param description string
---@param modifies? table
local function ailment(id, description, modifies)
  define.status(id, {
    name = id:sub(1, 1):upper() .. id:sub(2),
    description = description,
    colour = colours.harm,
    harmful = true,
    modifies = modifies,
    on_start = function(entity)
      entity:narrate("{The} {is|are} " .. id .. ".", { colour = entity.is_player and colours.harm or nil })
    end,
  })
end

ailment("afraid", "Aims badly; a monster runs.", { afraid = true, accuracy = { add = -3 } })
ailment("blinded", "Sees only what is next to it.", { sight = 0, accuracy = { add = -2 } })
ailment("burdened", "Moves a little slower.", { speed = { multiply = 0.8 } })
ailment("dazed", "Aims badly.", { accuracy = { add = -4 } })
ailment("drained", "Aims and dodges worse.", { accuracy = { add = -2 }, evasion = { add = -2 } })
ailment("held", "Loses its turns.", { held = true })
ailment("poisoned", "Loses health each turn.")
ailment("sick", "Aims worse and hits softer.", { accuracy = { add = -2 }, damage_bonus = { add = -1 } })
ailment("slowed", "Moves at two thirds of its speed.", { speed = { multiply = 0.67 } })
ailment("weakened", "Hits softer.", { damage_bonus = { add = -3 } })

patch.status("poisoned", {
  colour = colours.poison,
  on_turn = function(entity)
    entity:damage(1, { cause = "poison" })
  end,
})

---@param id string
---@param name string
---@param description string
---@param modifies? table
local function boon(id, name, description, modifies)
  define.status(id, { name = name, description = description, colour = "#8fd0c0", modifies = modifies })
end

boon("blessed", "Blessed", "Hurts the evil more.", { tags = { add = { "holy" } } })
boon("hasted", "Hasted", "Moves twice as fast.", { speed = { multiply = 2 } })
boon("invisible", "Invisible", "Cannot be seen.", { flags = { add = { "INVISIBLE" } } })
boon("keen", "Keen", "Aims better and sees further.", { accuracy = { add = 4 }, sight = { add = 2 } })
boon("mighty", "Mighty", "Hits harder.", { damage_bonus = { add = 3 } })
boon("nimble", "Nimble", "Dodges better.", { evasion = { add = 3 } })
boon("regenerating", "Regenerating", "Gains health each turn.")
boon("stealthy", "Stealthy", "Wakes fewer sleepers.", { stealth = { add = 60 } })
boon("stoneskin", "Stoneskin", "Absorbs more damage.", { armour = { add = 25 } })
boon("true_sight", "True sight", "Sees the invisible.", { sees_invisible = true })
boon("warded", "Warded", "The evil miss more, and hurt less.", { tags = { add = { "warded" } } })

patch.status("regenerating", {
  on_turn = function(entity)
    entity:heal(1)
  end,
})

for _, element in ipairs(require("rules.elements")) do
  local flags = { add = { "RESIST_" .. element.id:upper() } }
  boon(
    "resist_" .. element.id,
    "Resists " .. element.id,
    "Takes half damage from " .. element.id .. ".",
    { flags = flags }
  )
end

define.status(
  "revealed",
  { name = "Revealed", description = "A wound gives it away.", modifies = { invisible = false } }
)
