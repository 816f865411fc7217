local colours = require("rules.colours")
local noise = require("noise")

define.terrain("broken_door", { name = "broken door", glyph = "'", colour = "#8a6a40" })

-- DOOR_BASH opens doors as any monster does, and leaves nothing to close.
on("open", function(event)
  local actor = event.actor
  if not event.cell or not actor:has_flag("DOOR_BASH") then return end
  actor.location:set_terrain(event.cell, "broken_door")
  actor:narrate("{The} {smashes|smash} the door to pieces!", { colour = colours.notable })
  noise.make(actor, 8)
end)

define.action("tunnel", {
  params = { x = { type = "integer" }, y = { type = "integer" } },
  check = function(digger, cell)
    local level = digger.location
    local inside = cell.x > 1 and cell.y > 1 and cell.x < level.width and cell.y < level.height
    local terrain = inside and level:terrain_at(cell)
    if not (terrain and terrain.solid and terrain.opaque) or level:lock_at(cell) then return "That cannot be dug." end
  end,
  perform = function(digger, cell)
    digger.location:set_terrain(cell, "rubble")
    digger:narrate("{The} {tears|tear} through the wall!", { colour = colours.notable })
  end,
})

-- It feels footsteps through the rock, and takes the straight way to them.
define.behaviour("tunnel", {
  needs_flag = "WALL_KILL",
  params = { range = { type = "integer", default = 6, min = 1, max = 20, doc = "How far off it feels an enemy." } },
  think = function(self, params)
    local enemy = self:nearest({ enemy = true, within = params.range, unseen = true })
    if not enemy then return end
    local dx, dy = self:direction_to(enemy)
    local ahead = { x = self.x + dx, y = self.y + dy }
    return self.location:is_free(ahead) and act.move(dx, dy) or act.perform("tunnel", ahead)
  end,
})
