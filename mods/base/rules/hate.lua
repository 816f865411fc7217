local colours = require("rules.colours")
local trail = require("minds.trail")

--- What one monster holds against another. At 100 the two feud, and fight whatever their factions.
---@class base.hate
local hate = {}

local FEUD = 100

define.event("feud", {
  doc = "Hate has made two monsters enemies.",
  fields = { hater = { type = "handle" }, hated = { type = "handle" } },
})

--- How much one monster hates another.
---@param hater Entity Who feels it.
---@param hated Entity Whom it is felt for.
---@return number # 0 at first.
function hate.of(hater, hated)
  local hates = hater.data.hates
  return hates and hates[hated.id] or 0
end

--- Adds to that hate, and starts a feud at 100. It does nothing between enemies.
---@param hater Entity Who feels it.
---@param hated Entity Whom it is felt for.
---@param amount number A comrade's blow is 40.
function hate.add(hater, hated, amount)
  if hater == hated or hater:is_enemy(hated) then return end
  local data, total = hater.data, hate.of(hater, hated) + amount
  data.hates = data.hates or {}
  data.hates[hated.id] = total
  if total >= FEUD then
    hater:feud(hated)
    hater:narrate("{The} {turns|turn} on {other}!", { other = hated, colour = colours.notable })
    emit("feud", { hater = hater, hated = hated })
  end
end

-- A comrade is forgiven twice. Anyone else is not, and that is also what ends the peace of BEHAVE_IGNORE.
on("hurt", function(event)
  local victim, culprit = event.target, event.source
  if not (culprit and culprit.valid and culprit.kind == "monster" and victim.kind == "monster") then return end
  hate.add(victim, culprit, victim.faction == culprit.faction and 40 or FEUD)
  if not victim.is_player and victim:is_enemy(culprit) then trail.set(victim, culprit) end
end)

--- Any attempt on a peaceful monster starts a feud, even one that misses or does no damage.
---@param target Entity Who is attacked.
---@param attacker Entity Who attacks.
function hate.provoke(target, attacker)
  if target.peaceful and attacker.kind == "monster" then hate.add(target, attacker, FEUD) end
end

on("attack", function(event)
  hate.provoke(event.target, event.attacker)
end, { priority = 10 })

return hate
