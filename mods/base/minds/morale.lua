local ENEMY = { enemy = true }
local FRIENDS = { kind = "monster", enemy = false }

--- The nearest monster of its ecology that lies further from the threat than it does.
---@param self Entity
---@param threat Entity
---@return Entity?
local function refuge(self, threat)
  for _, friend in ipairs(self.ecology and self:around(FRIENDS) or {}) do
    if friend.ecology == self.ecology and friend:distance_to(threat) > self:distance_to(threat) + 1 then
      return friend
    end
  end
end

--- Whether a neighbouring cell lies further from the threat.
---@param self Entity
---@param threat Entity
---@return boolean
local function can_run(self, threat)
  local level, gap = self.location, self:distance_to(threat)
  for _, cell in ipairs(level:cells_near(self, 1)) do
    if level:is_free(cell) and threat:distance_to(cell) > gap then return true end
  end
  return false
end

--- Runs from an enemy while its health is under `params.below`, and fights once it is cornered.
---@param self Entity
---@param params table
---@param memory table
---@return Action?
local function run_when_hurt(self, params, memory)
  local threat = self.hp < self.max_hp * params.below and self:nearest(ENEMY)
  if not threat or self:distance_to(threat) > params.range then return end
  -- The mood is the monster's and not this entry's, so that one with two such behaviours speaks once.
  local mood = can_run(self, threat) and (memory.steps or 0) < params.stamina and "fleeing" or "cornered"
  if mood ~= self.data.mood then
    self.data.mood = mood
    self:narrate(mood == "fleeing" and "{The} flees!" or "{The} turns and fights!")
  end
  if mood == "fleeing" then
    memory.steps = (memory.steps or 0) + 1
    local friend = refuge(self, threat)
    return friend and act.move_towards(friend) or act.move_away(threat)
  end
end

---@param below number
---@param range integer
---@return table
local function params(below, range)
  return {
    below = { type = "number", default = below, min = 0, max = 1, doc = "The share of its health at which it runs." },
    range = { type = "integer", default = range, min = 1, max = 20, doc = "It runs from enemies this near." },
    stamina = { type = "integer", default = 8, min = 1, max = 100, doc = "The steps that it runs before it tires." },
  }
end

define.behaviour("flee", { needs_flag = "BEHAVE_FLEE", params = params(0.3, 8), think = run_when_hurt })

-- A coward's range is short, so that once it is clear it goes on to shoot.
define.behaviour("cower", { needs_flag = "BEHAVE_COWARDLY", params = params(1, 2), think = run_when_hurt })

define.behaviour("keep_distance", {
  needs_flag = "BEHAVE_RANGED",
  params = { distance = { type = "integer", default = 3, min = 2, max = 10, doc = "How far off it likes to be." } },
  think = function(self, wanted)
    local enemy = self:nearest(ENEMY)
    -- Not every turn, or nobody of its own speed could ever catch it.
    if enemy and self:distance_to(enemy) < wanted.distance and math.random(2) == 1 then return act.move_away(enemy) end
  end,
})
