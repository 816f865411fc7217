local colours = require("rules.colours")
local combat = require("combat")
local trail = require("minds.trail")

--- The turns out of danger after which a flight is over.
local BREATHER = 20
--- The turns for which it runs on once it has lost sight of its enemy.
local MOMENTUM = 8
--- How far off one that is between enemies looks for cover.
local HIDEOUT_RANGE = 4
local ENEMY = { enemy = true }
local FRIENDS = { kind = "monster", enemy = false }
local CHAMPION = { kind = "monster", enemy = false, field = "unique" }

--- The monster's present flight. It is not a behaviour's, so that one with two reasons to run speaks once.
---@param self Entity
---@return table
local function flight_of(self)
  local data, turn = self.data, world.turn
  local flight = data.flight
  if not flight or turn > flight.turn + BREATHER then
    flight = { steps = 0 }
    data.flight, data.mood = flight, nil
  end
  flight.turn = turn
  return flight
end

---@param self Entity
---@param mood string
---@param text string
local function feel(self, mood, text)
  if self.data.mood == mood then return end
  self.data.mood = mood
  self:narrate(text, { colour = colours.notable })
end

--- Whether a friend lies further from the threat, by a step that leads no nearer to it.
---@param self Entity
---@param friend Entity
---@param threat Entity
---@return boolean
local function shelters(self, friend, threat)
  local gap = self:distance_to(threat)
  if friend:distance_to(threat) <= gap + 1 then return false end
  local dx, dy = self:step_towards(friend)
  return dx ~= nil and threat:distance_to({ x = self.x + dx, y = self.y + dy }) >= gap
end

--- The monster of its ecology that it runs to. It picks one in a flight, or it would dither between friends and safety.
---@param self Entity
---@param threat Entity
---@param flight table
---@return Entity?
local function refuge(self, threat, flight)
  local friend = flight.friend
  if friend == nil then
    for _, other in ipairs(self.ecology and self:around(FRIENDS) or {}) do
      if other.ecology == self.ecology and shelters(self, other, threat) then
        flight.friend = other
        return other
      end
    end
  elseif friend and friend.valid and friend.location == self.location and shelters(self, friend, threat) then
    return friend
  else
    flight.friend = false
  end
end

--- Whether a step from one enemy only takes it as near to another, from which it would then run back.
---@param self Entity
---@param enemies Entity[] Nearest first.
---@param dx integer
---@param dy integer
---@return boolean
local function is_penned(self, enemies, dx, dy)
  local gap, step = self:distance_to(enemies[1]), { x = self.x + dx, y = self.y + dy }
  for index = 2, #enemies do
    local after = enemies[index]:distance_to(step)
    if after <= gap and after < self:distance_to(enemies[index]) then return true end
  end
  return false
end

--- The nearest cell that none of its enemies sees, if the way there is short.
---@param self Entity
---@param enemies Entity[]
---@return Cell?
local function hideout(self, enemies)
  local level = self.location
  for _, cell in ipairs(level:cells_near(self, HIDEOUT_RANGE)) do
    local is_hidden = level:is_free(cell)
    for index = 1, is_hidden and #enemies or 0 do
      is_hidden = is_hidden and not enemies[index]:can_see(cell)
    end
    local path = is_hidden and self:path_to(cell, enemies)
    if path then return #path <= 2 * HIDEOUT_RANGE and cell or nil end
  end
end

--- The next step to the hideout that it has chosen, until it is there or the way is barred.
---@param self Entity
---@param flight table
---@return Action?
local function go_to_hideout(self, flight)
  if flight.hideout and self:step_towards(flight.hideout) then return act.move_towards(flight.hideout) end
  flight.hideout = nil
end

--- Runs to its own, or else to safety. Cornered, it passes, and so fights until a real way out opens.
---@param self Entity
---@param enemies Entity[] Nearest first.
---@param flight table
---@param spent? boolean
---@return Action?
local function run(self, enemies, flight, spent)
  local threat, able = enemies[1], not (spent or self.stationary)
  local onward = able and go_to_hideout(self, flight)
  if onward then return onward end
  local dx, dy = self:step_away(threat)
  local free = able and dx ~= nil
  local hopeful = free and self.data.mood ~= "cornered" or able and self:can_escape(threat)
  if hopeful and dx and dy and is_penned(self, enemies, dx, dy) then
    flight.hideout, flight.friend = hideout(self, enemies), false
    free = flight.hideout ~= nil
    hopeful = free or self:distance_to(threat) > 1 and self.data.mood ~= "cornered"
  end
  if not hopeful then
    flight.from = nil
    return feel(self, "cornered", "{The} turns and fights!")
  end
  -- Out of reach, or while others crowd the way out, it waits, and strikes only what is upon it.
  if not free then return self:distance_to(threat) > 1 and act.wait() or nil end
  feel(self, "fleeing", "{The} flees!")
  trail.forget(self)
  flight.from = { x = threat.x, y = threat.y }
  local goal = flight.hideout or refuge(self, threat, flight)
  -- One with a place to go to does not run on from there.
  flight.has_goal = goal and true
  return goal and act.move_towards(goal) or act.move_away(threat)
end

--- Runs while its health is under `params.below`, unless a unique is watching.
---@param self Entity
---@param params table
---@return Action?
local function run_when_hurt(self, params)
  if self.hp >= self.max_hp * params.below then return end
  local enemies = self:around({ enemy = true, within = params.range })
  if #enemies == 0 then return end
  local flight, champion = flight_of(self), self:nearest(CHAMPION)
  if not champion then
    if params.stamina then
      flight.steps = flight.steps + 1
      flight.spent = flight.spent or flight.steps > params.stamina
    end
    return run(self, enemies, flight, flight.spent)
  end
  flight.from = nil
  local words = self.sentient and 'shouts, "My life for ' .. champion.name .. '!"'
    or "stands by " .. champion.name .. "."
  return feel(self, "loyal", "{The} " .. words)
end

--- One that has got clear does not turn back: it keeps off an enemy in sight, and runs on from one that it has lost.
---@param self Entity
---@param params table
---@return Action?
local function stay_clear(self, params)
  local flight = self.hp < self.max_hp * params.below and self.data.flight
  if not (flight and flight.from) then return end
  trail.forget(self)
  local enemy = self:nearest(ENEMY)
  if enemy then return self:distance_to(enemy) > params.range and act.wait() or nil end
  flight.hid = world.turn
  if world.turn > flight.turn + MOMENTUM then return end
  if not flight.has_goal then return act.move_away(flight.from) end
  local friend = flight.friend
  if friend and friend.valid and self:distance_to(friend) > 1 then return act.move_towards(friend) end
  return go_to_hideout(self, flight)
end

---@param below number
---@param range integer
---@return table
local function params(below, range)
  return {
    below = { type = "number", default = below, min = 0, max = 1, doc = "The share of its health at which it runs." },
    range = { type = "integer", default = range, min = 1, max = 20, doc = "It runs from enemies this near." },
    stamina = {
      type = "integer",
      optional = true,
      min = 1,
      max = 100,
      doc = "If given, it tires after this many steps.",
    },
  }
end

define.behaviour("flee", {
  needs_flag = "BEHAVE_FLEE",
  needs_hurt = true,
  params = params(0.3, 8),
  think = function(self, given)
    return run_when_hurt(self, given) or stay_clear(self, given)
  end,
})

-- It comes late in the list, so that one in hiding still drinks its potions.
define.behaviour("hide", {
  needs_flag = "BEHAVE_FLEE",
  needs_hurt = true,
  think = function(self)
    local flight = self.data.flight
    if flight and flight.hid == world.turn then return act.wait() end
  end,
})

-- A coward's range is short, so that once it is clear it goes on to shoot.
define.behaviour(
  "cower",
  { needs_flag = "BEHAVE_COWARDLY", needs_hurt = true, params = params(1, 3), think = run_when_hurt }
)

define.behaviour("panic", {
  needs_field = "afraid",
  think = function(self)
    local enemies = self:around(ENEMY)
    if #enemies > 0 then return run(self, enemies, flight_of(self)) end
    return act.wait()
  end,
})

define.behaviour("keep_distance", {
  needs_flag = "BEHAVE_RANGED",
  params = { distance = { type = "integer", default = 3, min = 2, max = 10, doc = "How far off it likes to be." } },
  think = function(self, wanted)
    local enemy = self:nearest(ENEMY)
    if not enemy then return end
    local gap = self:distance_to(enemy)
    -- Not every turn, or nobody of its own speed could ever catch it.
    if gap < wanted.distance and math.random(2) == 1 then return act.move_back(enemy) end
    if gap > 1 and gap <= wanted.distance + 1 then
      local can_shoot = combat.blow(self, "shoot") and math.random(2) == 1
      return can_shoot and act.perform("shoot", { target = enemy }) or act.wait()
    end
  end,
})
