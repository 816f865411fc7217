-- It shoots from afar, and backs away from an enemy who comes near. Each shot takes two turns, so it can be caught.

define.action("archer_shoot", {
  time = 2,
  params = { target = { type = "handle" } },
  check = function(self, params)
    for _, cell in ipairs(self.location:line(self, params.target)) do
      if params.target:distance_to(cell) == 0 then return end
      if not self.location:is_free(cell) then break end
    end
    return "There is no clear shot."
  end,
  perform = function(self, params)
    self:show_missile(params.target, "-")
    self:narrate("{The} shoots {other}.", { other = params.target })
    params.target:damage(math.random(1, 3), { source = self })
  end,
})

define.behaviour("archer_back_off", {
  think = function(self)
    local enemy = self:nearest({ enemy = true, within = 2 })
    if enemy and math.random() < 0.5 then return act.move_back(enemy) end
  end,
})

-- An action that is refused, such as a blocked shot, leaves the go to the next behaviour.
define.behaviour("archer_fire", {
  params = { range = { type = "integer", default = 5, min = 1, max = 20, doc = "How far it shoots." } },
  think = function(self, params)
    local enemy = self:nearest({ enemy = true, within = params.range })
    if enemy then return act.perform("archer_shoot", { target = enemy }) end
  end,
})

define.behaviour("archer_approach", {
  think = function(self)
    local enemy = self:nearest({ enemy = true })
    return enemy and act.move_towards(enemy) or act.wander()
  end,
})

define.monster("archer", {
  name = "Archer",
  glyph = "a",
  colour = "#9dc77b",
  level = 2,
  max_hp = 6,
  behaviours = { "archer_back_off", { "archer_fire", range = 5 }, "archer_approach" },
})
