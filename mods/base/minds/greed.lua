local TREASURE = { kind = "item", tag = "treasure", within = 5 }

define.behaviour("loot", {
  needs_flag = "BEHAVE_GREEDY",
  needs_in_sight = TREASURE,
  think = function(self)
    local item = self:nearest(TREASURE)
    if not item then return end
    if self:distance_to(item) > 0 then return act.move_towards(item) end
    self.data.has_loot = true
    return act.pick_up(item)
  end,
})

-- It wears what it has a free slot for, and drinks what heals once it is badly hurt.
define.behaviour("use_loot", {
  needs_flag = "BEHAVE_GREEDY",
  think = function(self)
    if not self.data.has_loot then return end
    local items, taken = self:contents({ kind = "item" }), {}
    for _, item in ipairs(items) do
      if item.equipped and item.slot then taken[item.slot] = true end
    end
    for _, item in ipairs(items) do
      local wearable = item.slot and not taken[item.slot]
      if wearable or (item:has_tag("healing") and self.hp < self.max_hp / 2) then return act.use(item) end
    end
  end,
})
