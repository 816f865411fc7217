-- It fights in two phases: slow blows that can be dodged, and then a rage.

define.mark("boss_shadow", { name = "a falling shadow", colour = "#e04030", dangerous = true })
define.status("boss_rage", { name = "Enraged", modifies = { speed = { multiply = 1.5 } } })

-- An action with a wind-up lands later, so the player has time to step off the mark.
define.action("boss_slam", {
  wind_up = 1,
  params = { target = { type = "handle" } },
  on_wind_up = function(self, params)
    self:narrate("{The} raises a fist over {other}!", { other = params.target })
    self.location:mark(params.target, "boss_shadow", { owner = self, turns = 1 })
  end,
  perform = function(self)
    self:narrate("{The} slams the ground.")
    for _, cell in ipairs(self.location:marked("boss_shadow", { owner = self })) do
      local victim = self.location:entities_at(cell, { kind = "monster" })[1]
      if victim then victim:damage(8, { source = self }) end
    end
  end,
})

-- A script reads from top to bottom. It waits at each `perform`, and goes on from there at the next go.
define.behaviour("boss_phases", {
  needs_in_sight = { enemy = true },
  script = function(self)
    while self.hp > self.max_hp / 2 do
      local enemy = self:nearest({ enemy = true, within = 2 })
      perform(enemy and act.perform("boss_slam", { target = enemy })) -- With no action, the next behaviour decides.
      perform() -- It rests from slamming for a go.
    end

    self:narrate("{The} flies into a rage!")
    self:add_status("boss_rage")
    while true do
      perform()
    end
  end,
})

define.behaviour("boss_fight", {
  think = function(self)
    local enemy = self:nearest({ enemy = true })
    if enemy then return self:distance_to(enemy) == 1 and act.attack(enemy) or act.move_towards(enemy) end
  end,
})

define.monster("boss", {
  name = "Boss",
  glyph = "B",
  colour = "#ff7a60",
  level = 4,
  frequency = 0.2,
  max_hp = 30,
  melee_damage = "1d4",
  behaviours = { "boss_phases", "boss_fight" },
})
