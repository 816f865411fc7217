-- Monsters attack by walking, so a mind is a choice of direction.

local attacks = require("rules.attacks")
local enchantments = require("rules.enchantments")

local ENEMY = { enemy = true }

---@param dx integer?
---@param dy integer?
---@return Action?
local function walk(dx, dy)
  return dx and act.perform("walk", { dx = dx, dy = dy })
end

-- Takes any step after which its missile would hit.
define.behaviour("line_up", {
  needs_in_sight = ENEMY,
  think = function(self)
    if self.missile_power == 0 or self:nearest({ enemy = true, within = 1 }) then return end
    for _, way in ipairs(attacks.WAYS) do
      local cell = { x = self.x + way[1], y = self.y + way[2] }
      local from = self.stationary and self or cell
      if self.location:is_free(cell) and attacks.missile_target(self, from, way[1], way[2]) then
        return walk(way[1], way[2])
      end
    end
  end,
})

-- Goes for the nearest enemy, or where it last saw one.
define.behaviour("stalk", {
  think = function(self, _, memory)
    local enemy = self:nearest(ENEMY)
    if enemy then memory.goal = { x = enemy.x, y = enemy.y } end
    if enemy and self:distance_to(enemy) == 1 then return walk(self:direction_to(enemy)) end
    local step = memory.goal and walk(self:step_towards(enemy or memory.goal))
    if not step then memory.goal = nil end
    return step
  end,
})

define.behaviour("back_off", {
  params = { range = { type = "integer", default = 2, min = 1, max = 6, doc = "It backs off from enemies this near." } },
  one_in = 2,
  think = function(self, params)
    local enemy = self:nearest({ enemy = true, within = params.range })
    return enemy and walk(self:step_back(enemy))
  end,
})

define.behaviour("enchant", {
  needs_in_sight = ENEMY,
  params = {
    with = { type = "id", kind = "status", doc = "The enchantment." },
    turns = { type = "integer", default = 4, min = 1, doc = "How long it lasts." },
    itself = { type = "boolean", default = false, doc = "It enchants itself, and not its enemy." },
    every = { type = "integer", default = 12, min = 1, doc = "The turns from one use to the next." },
  },
  think = function(self, params, memory)
    local target = params.itself and self or self:nearest({ enemy = true, within = 4 })
    if not target or world.turn < (memory.ready or 0) then return end
    memory.ready = world.turn + params.every
    self:narrate("{The} mutters.")
    enchantments.give(target, params.with, params.turns, self)
    return act.wait()
  end,
})

define.behaviour("drift", {
  one_in = 2,
  think = function(self)
    local way = world.rng:pick(attacks.WAYS)
    return self.location:is_free({ x = self.x + way[1], y = self.y + way[2] }) and walk(way[1], way[2]) or nil
  end,
})

declare.defaults("monster", { behaviours = { "line_up", "stalk", "drift" } })

-- The engine gives no turns to a monster without behaviours, and its enchantment would never end.
define.behaviour("linger", { think = function() end })
patch.each("monster", function(def)
  if #def.behaviours == 0 and def.faction ~= 0 then def.behaviours = { "candle:linger" } end
end)
