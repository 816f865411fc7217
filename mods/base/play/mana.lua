local combat = require("combat")

--- What a player's spells draw on. It is kept as what is missing, so a new level or a robe raises it at once.
---@class base.mana
local mana = {}

--- The turns in which it all comes back.
local RECOVERY = 70

---@param caster Entity
---@return integer
function mana.of(caster)
  return math.max(0, caster.max_mana - math.ceil(caster.data.mana_spent or 0))
end

---@param caster Entity
---@param amount number Less than 0 spends it.
function mana.gain(caster, amount)
  caster.data.mana_spent = math.max(0, (caster.data.mana_spent or 0) - amount)
end

define.action("invoke", {
  params = { spell = { type = "id", kind = "spell" }, target = { type = "handle", optional = true } },
  check = function(caster, params)
    local spell = defs.get("spell", params.spell)
    if mana.of(caster) < spell.cost then return "You have too little mana." end
    if spell.aimed and not params.target then return "That spell needs a target in sight." end
  end,
  perform = function(caster, params)
    local spell = defs.get("spell", params.spell)
    mana.gain(caster, -spell.cost)
    if spell.aimed then combat.disturb(caster, params.target) end
    caster:play_sound("spell")
    spell.cast(caster, params.target or caster)
  end,
})

on("turn", function()
  local player = world.player
  if player.data.mana_spent then mana.gain(player, player.max_mana / RECOVERY) end
end)

return mana
