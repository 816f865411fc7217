-- It runs at an enemy. If it loses sight of one, it goes to where it last saw it.

define.behaviour("chaser_chase", {
  think = function(self, _, memory)
    local enemy = self:nearest({ enemy = true })
    if enemy then
      memory.last_seen = { x = enemy.x, y = enemy.y }
      return self:distance_to(enemy) == 1 and act.attack(enemy) or act.move_towards(enemy)
    end
    if memory.last_seen and self:step_towards(memory.last_seen) then return act.move_towards(memory.last_seen) end
    memory.last_seen = nil
    return act.wander()
  end,
})

define.monster("chaser", {
  name = "Chaser",
  glyph = "c",
  colour = "#e0a060",
  level = 2,
  max_hp = 8,
  melee_damage = "1d3",
  behaviours = { "chaser_chase" },
})
