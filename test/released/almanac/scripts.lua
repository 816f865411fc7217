local names = cache()

define.behaviour("errand", {
  script = function(self)
    names[self] = self.name
    wait_until(function()
      return world.turn > 0
    end)
    state.arrived = give_up_when(function()
      return self.hp < self.max_hp
    end, function()
      walk_to({ x = 5, y = 1 }, { within = 1 })
    end)
    state.waited = perform(act.wait())
    after(1, function()
      state.sent = names[self] or self.name
    end)
  end,
})
