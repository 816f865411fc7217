--- Attacks that are announced before they land, so that a player who pays attention takes nothing.

local cooldown = require("specials.cooldown")

local WARNING = "#ff9a50"
local MONSTER = { kind = "monster" }
local DICE = { type = "dice", default = "2d6", doc = "Its damage." }
local ELEMENT = { type = "string", optional = true, doc = "The element of its damage." }
local TELL = { type = "string", default = "takes aim", doc = "What it is seen to do first." }

define.mark("peril", { name = "a coming blow", colour = "#e04030", dangerous = true })

---@param actor Entity
local function clear_marks(actor)
  actor.location:unmark("peril", { owner = actor })
end

--- Marks the open cells round a place.
---@param actor Entity
---@param centre Entity|Cell
---@param radius integer
local function mark_area(actor, centre, radius)
  local level = actor.location
  for _, cell in ipairs(level:cells_near(centre, radius)) do
    if not level:terrain_at(cell).solid and actor:can_see(cell) then level:mark(cell, "peril", { owner = actor }) end
  end
end

--- Hurts all but the actor who stand on its marks, friends too.
---@param actor Entity
---@param params table
local function strike_marks(actor, params)
  local level = actor.location
  for _, cell in ipairs(level:marked("peril", { owner = actor })) do
    local victim = level:entities_at(cell, MONSTER)[1]
    if victim and victim ~= actor then
      victim:narrate("{The} {is|are} caught in it!", { colour = WARNING })
      victim:damage(world.rng:roll(params.dice), { source = actor, element = params.element })
    end
  end
  clear_marks(actor)
end

-- Two turns, because it takes two steps to leave the middle of the marked square.
define.action("barrage", {
  params = { target = { type = "handle" }, dice = DICE, element = ELEMENT, warning = TELL },
  wind_up = 2,
  on_wind_up = function(actor, params)
    actor:narrate("{The} " .. params.warning .. "!", { colour = WARNING })
    mark_area(actor, params.target, 1)
  end,
  on_interrupt = clear_marks,
  perform = function(actor, params)
    local middle = actor.location:marked("peril", { owner = actor })[1]
    if middle then actor:show_missile(middle, "*", actor.colour) end
    strike_marks(actor, params)
  end,
})

define.behaviour("barrage", {
  params = { dice = DICE, element = ELEMENT, warning = TELL, every = cooldown.every(9) },
  think = function(self, params, memory)
    local enemy = cooldown.target(self, memory, 7)
    if not enemy then return end
    cooldown.start(params, memory)
    return act.perform(
      "barrage",
      { target = enemy, dice = params.dice, element = params.element, warning = params.warning }
    )
  end,
})

define.action("burst", {
  params = { dice = DICE, element = ELEMENT },
  wind_up = 1,
  on_wind_up = function(actor)
    actor:narrate("{The} swells, ready to burst!", { colour = WARNING })
    mark_area(actor, actor, 1)
  end,
  on_interrupt = clear_marks,
  perform = function(actor, params)
    actor:narrate("{The} bursts!", { colour = WARNING })
    strike_marks(actor, params)
    actor:kill()
  end,
})

define.behaviour("burst", {
  params = { dice = DICE, element = ELEMENT },
  think = function(self, params)
    if self:nearest({ enemy = true, within = 1 }) then
      return act.perform("burst", { dice = params.dice, element = params.element })
    end
  end,
})

define.action("charge", {
  params = { target = { type = "handle" }, dice = DICE },
  wind_up = 1,
  on_wind_up = function(actor, params)
    actor:narrate("{The} gathers for a charge!", { colour = WARNING })
    for _, cell in ipairs(actor.location:line(actor, params.target)) do
      actor.location:mark(cell, "peril", { owner = actor })
    end
  end,
  on_interrupt = clear_marks,
  perform = function(actor, params)
    local level = actor.location
    local lane = level:marked("peril", { owner = actor })
    clear_marks(actor)
    for _, cell in ipairs(lane) do
      local victim = level:entities_at(cell, MONSTER)[1]
      if victim and victim ~= actor then
        actor:narrate("{The} crashes into {other}!", { other = victim, colour = WARNING })
        victim:damage(world.rng:roll(params.dice), { source = actor })
        return
      end
      actor:move_to(cell)
    end
    actor:narrate("{The} thunders past, and stumbles.")
    actor:add_status("dazed", 4)
  end,
})

define.behaviour("charge", {
  params = { dice = DICE, every = cooldown.every(8) },
  think = function(self, params, memory)
    local enemy = cooldown.target(self, memory, 5)
    if not enemy then return end
    local gap = self:distance_to(enemy)
    if gap < 3 or #self.location:line(self, enemy) < gap then return end
    cooldown.start(params, memory)
    return act.perform("charge", { target = enemy, dice = params.dice })
  end,
})

local STATUS = { type = "id", kind = "status", default = "held", doc = "What meeting its eye gives." }
local TURNS = { type = "integer", default = 3, min = 1, max = 100, doc = "How long that lasts." }

define.action("gaze", {
  params = { target = { type = "handle" }, status = STATUS, turns = TURNS },
  wind_up = 2,
  on_wind_up = function(actor, params)
    actor:narrate("{The} begins to stare at {other}. Strike it or hide!", { other = params.target, colour = WARNING })
  end,
  on_turn = function(actor, _, turn)
    if turn == 2 then actor:narrate("The eyes of {the} are wide open!", { colour = WARNING }) end
  end,
  on_interrupt = function(actor)
    actor:narrate("{The} blinks.")
  end,
  perform = function(actor, params)
    if params.target.valid and actor:can_see(params.target) then
      params.target:narrate("{The} {meets|meet} the gaze of {other}.", { other = actor, colour = WARNING })
      params.target:add_status(params.status, params.turns)
    end
  end,
})

define.behaviour("gaze", {
  params = { status = STATUS, turns = TURNS, every = cooldown.every(12) },
  think = function(self, params, memory)
    local enemy = cooldown.target(self, memory, 6)
    if not enemy then return end
    cooldown.start(params, memory)
    return act.perform("gaze", { target = enemy, status = params.status, turns = params.turns })
  end,
  on_hurt = function(self)
    if self.winding_up == "base:gaze" then self:interrupt() end
  end,
})
