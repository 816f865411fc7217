local combat = require("combat")

local ENEMY = { enemy = true }

define.behaviour("shoot", {
  params = { chance = { type = "number", default = 0.3, min = 0, max = 1, doc = "How often it shoots when it could." } },
  think = function(self, params)
    if math.random() >= params.chance or not combat.blow(self, "shoot") then return end
    local enemy = self:nearest(ENEMY)
    if enemy and self:distance_to(enemy) > 1 then return act.perform("shoot", { target = enemy }) end
  end,
})

-- Closes with the nearest enemy and strikes. Once that is out of sight, it goes to where it last saw it.
define.behaviour("melee", {
  think = function(self, _, memory)
    local enemy = self:nearest(ENEMY)
    if enemy then
      memory.x, memory.y = enemy.x, enemy.y
      return self:distance_to(enemy) == 1 and act.attack(enemy) or act.move_towards(enemy)
    elseif memory.x then
      local last_seen = { x = memory.x, y = memory.y }
      if self:distance_to(last_seen) <= 1 or math.random(12) == 1 then
        memory.x, memory.y = nil, nil
      end
      return act.move_towards(last_seen)
    end
  end,
})
