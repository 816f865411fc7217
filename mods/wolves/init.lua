-- Wolves that share a target, wait for friends and flank. They hunt in the Wilderlands.

local KIN = { def = "wolf", within = 8, unseen = true }

--- The cell on the far side of the prey from the leader, and the other cells beside the prey, to keep out of.
---@param leader Entity
---@param prey Entity
---@return Cell, Cell[]
local function flank(leader, prey)
  local dx, dy = leader:direction_to(prey)
  local behind, beside = { x = prey.x + dx, y = prey.y + dy }, {}
  for _, cell in ipairs(prey.location:cells_near(prey, 1)) do
    if cell.x ~= behind.x or cell.y ~= behind.y then beside[#beside + 1] = cell end
  end
  return behind, beside
end

define.behaviour("pack", {
  params = { quorum = { type = "integer", default = 2, min = 1, max = 6, doc = "It waits for this many." } },
  think = function(self, params)
    -- A group has members, and data that they share. Both are saved.
    local pack = self.group or self:form_group()
    for _, wolf in ipairs(self:around(KIN)) do
      wolf:join(pack)
    end

    -- What one sees, all hunt. A kept handle may outlive its entity, so check that it is valid.
    local prey = self:nearest({ enemy = true }) or pack.data.prey
    if not (prey and prey.valid and prey.location == self.location) then return end
    pack.data.prey = prey
    if self:distance_to(prey) == 1 then return act.attack(prey) end
    if #pack:members() < params.quorum then return act.wait() end

    -- If there is no way round, the step is refused, and base's `melee` takes the straight way.
    local leader = pack:members()[1]
    if self == leader or leader.location ~= self.location then return act.move_towards(prey) end
    return act.move_towards(flank(leader, prey))
  end,
})

define.monster("wolf", {
  extends = "base:grey_wolf",
  name = "Timber Wolf",
  plural = "Timber Wolves",
  description = "If you can see one, the other is behind you.",
  colour = "#d8c8a0",
  -- Flags are behaviours in this list too, so a badly hurt wolf still flees first.
  behaviours = { insert = { "pack" }, after = "base:flee" },
})
