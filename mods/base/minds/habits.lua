local colours = require("rules.colours")
local duty = require("minds.duty")
local hate = require("rules.hate")
local offspring = require("rules.offspring")

local QUIET = { colour = colours.quiet }
local UNDERFOOT = { kind = "item", tag = "treasure", within = 0 }

--- One saying, the commoner the likelier.
---@param sayings table[]
---@return string
local function draw(sayings)
  local weights = {}
  for _, saying in ipairs(sayings) do
    weights[saying.text] = 1 / saying.frequency
  end
  return world.rng:weighted(weights)
end

-- The first four never act, so they cost a monster no time.
define.behaviour("fidget", {
  one_in = "idle_actions.frequency",
  needs_field = "idle_actions",
  think = function(self)
    self:narrate("{The} " .. draw(self.idle_actions) .. ".", QUIET)
  end,
})

define.behaviour("talk", {
  one_in = "speech.frequency",
  needs_field = "speech",
  think = function(self)
    self:narrate('{The} says, "' .. draw(self.speech) .. '"', QUIET)
  end,
})

define.behaviour("regenerate", {
  needs_flag = "REGENERATE",
  needs_hurt = true,
  think = function(self)
    self:heal(1 + self.max_hp // 60)
  end,
})

-- The sight of a faction that it `hates` wears on it, until it picks a fight.
define.behaviour("pick_fight", {
  needs_field = "hates",
  one_in = 4,
  think = function(self)
    for _, other in ipairs(self:around({ kind = "monster", enemy = false, within = 4 })) do
      for _, faction in ipairs(self.hates) do
        if other.faction == faction then return hate.add(self, other, 35) end
      end
    end
  end,
})

define.behaviour("breed", {
  needs_flag = "BREED_MULTIPLY",
  one_in = 10,
  params = { cap = { type = "integer", default = 12, min = 1, max = 100, doc = "The most of its kind on a level." } },
  think = function(self, params)
    local crowded = #self.location:entities({ def = self.def }) >= params.cap
    if crowded or not offspring.spawn(self, self.def, { faction = self.faction }) then return end
    self:narrate("{The} multiplies.")
    return act.wait()
  end,
})

define.behaviour("roam", {
  one_in = 2,
  think = function(self)
    -- One with a post to keep leaves its go to `patrol` or `guard`, wherever that is in its list.
    if self.data.post and duty.is_among(self.behaviours) then return end
    local item = self.picks_up and self:nearest(UNDERFOOT)
    return item and act.pick_up(item) or act.wander()
  end,
})
