-- A simple player for previews and `tallow run`: the first rule that has something to do decides.

---@param player Entity
---@return Action?
local function survive(player)
  local potion = player.hp * 3 < player.max_hp and player:contents({ def = "healing_potion" })[1]
  if potion then return act.use(potion) end
end

---@param player Entity
---@param memory table
---@return Action?
local function fight(player, memory)
  local enemy = player:nearest({ enemy = true })
  if enemy and player:distance_to(enemy) == 1 then
    return act.attack(enemy)
  elseif enemy and player:can_travel_to(enemy) then
    -- It goes on to the spot when the enemy is lost from view, or it would dither at the edge of sight.
    memory.goal = { x = enemy.x, y = enemy.y }
    return act.travel(enemy)
  end
end

---@param player Entity
---@return Action?
local function equip(player)
  local worn = {}
  local items = player:contents({ kind = "item" })
  for _, item in ipairs(items) do
    if item.equipped then worn[item.slot] = item.level end
  end
  for _, item in ipairs(items) do
    if item.slot and item.level > (worn[item.slot] or 0) then return act.use(item) end
  end
end

---@param player Entity
---@param memory table
---@return Action?
local function gather(player, memory)
  for _, item in ipairs(player:around({ kind = "item" })) do
    local wanted = item.portable or (item:is("chest") and not item.lock)
    if wanted and player:distance_to(item) == 0 then
      return item.portable and act.pick_up(item) or act.open(item)
    elseif wanted and not memory.goal and player:can_travel_to(item) then
      memory.goal = { x = item.x, y = item.y }
    end
  end
  if memory.goal and player:can_travel_to(memory.goal) then return act.travel(memory.goal) end
  memory.goal = nil
end

---@param player Entity
---@return Action?
local function rest(player)
  if player.hp < player.max_hp * 0.8 then return act.wait() end
end

---@param player Entity
---@return Action?
local function press_on(player)
  if player:can_explore() then return act.explore() end
  for _, exit in ipairs(player.location:exits()) do
    if exit.role == "onward" and player:distance_to(exit.cell) == 0 then
      return act.take_exit()
    elseif exit.role == "onward" and player:can_travel_to(exit.cell) then
      return act.travel(exit.cell)
    end
  end
end

--- With nowhere left to go, it searches here and there for a hidden door.
---@param player Entity
---@param memory table
---@return Action
local function rummage(player, memory)
  memory.goal = player.location:random_cell()
  return act.perform("search")
end

---@type (fun(player: Entity, memory: table): Action?)[]
local RULES = { survive, fight, equip, gather, rest, press_on, rummage }

---@param player Entity
---@param memory table
---@return Action?
return function(player, memory)
  for _, rule in ipairs(RULES) do
    local action = rule(player, memory)
    if action then return action end
  end
end
