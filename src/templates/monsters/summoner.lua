-- It calls minions to fight for it, a few in its life, and they vanish when it dies.

define.action("summoner_call", {
  time = 3,
  perform = function(self)
    local minion = self.location:spawn("summoner_minion", self, { asleep = false, faction = self.faction })
    if not minion then return end -- There was no room.
    self:narrate("{The} calls for help!")
    table.insert(self.data.minions, minion)
  end,
})

define.behaviour("summoner_summon", {
  params = { most = { type = "integer", default = 3, min = 1, max = 20, doc = "How many it can call." } },
  think = function(self, params)
    self.data.minions = self.data.minions or {}
    if #self.data.minions < params.most and self:nearest({ enemy = true }) then return act.perform("summoner_call") end
  end,
  on_death = function(self)
    for _, minion in ipairs(self.data.minions or {}) do
      if minion.valid then
        minion:narrate("{The} vanishes.")
        minion:remove()
      end
    end
  end,
})

define.behaviour("summoner_fight", {
  think = function(self)
    local enemy = self:nearest({ enemy = true })
    if not enemy then return act.wander() end
    return self:distance_to(enemy) == 1 and act.attack(enemy) or act.move_towards(enemy)
  end,
})

define.monster("summoner", {
  name = "Summoner",
  glyph = "s",
  colour = "#c08ae0",
  level = 3,
  max_hp = 9,
  behaviours = { { "summoner_summon", most = 3 }, "summoner_fight" },
})

-- With frequency = 0, no level gets one by chance.
define.monster("summoner_minion", {
  name = "Imp",
  glyph = "i",
  colour = "#c08ae0",
  frequency = 0,
  max_hp = 2,
  behaviours = { "summoner_fight" },
})
