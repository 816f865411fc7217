local colours = require("rules.colours")
local teleport = require("rules.teleport")

declare.kind("blow_effect", {
  doc = "What a blow does besides its damage.",
  example = 'define.blow_effect("SCALD", { verb = "scalds", element = "fire", status = "dazed" })',
  fields = {
    verb = { type = "string", default = "hits", doc = "How a melee blow is told, if it has no verb of its own." },
    element = { type = "string", optional = true, doc = "The element of its damage." },
    status = { type = "id", kind = "status", optional = true, doc = "A status that it may give." },
    chance = { type = "number", default = 0.25, min = 0, max = 1, doc = "How often it gives that status." },
    turns = { type = "integer", default = 2, min = 1, doc = "How long that status lasts." },
    on_hit = {
      type = "function",
      optional = true,
      params = { attacker = { type = "handle" }, target = { type = "handle" }, damage = { type = "integer" } },
      doc = "Runs when the blow has landed, with the health that it took.",
    },
  },
})

define.blow_effect("HURT", {})
define.blow_effect("BITE", { verb = "bites" })
define.blow_effect("SLAM", { verb = "slams", status = "dazed", turns = 3 })
define.blow_effect("POISON", { verb = "stings", status = "poisoned", chance = 0.5, turns = 4 })
define.blow_effect("HOLD", { verb = "grips", status = "held" })
define.blow_effect("FEAR", { verb = "menaces", status = "afraid", turns = 6 })
define.blow_effect("SLOW", { verb = "numbs", status = "slowed", turns = 6 })
define.blow_effect("WEAKEN", { verb = "saps", status = "weakened", turns = 15 })
define.blow_effect("BLIND", { verb = "dazzles", status = "blinded", turns = 5 })

for _, element in ipairs(require("rules.elements")) do
  define.blow_effect(element.id:upper(), { verb = element.verb, element = element.id })
end

define.blow_effect("DRAIN", {
  verb = "drains",
  status = "drained",
  turns = 20,
  on_hit = function(attacker, _, damage)
    attacker:heal(damage / 2)
  end,
})

-- The thief keeps what it takes, so killing it gets the gold back.
define.blow_effect("STEAL", {
  verb = "jostles",
  on_hit = function(thief, victim)
    local purse = victim:contents({ def = "gold" })[1]
    if not purse then return end
    local taken = math.min(purse.count, 5 + 5 * thief.level)
    if taken == purse.count then
      purse:remove()
    else
      purse.count = purse.count - taken
    end
    thief:give("gold", { count = taken })
    thief:narrate("{The} {steals|steal} " .. taken .. " gold from {other}!", { other = victim, colour = colours.harm })
    if not thief.is_player then teleport.blink(thief) end
  end,
})
