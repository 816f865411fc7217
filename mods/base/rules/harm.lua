-- What happens to all damage, whether from a blow, a spell or a trap.

local colours = require("rules.colours")

on("damage", function(event)
  local target, element, amount = event.target, event.element, event.amount
  if amount == 0 then return end
  -- Another mod's element is resisted by nothing here.
  local name = element and element:upper() or ""
  local known = element and defs.find("flag", "base:IMMUNE_" .. name)
  if known and target:has_flag("IMMUNE_" .. name) then
    if event.source then target:narrate("{The} {is|are} unharmed.", { colour = colours.quiet }) end
    return event:cancel()
  end
  if known and target:has_flag("RESIST_" .. name) then amount = amount / 2 end
  local armour = target.kind == "monster" and target.armour or 0
  -- In floats, since a lethal math.maxinteger would wrap round.
  event.amount = math.min(math.max(1, amount * (100.0 - armour) / 100), math.maxinteger)
end)

on("hurt", function(event)
  if event.target.invisible then event.target:add_status("revealed", 4) end
end)

on("death", function(event)
  local victim, killer = event.victim, event.killer
  if killer and killer.valid and killer.is_player and killer ~= victim then
    killer:narrate("{The} {kills|kill} {other}.", { other = victim, colour = colours.notable })
  else
    victim:narrate("{The} {dies|die}.", { colour = victim.is_player and colours.harm or nil })
  end
end, { priority = 10 })
