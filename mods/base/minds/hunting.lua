local combat = require("combat")
local trail = require("minds.trail")

local ENEMY = { enemy = true }

--- A shot at the nearest enemy, unless that is adjacent. One that is not `careless` waits for a clear line.
---@param self Entity
---@param careless? boolean
---@return Action?
local function take_shot(self, careless)
  local enemy = self:nearest(ENEMY)
  if not enemy or self:distance_to(enemy) == 1 then return end
  trail.set(self, enemy)
  if careless or combat.has_clear_shot(self, enemy) then return act.perform("shoot", { target = enemy }) end
end

define.behaviour("shoot", {
  needs_field = "blows.method",
  needs_value = "shoot",
  params = { chance = { type = "number", default = 0.4, min = 0, max = 1, doc = "How often it shoots when it could." } },
  think = function(self, params)
    if math.random() < params.chance then return take_shot(self, math.random(4) == 1) end
  end,
})

-- A coward would rather shoot than close in, and once hurt it does not close in at all.
define.behaviour("snipe", {
  needs_flag = "BEHAVE_COWARDLY",
  needs_in_sight = ENEMY,
  think = function(self)
    local shot = combat.blow(self, "shoot") and take_shot(self)
    local keeps_off = self.hp < self.max_hp and self:distance_to(assert(self:nearest(ENEMY))) > 1
    return shot or keeps_off and act.wait() or nil
  end,
})

-- Closes with the nearest enemy in sight, and strikes.
define.behaviour("melee", {
  needs_in_sight = ENEMY,
  think = function(self)
    local enemy = assert(self:nearest(ENEMY))
    trail.set(self, enemy)
    return self:distance_to(enemy) == 1 and act.attack(enemy) or act.move_towards(enemy)
  end,
})

-- Goes to where it last saw or heard an enemy.
define.behaviour("hunt", {
  think = function(self)
    local place = trail.of(self)
    if not place then return end
    if self:distance_to(place) > 0 then return act.move_towards(place) end
    trail.forget(self)
  end,
})
