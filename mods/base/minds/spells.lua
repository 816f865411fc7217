local ENEMY = { enemy = true }

define.behaviour("cast", {
  needs_field = "spells",
  think = function(self)
    local enemy = math.random(self.spell_frequency) == 1 and self:nearest(ENEMY)
    for _, id in ipairs(enemy and world.rng:shuffle(self.spells) or {}) do
      local useful = defs.get("spell", id).useful
      if not useful or useful(self, enemy) then return act.perform("cast", { spell = id, target = enemy }) end
    end
  end,
})
