-- Every corpse has this effect, so that a monster from any mod is worth eating without a line written for it.

local colours = require("rules.colours")
local taste = require("things.corpses.taste")

local BY_FLAG = {
  ["base:REGENERATE"] = "regenerating",
  ["base:INVISIBLE"] = "true_sight",
  ["base:BEHAVE_BERSERK"] = "mighty",
}
for _, element in ipairs(require("rules.elements")) do
  BY_FLAG["base:IMMUNE_" .. element.id:upper()] = "resist_" .. element.id
  BY_FLAG["base:RESIST_" .. element.id:upper()] = "resist_" .. element.id
end

local BY_TYPE = {
  animal = "keen",
  celestial = "blessed",
  construct = "stoneskin",
  demon = "mighty",
  dragon = "stoneskin",
  giant = "mighty",
  goblinoid = "stealthy",
  ooze = "regenerating",
  plant = "regenerating",
  undead = "warded",
}

local PRICE_BY_TYPE = { demon = "afraid", humanoid = "sick", ooze = "slowed", undead = "drained" }

--- A monster's gift is that of its first notable flag, or else its speed, or else its type.
---@param was Definition
---@return string status
---@return integer turns
local function gift(was)
  for _, flag in ipairs(was.flags) do
    if BY_FLAG[flag] then return BY_FLAG[flag], 40 + 3 * was.level end
  end
  if was.speed >= 15 then return "hasted", 8 end
  return BY_TYPE[was.type] or "nimble", 30 + 2 * was.level
end

---@param was Definition
---@return string? status
---@return integer turns
local function price(was)
  for _, flag in ipairs(was.flags) do
    if flag == "base:POISONOUS" then return "poisoned", 4 end
  end
  return PRICE_BY_TYPE[was.type], 15
end

---@param corpse Entity
---@return boolean
local function has_own_boost(corpse)
  for _, effect in ipairs(corpse.corpse_effects) do
    if effect.id == "base:boost" then return true end
  end
  return false
end

define.corpse_effect("nature", {
  on_eat = function(corpse, eater)
    local was = corpse.was
    if not (was and was.valid) or has_own_boost(corpse) then return end
    taste(eater, gift(was))
    local ailment, turns = price(was)
    if ailment then taste(eater, ailment, turns) end
  end,
  on_decay = function(corpse)
    if corpse.holder then corpse.holder:narrate("{Other} rots away.", { other = corpse, colour = colours.quiet }) end
  end,
})
