--- Monsters that are dangerous for what they do to, or get from, others.

local cooldown = require("specials.cooldown")
local offspring = require("rules.offspring")

local MAGIC = { colour = "#c8a0ff" }
local ALLIES = { kind = "monster", enemy = false, within = 5 }
local RALLY = {
  status = { type = "id", kind = "status", default = "hasted", doc = "What its allies gain." },
  cry = { type = "string", default = "urges the others on", doc = "What it is seen to do." },
}

define.action("rally", {
  params = RALLY,
  perform = function(leader, params)
    leader:narrate("{The} " .. params.cry .. "!", MAGIC)
    for _, ally in ipairs(leader:around(ALLIES)) do
      if ally.faction == leader.faction then ally:add_status(params.status, 4) end
    end
  end,
})

define.behaviour("rally", {
  params = { status = RALLY.status, cry = RALLY.cry, every = cooldown.every(12) },
  think = function(self, params, memory)
    if not cooldown.target(self, memory, 8) or not self:nearest(ALLIES) then return end
    cooldown.start(params, memory)
    return act.perform("rally", { status = params.status, cry = params.cry })
  end,
})

define.behaviour("alarm", {
  params = { cry = { type = "string", default = "shrieks", doc = "How it is told." }, every = cooldown.every(20) },
  think = function(self, params, memory)
    if not cooldown.target(self, memory, 6) then return end
    cooldown.start(params, memory)
    self:narrate("{The} " .. params.cry .. "!", { colour = "#ff9a50" })
    require("noise").make(self, 16)
    return act.wait()
  end,
})

local RISEN = { type = "id", kind = "monster", default = "skeleton", doc = "What a corpse gets up as." }

define.action("raise_dead", {
  params = { corpse = { type = "handle" }, becomes = RISEN },
  perform = function(caller, params)
    local risen = offspring.spawn(caller, params.becomes, { faction = caller.faction }, params.corpse)
    if risen then
      risen.data.raised = true
      caller:narrate("{The} beckons, and {other} gets up.", { other = params.corpse, colour = MAGIC.colour })
      params.corpse:remove()
    end
  end,
})

define.behaviour("raise_dead", {
  params = { becomes = RISEN, every = cooldown.every(5) },
  think = function(self, params, memory)
    local corpse = cooldown.target(self, memory, 8) and self:nearest({ kind = "corpse" })
    if not (corpse and offspring.can_spawn(self)) then return end
    cooldown.start(params, memory)
    return act.perform("raise_dead", { corpse = corpse, becomes = params.becomes })
  end,
})

-- The raised leave nothing to raise again.
on("death", function(event)
  if event.victim.data.raised then event.corpse = nil end
end)

define.behaviour("reinforce", {
  params = {
    calls = { type = "id", kind = "monster", doc = "Who comes, once, when it is hurt enough." },
    count = { type = "integer", default = 2, min = 1, max = 8, doc = "How many." },
    below = { type = "number", default = 0.5, min = 0, max = 1, doc = "The share of its health at which it calls." },
    cry = { type = "string", default = "calls for help", doc = "What it is seen to do." },
  },
  on_hurt = function(self, params, memory)
    if memory.called or self.hp > self.max_hp * params.below or not offspring.can_spawn(self) then return end
    memory.called = true
    self:narrate("{The} " .. params.cry .. "!", MAGIC)
    for _ = 1, params.count do
      offspring.spawn(self, params.calls, { faction = self.faction })
    end
  end,
})

define.behaviour("tethered", {
  params = {
    to = { type = "id", kind = "monster", doc = "Each of these on the level mends it." },
    heals = { type = "integer", default = 8, min = 1, doc = "By this much." },
    every = cooldown.every(4),
  },
  think = function(self, params, memory)
    if self.hp == self.max_hp or world.turn < (memory.ready or 0) then return end
    cooldown.start(params, memory)
    local anchors = self.location:entities({ def = params.to })
    if #anchors > 0 then
      self:heal(params.heals * #anchors)
      self:narrate("{The} draws life from " .. anchors[1]:a_name() .. " somewhere near.", MAGIC)
    end
  end,
})

define.status("guttering", { name = "Guttering", colour = "#8a8298", modifies = { sight = { multiply = 0.3 } } })
