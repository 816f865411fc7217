local colours = require("rules.colours")
local trail = require("minds.trail")

local LOUDEST = 10000

define.event("noise", {
  doc = "`noise.make` has been called. To learn of every noise, handle `hear`.",
  fields = { source = { type = "handle" }, radius = { type = "integer", doc = "The steps that it carries." } },
})

--- What monsters hear. Other mods can `require("base:noise")`.
---@class base.noise
local noise = {}

--- Makes a noise that carries round corners and through doors, but not through walls.
--- Sleepers may wake, the nearer and the more alert the likelier, and those awake come to look.
--- It is heard once the present action is done, so the noise of a blow never warns its own target.
---@param source Entity Who makes it. For a noise on a cell, use `level:make_noise`.
---@param radius integer In steps. A fight is 6, and a scream 14.
function noise.make(source, radius)
  emit("noise", { source = source, radius = radius })
end

on("noise", function(event)
  if event.radius >= 0 then event.source:make_noise(math.min(event.radius, LOUDEST)) end
end, { priority = 10 })

on("hear", function(event)
  local hearer = event.entity
  if hearer.asleep and math.random(255) <= 40 * (event.radius - event.steps) - hearer.alertness / 2 then
    hearer.asleep = false
    hearer:narrate("{The} wakes at the noise.", { colour = colours.quiet })
  end
  if not (hearer.asleep or hearer.peaceful or hearer.is_player) then trail.set(hearer, event.cell) end
end, { priority = 10 })

return noise
