local colours = require("rules.colours")
local combat = require("combat")
local trail = require("minds.trail")

--- The turns out of danger after which it can run again.
local BREATHER = 20
local ENEMY = { enemy = true }
local FRIENDS = { kind = "monster", enemy = false }
local CHAMPION = { kind = "monster", enemy = false, field = "unique" }

--- The nearest monster of its ecology in sight that lies further from the threat than it does.
---@param self Entity
---@param threat Entity
---@return Entity?
local function refuge(self, threat)
  for _, friend in ipairs(self.ecology and self:around(FRIENDS) or {}) do
    local further = friend:distance_to(threat) > self:distance_to(threat) + 1
    if friend.ecology == self.ecology and further then
      local dx, dy = self:step_towards(friend)
      local closer = not dx or threat:distance_to({ x = self.x + dx, y = self.y + dy }) < self:distance_to(threat)
      if not closer then return friend end
    end
  end
end

--- The mood is the monster's and not a behaviour's, so that one with two reasons to run speaks once.
---@param self Entity
---@param mood string
---@param text string
local function feel(self, mood, text)
  if self.data.mood == mood then return end
  self.data.mood = mood
  self:narrate(text, { colour = colours.notable })
end

--- Runs to its own, or else straight away. Cornered or `spent`, it passes, and so fights.
---@param self Entity
---@param threat Entity
---@param spent? boolean
---@return Action?
local function run(self, threat, spent)
  if spent or self.stationary or not self:step_away(threat) then
    return feel(self, "cornered", "{The} turns and fights!")
  end
  feel(self, "fleeing", "{The} flees!")
  trail.forget(self)
  local friend = refuge(self, threat)
  return friend and act.move_towards(friend) or act.move_away(threat)
end

--- Runs while its health is under `params.below`, unless a unique is watching.
---@param self Entity
---@param params table
---@param memory table
---@return Action?
local function run_when_hurt(self, params, memory)
  local threat = self.hp < self.max_hp * params.below and self:nearest({ enemy = true, within = params.range })
  if not threat then return end
  local champion = self:nearest(CHAMPION)
  if champion then
    local words = self.sentient and 'shouts, "My life for ' .. champion.name .. '!"'
      or "stands by " .. champion.name .. "."
    return feel(self, "loyal", "{The} " .. words)
  end
  if world.turn > (memory.ran_on or world.turn) + BREATHER then
    memory.steps, self.data.mood = 0, nil
  end
  memory.steps, memory.ran_on = (memory.steps or 0) + 1, world.turn
  return run(self, threat, memory.steps > params.stamina)
end

---@param below number
---@param range integer
---@return table
local function params(below, range)
  return {
    below = { type = "number", default = below, min = 0, max = 1, doc = "The share of its health at which it runs." },
    range = { type = "integer", default = range, min = 1, max = 20, doc = "It runs from enemies this near." },
    stamina = { type = "integer", default = 10, min = 1, max = 100, doc = "The steps that it runs before it tires." },
  }
end

define.behaviour(
  "flee",
  { needs_flag = "BEHAVE_FLEE", needs_hurt = true, params = params(0.3, 8), think = run_when_hurt }
)

-- A coward's range is short, so that once it is clear it goes on to shoot.
define.behaviour(
  "cower",
  { needs_flag = "BEHAVE_COWARDLY", needs_hurt = true, params = params(1, 3), think = run_when_hurt }
)

define.behaviour("panic", {
  needs_field = "afraid",
  think = function(self)
    local threat = self:nearest(ENEMY)
    if threat then return run(self, threat) end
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
    if gap < wanted.distance and math.random(2) == 1 then return act.move_away(enemy) end
    if gap > 1 and gap <= wanted.distance + 1 then
      local can_shoot = combat.blow(self, "shoot") and math.random(2) == 1
      return can_shoot and act.perform("shoot", { target = enemy }) or act.wait()
    end
  end,
})
