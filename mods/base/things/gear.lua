-- What is worn or wielded. It works through `modifies`, on monsters as on players.

declare.field("item", "slot", { type = "string", doc = "Where it is worn. A slot holds one item." })

define.item("gear", {
  abstract = true,
  tags = { "treasure" },
  consumed = false,
  on_use = function(item, user)
    local putting_on, hp = not item.equipped, user.hp
    for _, other in ipairs(user:contents({ kind = "item" })) do
      if other.slot == item.slot then other.equipped = false end
    end
    user:give(item).equipped = putting_on
    -- Health would otherwise follow `max_hp`, and changing clothes would heal.
    user.hp = math.min(hp, user.max_hp)
    user:narrate(putting_on and "{The} {readies|ready} {other}." or "{The} {stows|stow} {other}.", { other = item })
  end,
})

define.item("weapon", { abstract = true, extends = "gear", glyph = ")", slot = "hand", tags = { add = { "weapon" } } })
define.item("launcher", { abstract = true, extends = "weapon", glyph = "}", slot = "back" })
define.item("armour", { abstract = true, extends = "gear", glyph = "[", slot = "body", tags = { add = { "armour" } } })
define.item("shield", { abstract = true, extends = "armour", slot = "arm" })
define.item("helmet", { abstract = true, extends = "armour", slot = "head" })
define.item(
  "ring",
  { abstract = true, extends = "gear", glyph = "=", slot = "finger", tags = { add = { "jewellery" } } }
)
define.item("amulet", { abstract = true, extends = "ring", glyph = '"', slot = "neck" })

local GRADE_COLOURS = { "#c4bba4", "#8fce5a", "#6eb4f0", "#c8a0ff", "#ffc86e" }
local GRADE_FREQUENCIES = { 0.7, 0.4, 0.12, 0.1, 0.1 }

--- Defines a piece whose id follows from its name, and whose colour and rarity from its grade.
---@param sort string
---@param name string
---@param level integer
---@param grade integer
---@param modifies table
---@param description string
local function gear(sort, name, level, grade, modifies, description)
  define.item((name:lower():gsub("'", ""):gsub("%W+", "_")), {
    extends = sort,
    name = name,
    proper_name = grade == #GRADE_COLOURS,
    description = description,
    colour = GRADE_COLOURS[grade],
    level = level,
    grade = grade,
    frequency = GRADE_FREQUENCIES[grade],
    modifies = modifies,
  })
end

---@param amount number
---@return table
local function plus(amount)
  return { add = amount }
end

local HOLY = { add = { "holy" } }

gear("weapon", "dagger", 0, 1, { melee_damage = "1d6", accuracy = plus(2) }, "Quick, and little else.")
gear("weapon", "staff", 0, 1, { melee_damage = "1d6", spell_power = plus(2) }, "It steadies a spell.")
gear("weapon", "short sword", 1, 1, { melee_damage = "1d8+1" }, "A soldier's first blade.")
gear("weapon", "war axe", 3, 1, { melee_damage = "2d6+1" }, "It does not parry.")
gear("weapon", "long sword", 6, 1, { melee_damage = "2d8+2" }, "Long enough to keep a ghoul polite.")
gear("weapon", "halberd", 10, 1, { melee_damage = "3d8+1" }, "An axe with ambitions.")
gear("weapon", "great sword", 14, 1, { melee_damage = "4d8+1" }, "Most of a gate, with a handle.")
gear("weapon", "temple mace", 3, 2, { melee_damage = "2d6", tags = HOLY }, "Blessed for use on the evil.")
gear("weapon", "war hammer", 7, 2, { melee_damage = "3d6+1", melee_effect = "SLAM" }, "It leaves heads ringing.")
gear("weapon", "wizard's staff", 8, 2, { melee_damage = "2d8", spell_power = plus(5) }, "It finishes your sentences.")
gear("weapon", "keen sabre", 5, 3, { melee_damage = "2d8+2", accuracy = plus(3) }, "It finds the gap by itself.")
gear("weapon", "templar's sword", 11, 3, { melee_damage = "3d8+3", tags = HOLY }, "It is warm near the evil.")
gear("weapon", "leech blade", 8, 4, { melee_damage = "3d7+1", melee_effect = "DRAIN" }, "What it takes, it shares.")
gear("weapon", "giant's cleaver", 14, 4, { melee_damage = "5d8+2", evasion = plus(-1) }, "A giant's, for onions.")
gear(
  "weapon",
  "Dawn",
  15,
  5,
  { melee_damage = "4d8+5", tags = HOLY, sight = plus(2) },
  "Forged from the first morning."
)

---@param dice string
---@param missile string
---@return table
local function shooting(dice, missile)
  return { blows = { add = { { method = "shoot", dice = dice } } }, missile = missile }
end

gear("launcher", "sling", 0, 1, shooting("1d4", "pebble"), "There is always another pebble.")
gear("launcher", "short bow", 2, 1, shooting("1d7", "arrow"), "Good for the first word in an argument.")
gear("launcher", "long bow", 6, 2, shooting("2d7", "arrow"), "Taller than its archer.")
gear("launcher", "arbalest", 11, 2, shooting("3d7", "bolt"), "It takes a crank to span.")
gear("launcher", "Heartseeker", 13, 5, shooting("4d8", "arrow"), "It was strung with a promise.")

gear("armour", "robe", 0, 1, { armour = plus(5), max_mana = plus(3) }, "Mostly pockets.")
gear("armour", "leather coat", 1, 1, { armour = plus(15) }, "Boiled hard.")
gear("armour", "mail shirt", 4, 1, { armour = plus(25) }, "Ten thousand small opinions, all the same.")
gear("armour", "scale coat", 8, 1, { armour = plus(32) }, "It rustles.")
gear("armour", "plate harness", 12, 2, { armour = plus(42), stealth = plus(-20) }, "Everyone hears you coming.")
gear("armour", "elven mail", 7, 3, { armour = plus(30), evasion = plus(2) }, "Light as a shirt.")
gear("armour", "dragon hide", 12, 4, { armour = plus(42), flags = { add = { "RESIST_FIRE" } } }, "Still warm.")
gear("armour", "Old Faithful", 14, 5, { armour = plus(50), max_hp = plus(15) }, "Nine owners, all dead of old age.")
gear("shield", "buckler", 2, 1, { evasion = plus(1) }, "A lid with a handle.")
gear("shield", "kite shield", 7, 2, { evasion = plus(2), armour = plus(3) }, "It covers you from chin to shin.")
gear("shield", "mirror shield", 12, 3, { evasion = plus(4), armour = plus(3) }, "Enemies flinch at themselves.")
gear("helmet", "iron cap", 2, 1, { armour = plus(4) }, "It doubles as a pot.")
gear("helmet", "great helm", 9, 2, { armour = plus(8), sight = plus(-1) }, "A slit is all you need.")
gear(
  "helmet",
  "crown of eyes",
  9,
  4,
  { armour = plus(6), sees_invisible = true, sight = plus(2) },
  "They blink in turn."
)

gear("ring", "ring of aim", 2, 2, { accuracy = plus(3) }, "Your hand knows where to go.")
gear("ring", "ring of true sight", 5, 2, { sees_invisible = true }, "It shows the invisible.")
gear("ring", "ring of might", 6, 3, { damage_bonus = plus(3) }, "A little too tight.")
gear("ring", "ring of speed", 12, 4, { speed = plus(3) }, "Everyone else has slowed down.")
for _, element in ipairs(require("rules.elements")) do
  local resists = { flags = { add = { "RESIST_" .. element.id:upper() } } }
  gear("ring", "ring of " .. element.id, 9, 2, resists, "It halves the harm of " .. element.noun .. ".")
end

gear("amulet", "amulet of shadows", 2, 2, { stealth = plus(40) }, "Sleepers sleep on.")
gear("amulet", "amulet of warding", 5, 3, { tags = { add = { "warded" } } }, "The evil miss more, and hurt less.")
gear("amulet", "amulet of the troll", 8, 4, { flags = { add = { "REGENERATE" } } }, "Your wounds close twice as fast.")
gear(
  "amulet",
  "Wick",
  8,
  5,
  { max_hp = plus(25), max_mana = plus(8), tags = { add = { "warded" } } },
  "It has never gone out."
)
