local ENEMY = { enemy = true }

define.behaviour("cast", {
  needs_field = "spells",
  needs_in_sight = ENEMY,
  one_in = "spell_frequency",
  think = function(self)
    local enemy = assert(self:nearest(ENEMY))
    for _, id in ipairs(world.rng:shuffle(self.spells)) do
      local useful = defs.get("spell", id).useful
      if not useful or useful(self, enemy) then return act.perform("cast", { spell = id, target = enemy }) end
    end
  end,
})
