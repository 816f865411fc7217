define.mark("doom", { name = "a falling shadow", colour = "#e04030", dangerous = true })
define.status("angry", { name = "Angry", modifies = { armour = { add = 20 } } })
define.status("frantic", { name = "Frantic", modifies = { speed = { multiply = 2 } } })

define.timer("muster", {
  run = function(data, boss)
    boss.location:spawn(data.minion, boss, { asleep = false })
    return 6
  end,
})

define.action("slam", {
  wind_up = 3,
  params = { target = { type = "handle" } },
  on_wind_up = function(boss, params)
    for _, cell in ipairs(boss.location:cells_near(params.target, 1)) do
      boss.location:mark(cell, "doom", { owner = boss })
    end
  end,
  on_interrupt = function(boss)
    boss.location:unmark("doom", { owner = boss })
  end,
  perform = function(boss)
    local level = boss.location
    for _, cell in ipairs(level:marked("doom", boss)) do
      local victim = level:entities_at(cell, { kind = "monster" })[1]
      if victim and victim ~= boss then victim:damage(12, { source = boss }) end
    end
    level:unmark("doom", { owner = boss })
  end,
})

define.behaviour("tyrant", {
  think = function(self)
    local enemy = self:nearest({ enemy = true, within = 3 })
    if enemy then return act.perform("slam", { target = enemy }) end
  end,
  on_hurt = function(self, _, _, event)
    if event.amount >= 15 then self:interrupt() end
    if self.hp * 3 < self.max_hp * 2 and not self:has_status("angry") then
      self:add_status("angry")
      self:after(1, "muster", { minion = "base:goblin" })
    end
    if self.hp * 3 < self.max_hp then self:add_status("frantic") end
  end,
})

define.monster("tyrant", {
  name = "Tyrant",
  glyph = "T",
  max_hp = 90,
  frequency = 0,
  behaviours = { insert = { "tyrant" }, before = "base:melee" },
})
