--- Odd ways to move, and to move others.

local cooldown = require("specials.cooldown")

define.behaviour("erratic", {
  params = { chance = { type = "number", default = 0.4, min = 0, max = 1, doc = "How often it moves at random." } },
  think = function(_, params)
    if math.random() < params.chance then return act.wander() end
  end,
})

define.behaviour("hit_and_run", {
  params = { steps = { type = "integer", default = 2, min = 1, max = 10, doc = "How far it runs after a blow." } },
  on_hit = function(_, params, memory)
    memory.steps = params.steps
  end,
  think = function(self, _, memory)
    if (memory.steps or 0) == 0 then return end
    memory.steps = memory.steps - 1
    local enemy = self:nearest({ enemy = true })
    if enemy then return act.move_back(enemy) end
  end,
})

define.behaviour("shove", {
  params = { cells = { type = "integer", default = 1, min = 1, max = 10, doc = "How far a blow throws its victim." } },
  on_hit = function(self, params, _, event)
    local victim = event.target
    if victim.dead or victim.stationary then return end
    local dx, dy = self:direction_to(victim)
    for step = 1, params.cells do
      local cell = { x = victim.x + dx, y = victim.y + dy }
      if not self.location:is_free(cell) then return end
      if step == 1 then victim:narrate("{The} {is|are} thrown back.") end
      victim:move_to(cell)
    end
  end,
})

local WITH = { type = "string", default = "a tendril", doc = "What it catches its victim with." }

define.action("drag", {
  params = { target = { type = "handle" }, with = WITH },
  perform = function(actor, params)
    actor:show_missile(params.target, "~", actor.colour)
    actor:narrate("{The} hauls {other} in with " .. params.with .. "!", { other = params.target, colour = "#ff9a50" })
    params.target:move_to(actor.location:line(actor, params.target)[1])
  end,
})

define.behaviour("drag", {
  params = { with = WITH, every = cooldown.every(7) },
  think = function(self, params, memory)
    local enemy = cooldown.target(self, memory, 4)
    if not enemy or enemy.stationary then return end
    local level, gap = self.location, self:distance_to(enemy)
    local reach = level:line(self, enemy)
    if gap == 1 or #reach < gap or not level:is_free(reach[1]) then return end
    cooldown.start(params, memory)
    return act.perform("drag", { target = enemy, with = params.with })
  end,
})

define.status("disguised", {
  name = "Still",
  modifies = { name = "chest", plural = "chests", glyph = "=", icon = "package", colour = "#c08a48", peaceful = true },
})

on("spawn", function(event)
  if event.entity:has_tag("disguised") then event.entity:add_status("disguised") end
end)

-- For a monster with the tag "disguised".
define.behaviour("ambush", {
  think = function(self)
    if not self:has_status("disguised") then return end
    if self.hp == self.max_hp and self:distance_to(world.player) > 1 then return act.wait() end
    self:remove_status("disguised")
    self:narrate("The chest has teeth. It is {a}!", { colour = "#ff9a50" })
  end,
})
