local colours = require("rules.colours")
local marking = require("rules.marking")

--- Named champions: how one is made, and what its death does to those who see it.
---@class base.uniques
local uniques = {}

local STARTS = { "Br", "Dr", "G", "Gr", "K", "M", "Sk", "Sn", "Th", "V", "Y", "Z" }
local MIDDLES = { "a", "e", "i", "o", "u", "ai", "ou", "ora", "ulu", "ibbe" }
local ENDS = { "ck", "g", "k", "m", "nt", "rg", "sh", "t", "th", "x", "z" }

--- Each epithet is true of its bearer.
local EPITHETS = {
  { "the Vast", { max_hp = { multiply = 1.4 } } },
  { "the Quick", { speed = { add = 4 } } },
  { "the Cruel", { damage_bonus = { add = 3 } } },
  { "the Slippery", { evasion = { add = 4 } } },
  { "the Thick-Hided", { armour = { add = 20 } } },
  { "the Foul", { flags = { add = { "POISONOUS" } } } },
  { "the Undying", { flags = { add = { "REGENERATE" } } } },
  { "the Mad", { flags = { add = { "BEHAVE_BERSERK" } } } },
  { "the Flickering", { flags = { add = { "TELEPORT_BLINK" } } } },
}

local ROUT_TURNS = 10

--- Makes a monster a named unique: tougher, never fleeing, with an escort and something worth taking.
---@param monster Entity Its escort comes with `company.gather`.
function uniques.promote(monster)
  local rng, kind = world.rng, monster:a_name()
  local epithet = rng:pick(EPITHETS)
  monster:change({
    name = rng:pick(STARTS) .. rng:pick(MIDDLES) .. rng:pick(ENDS) .. " " .. epithet[1],
    description = "A champion, and once " .. kind .. " like any other. " .. monster.description,
    proper_name = true,
    unique = true,
    level = { add = 1 },
    max_hp = { multiply = 1.8 },
    accuracy = { add = 2 },
    flags = {
      remove = { "BEHAVE_FLEE", "BEHAVE_COWARDLY" },
      add = { "GOT_ESCORT", "DROP_CASH", "DROP_ITEMS_SUPERB" },
    },
  })
  monster:change(epithet[2])
  marking.mark(monster)
end

on("death", function(event)
  local champion = event.victim
  if champion.kind ~= "monster" or not champion.unique then return end
  for _, witness in ipairs(champion:around({ kind = "monster", enemy = false, asleep = false, unseen = true })) do
    if witness.sentient and not witness.unique and not witness.is_player and witness:can_see(champion) then
      witness:narrate("{The} sees {other} fall, and loses heart!", { other = champion, colour = colours.notable })
      witness:add_status("routed", ROUT_TURNS)
    end
  end
end)

define.status("routed", {
  name = "Routed",
  description = "It has seen its champion die, and runs.",
  colour = colours.harm,
  modifies = { afraid = true },
})

return uniques
