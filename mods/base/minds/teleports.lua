local colours = require("rules.colours")
local teleport = require("rules.teleport")

local ENEMY = { enemy = true }
local ADJACENT = { enemy = true, within = 1 }
local MAGIC = colours.magic

-- Twice at most, or nobody could ever finish it off.
define.behaviour("escape", {
  needs_flag = "TELEPORT",
  needs_hurt = true,
  needs_in_sight = ENEMY,
  think = function(self, _, memory)
    if self.hp > self.max_hp / 3 or memory.escapes == 2 or not teleport.far(self) then return end
    memory.escapes = (memory.escapes or 0) + 1
    return act.wait()
  end,
})

define.behaviour("blink", {
  needs_flag = "TELEPORT_BLINK",
  needs_in_sight = ADJACENT,
  one_in = 4,
  think = function(self)
    if teleport.blink(self) then return act.wait() end
  end,
})

define.behaviour("banish", {
  needs_flag = "TELEPORT_AWAY",
  needs_in_sight = ADJACENT,
  one_in = 10,
  think = function(self)
    local enemy = assert(self:nearest(ADJACENT))
    self:narrate("{The} waves {other} away.", { other = enemy, colour = MAGIC })
    if teleport.far(enemy) then return act.wait() end
  end,
})

define.behaviour("pull", {
  needs_flag = "TELEPORT_TO",
  needs_in_sight = ENEMY,
  one_in = 4,
  think = function(self)
    local enemy = assert(self:nearest(ENEMY))
    local cell = self:distance_to(enemy) > 2 and self.location:random_cell({ from = self, max_steps = 1 })
    if not cell or enemy.stationary then return end
    self:narrate("{The} pulls {other} through the air!", { other = enemy, colour = MAGIC })
    enemy:move_to(cell)
    return act.wait()
  end,
})
