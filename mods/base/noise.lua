local colours = require("rules.colours")
local trail = require("minds.trail")

define.event("noise", {
  doc = "A sound has been made.",
  fields = { source = { type = "handle" }, radius = { type = "integer", doc = "The steps that it carries." } },
})

--- Sound. Other mods can `require("base:noise")`.
---@class base.noise
local noise = {}

--- Makes a sound that carries round corners and through doors, but not through walls.
--- Sleepers may wake, the nearer and the more alert the likelier, and those awake come to look.
--- It is heard once the present action is done, so the noise of a blow never warns its own target.
---@param source Entity
---@param radius integer In steps. A fight is 6, and a scream 14.
function noise.make(source, radius)
  emit("noise", { source = source, radius = radius })
end

on("noise", function(event)
  local source, radius = event.source, event.radius
  for _, hearer in ipairs(source:around({ kind = "monster", within = radius, on_foot = true, unseen = true })) do
    if hearer.asleep and math.random(255) <= 40 * (radius - hearer:distance_to(source)) - hearer.alertness / 2 then
      hearer.asleep = false
      hearer:narrate("{The} wakes at the noise.", { colour = colours.quiet })
    end
    if not (hearer.asleep or hearer.peaceful or hearer.is_player) then trail.set(hearer, source) end
  end
end, { priority = 10 })

return noise
