local colours = require("rules.colours")
local pronouns = require("rules.pronouns")

--- Monsters fight harder against whoever carries one of their dead.
---@class base.grudge
local grudge = {}

local BONUS = 2
local CORPSES = { kind = "corpse" }

---@param avenger Entity
---@param carrier Entity
local function say_why(avenger, carrier)
  local words = avenger.sentient and '{The} cries, "That is one of ours you are carrying!"'
    or "{The} smells " .. pronouns.of(avenger).their .. " dead kin on {other}, and goes wild."
  avenger:narrate(words, { other = carrier, colour = colours.notable })
end

--- What an attacker adds to its roll to hit and to its damage. The first time, it says why. The undead do not care.
---@param attacker Entity
---@param target Entity
---@return integer
function grudge.bonus(attacker, target)
  for _, corpse in ipairs(target:contents(CORPSES)) do
    if corpse.was == attacker.def and attacker.type ~= "undead" then
      if not attacker.data.aggrieved then say_why(attacker, target) end
      attacker.data.aggrieved = true
      return BONUS
    end
  end
  return 0
end

return grudge
