declare.kind("class", {
  doc = "A trade that makes one monster in several tougher than its kin, and is added to its name.",
  example = 'define.class("Veteran", { health = 2, accuracy = 1, flags = { "BEHAVE_BERSERK" } })',
  fields = {
    plural = { type = "string", optional = true, doc = "By default, the English plural of its name." },
    health = { type = "number", default = 1.2, min = 0.1, doc = "Its health is multiplied by this." },
    accuracy = { type = "integer", default = 0, doc = "Added to its accuracy." },
    evasion = { type = "integer", default = 0, doc = "Added to its evasion." },
    armour = { type = "integer", default = 0, min = 0, doc = "Added to its armour." },
    damage_bonus = { type = "integer", default = 0, doc = "Added to its damage." },
    flags = { type = "list", of = { type = "id", kind = "flag" }, default = {}, doc = "Added to its flags." },
    spells = { type = "list", of = { type = "id", kind = "spell" }, default = {}, doc = "Added to its spells." },
    shoots = { type = "dice", optional = true, doc = "The damage of a missile that it gains." },
  },
})

define.class("Fighter", { health = 1.4, accuracy = 1, armour = 5 })
define.class("Bruiser", { health = 1.6 })
define.class("Basher", { damage_bonus = 1, flags = { "DOOR_BASH" } })
define.class("Berserker", { damage_bonus = 1, evasion = -1, flags = { "BEHAVE_BERSERK" } })
define.class("Commando", { accuracy = 2, evasion = 1 })
define.class("Archer", { health = 1, accuracy = 2, shoots = "1d4", flags = { "BEHAVE_RANGED" } })
define.class("Lurker", { health = 1, evasion = 3 })
define.class("Thief", { health = 1, evasion = 2, flags = { "BEHAVE_GREEDY", "DROP_CASH" } })
define.class("Mage", { health = 1, spells = { "MAGIC_MISSILE", "BLINK" } })
define.class("Shaman", { health = 1, spells = { "SLOW", "HASTE" } })
define.class("Priest", { spells = { "HEAL", "SCARE" } })
define.class("Matron", { health = 1.5, spells = { "HOLD", "HEAL" }, flags = { "GENDER_FEMALE" } })

--- Trades that make a monster tougher than its kin. `define.class` adds one.
---@class base.classes
local classes = {}

--- Makes a Goblin a Goblin Fighter. Each level of its `class_bonus` adds a tenth to its health and 1 to its accuracy.
---@param monster Entity Who takes up the trade.
---@param id string The full id of a class.
function classes.apply(monster, id)
  local class, levels = defs.get("class", id), monster.class_bonus
  local title = class.id:match(":(.*)")
  monster:change({
    name = monster.name .. " " .. title,
    plural = monster.name .. " " .. (class.plural or english.plural(title)),
    level = { add = levels },
    max_hp = { multiply = class.health * (10 + levels) / 10 },
    accuracy = { add = class.accuracy + levels },
    evasion = { add = class.evasion },
    armour = { add = class.armour },
    damage_bonus = { add = class.damage_bonus },
    flags = { add = class.flags },
    spells = { add = class.spells },
    blows = class.shoots and { add = { { method = "shoot", dice = class.shoots } } },
  })
end

return classes
