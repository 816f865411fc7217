-- The races and classes that a new game offers. Define another, and it is offered too.

local SHARED = {
  name = { type = "string", doc = "What the player calls it." },
  description = { type = "string", default = "", doc = "What choosing it means." },
  modifies = { type = "changes", kind = "monster", default = {}, doc = "What it changes in a new adventurer." },
}

declare.kind("race", {
  doc = "A people that the player can be of.",
  example = 'define.race("giant", { name = "Giant", modifies = { max_hp = { add = 20 } } })',
  fields = SHARED,
})

declare.kind("player_class", {
  doc = "A class that the player can be of.",
  example = 'define.player_class("beggar", { name = "Beggar", kit = { "base:apple" } })',
  fields = {
    name = SHARED.name,
    description = SHARED.description,
    modifies = SHARED.modifies,
    gains = { type = "changes", kind = "monster", default = {}, doc = "What each new level changes." },
    kit = { type = "list", of = { type = "id", kind = "item" }, default = {}, doc = "What it starts with." },
  },
})

define.race("human", { name = "Human", description = "Bad at nothing." })
define.race("dwarf", {
  name = "Dwarf",
  description = "Hardy and hard to crush, but a poor dodger.",
  modifies = { max_hp = { add = 10 }, evasion = { add = -1 }, flags = { add = { "RESIST_EARTH" } } },
})
define.race("elf", {
  name = "Elf",
  description = "Frail, keen-eyed and magical. Sees the invisible.",
  modifies = { max_hp = { add = -6 }, max_mana = { add = 4 }, sight = { add = 1 }, sees_invisible = true },
})
define.race("halfling", {
  name = "Halfling",
  description = "Small, quiet and hard to hit.",
  modifies = { max_hp = { add = -8 }, evasion = { add = 2 }, stealth = { add = 35 } },
})

define.player_class("warrior", {
  name = "Warrior",
  description = "The most health, and the hardest blows. The simplest way to begin.",
  modifies = { damage_bonus = { add = 1 } },
  gains = { max_hp = { add = 5 } },
  kit = { "short_sword", "leather_coat" },
})
define.player_class("ranger", {
  name = "Ranger",
  description = "Shoots first, and is seldom heard coming.",
  modifies = { accuracy = { add = 2 }, evasion = { add = 1 }, stealth = { add = 25 } },
  gains = { max_hp = { add = 4 } },
  kit = { "dagger", "short_bow", "leather_coat" },
})
define.player_class("mage", {
  name = "Mage",
  description = "Bolts that never miss, while the mana lasts.",
  modifies = { max_hp = { add = -6 }, max_mana = { add = 10 }, spells = { add = { "MAGIC_MISSILE", "BLINK" } } },
  gains = { max_hp = { add = 3 }, max_mana = { add = 2 }, spell_power = { add = 1 } },
  kit = { "staff", "robe" },
})
define.player_class("priest", {
  name = "Priest",
  description = "Heals, and is the terror of the evil.",
  modifies = { max_mana = { add = 6 }, spells = { add = { "HEAL", "SCARE" } }, tags = { add = { "holy" } } },
  gains = { max_hp = { add = 4 }, max_mana = { add = 1 } },
  kit = { "short_sword", "leather_coat" },
})

on("start", function()
  local player = world.player
  local race, class = defs.get("race", world.choices.race), defs.get("player_class", world.choices.class)
  player:change(race.modifies)
  player:change(class.modifies)
  player.name = race.name .. " " .. class.name
  if settings.starting_potions > 0 then player:give("healing_potion", { count = settings.starting_potions }) end
  player:give("ration", { count = 2 })
  for _, id in ipairs(class.kit) do
    local item = assert(player:give(id))
    if item.slot then item.equipped = true end
  end
end)
