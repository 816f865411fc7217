local TREASURE = { kind = "item", tag = "treasure", within = 5 }
local UNDERFOOT = { kind = "item", tag = "treasure", within = 0 }
local QUIET = { colour = "#9a9082" }

--- The text of one saying, by the chance of each.
---@param sayings table[]
---@return string?
local function draw(sayings)
  for index = 1, #sayings do
    if math.random(sayings[index].frequency) == 1 then return sayings[index].text end
  end
end

-- These two never act, so they cost a monster no time.
define.behaviour("fidget", {
  needs_field = "idle_actions",
  think = function(self)
    local deed = draw(self.idle_actions)
    if deed then self:narrate("{The} " .. deed .. ".", QUIET) end
  end,
})

define.behaviour("talk", {
  needs_field = "speech",
  think = function(self)
    local words = draw(self.speech)
    if words then self:narrate('{The} says, "' .. words .. '"', QUIET) end
  end,
})

define.behaviour("regenerate", {
  needs_flag = "REGENERATE",
  think = function(self)
    self:heal(1)
  end,
})

define.behaviour("loot", {
  needs_flag = "BEHAVE_GREEDY",
  think = function(self)
    local item = self:nearest(TREASURE)
    if item then return self:distance_to(item) == 0 and act.pick_up(item) or act.move_towards(item) end
  end,
})

define.behaviour("roam", {
  think = function(self)
    local item = self.picks_up and self:nearest(UNDERFOOT)
    if item then
      return act.pick_up(item)
    elseif math.random(2) == 1 then
      return act.wander()
    end
  end,
})
