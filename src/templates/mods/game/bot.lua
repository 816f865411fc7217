-- The bot plays in tests, in `tallow run` and in the Workshop's preview. It makes the first move here that fits.

---@param player Entity
---@return Action
return function(player)
  local potion = player:contents({ def = "potion" })[1]
  if potion and player.hp <= player.max_hp - 15 then return act.use(potion) end

  local enemy = player:nearest({ enemy = true, within = 3 })
  local bomb = player:contents({ def = "bomb" })[1]
  if enemy and bomb and enemy.hp >= 10 then return act.use(bomb) end
  if enemy then return player:distance_to(enemy) == 1 and act.attack(enemy) or act.move_towards(enemy) end

  for _, item in ipairs(player:around({ kind = "item", unseen = true })) do
    if player:distance_to(item) == 0 then return act.pick_up(item) end
    if player:knows(item) and player:can_travel_to(item) then return act.travel(item) end
  end

  for _, exit in ipairs(player.location:exits()) do
    if exit.role == "onward" and player:knows(exit.cell) then
      if player:distance_to(exit.cell) == 0 then return act.take_exit() end
      if player:can_travel_to(exit.cell) then return act.travel(exit.cell) end
    end
  end
  if player:can_explore() then return act.explore() end

  -- It has seen the whole level, so it goes for whoever is left.
  local last = player:nearest({ enemy = true, unseen = true })
  return last and act.move_towards(last) or act.wander()
end
